#pragma once

#include "core/io/model/worker/ImportContext.h"

/// Format-independent processing of a mesh after it is read.
namespace cel {

/// Collects the joint weights of one mesh, and assigns to the mesh only the joints that influence its vertices.
class SkinBuilder {
public:
    explicit SkinBuilder(size_t vertexCount) : m_jointWeights(vertexCount) {}

    /// `joint` indexes the `joints` passed to applyToMesh(). Only the largest weights of each vertex are kept.
    void addWeight(size_t vertex, uint16_t joint, float weight);
    /// Sets the joints and the normalised weights of `mesh`. A vertex without weights is bound to `meshNode`.
    void applyToMesh(ImportContext& context, std::span<const Joint> joints, int meshNode, Mesh& mesh);

private:
    std::vector<JointWeights> m_jointWeights;
    float m_largestDroppedWeight = 0;
};

/// Throws Error if `jointCount` exceeds what JointWeights can index.
void checkJointCount(size_t jointCount);

/// Merges vertices that are identical in all attributes, including weights and morph offsets, and removes unused ones.
void weldVertices(Mesh& mesh);

} // namespace cel
