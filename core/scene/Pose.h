#pragma once

#include "core/animation/LocalPose.h"
#include "core/scene/Model.h"

#include <glm/gtc/quaternion.hpp>

#include <functional>

namespace cel {

/// The world transforms and morph weights of a model's nodes at one time.
class Pose {
public:
    /// Modifies the world transform of the node at an index, before its children are derived from it.
    using NodeAdjustment = std::function<void(int, glm::mat4&)>;

    /// Concatenates the transforms of `localPose` from the roots of `skeleton` down.
    Pose(const Skeleton& skeleton, LocalPose localPose, const glm::mat4& objectToWorld,
         const NodeAdjustment& adjust = {});
    /// Poses `model` with `clip` at `time`, in seconds. If `clip` is null, the result is the rest pose.
    Pose(const Model& model, const glm::mat4& objectToWorld, const AnimationClip* clip = nullptr, double time = 0)
        : Pose(model.skeleton, LocalPose(model.skeleton, clip, time), objectToWorld) {}

    [[nodiscard]] const glm::mat4& getWorldTransform(int node) const { return m_world[node]; }

    /// Returns the transform from the output of deform() to world space. It is the identity for a skinned mesh.
    [[nodiscard]] glm::mat4 getMeshToWorld(int node, const Mesh& mesh) const;

    /// Whether the transform of `mesh` is a reflection, so that its front faces wind clockwise.
    [[nodiscard]] bool isMirrored(int node, const Mesh& mesh) const;

    /// Morphs and skins `mesh` at `node`. `out` has one element for each vertex, or for each of `vertexIndices` if
    /// given.
    void deform(int node, const Mesh& mesh, std::span<Vertex> out, std::span<const uint32_t> vertexIndices = {}) const;

    /// Appends the world positions of Mesh::extremeVertices to `points`.
    void addExtremePoints(int node, const Mesh& mesh, std::vector<glm::vec3>& points) const;

private:
    std::vector<glm::mat4> m_world;
    std::vector<std::vector<float>> m_morphWeights; ///< By node; empty if the clip does not animate them.
};

/// Splits `axes` into a rotation and a scale, whose x is negative if they mirror. Any shear is lost.
std::pair<glm::quat, glm::vec3> decomposeAxes(glm::mat3 axes);

} // namespace cel
