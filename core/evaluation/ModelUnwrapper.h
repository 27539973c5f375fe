#pragma once

#include "core/scene/Aabb.h"
#include "core/scene/Scene.h"
#include "core/sprite/UvLayout.h"

namespace cel {

/// Splits an object's visible meshes into body parts and unwraps them, in the rest pose and ignoring the object's
/// rotation about y. A node is one body part, unless its skinned mesh spans several limbs of the skeleton.
class ModelUnwrapper {
public:
    explicit ModelUnwrapper(const SceneObject& object);

    /// Packs the body parts into a new layout at `texelsPerUnit`.
    [[nodiscard]] UvLayout makeUvLayout(double texelsPerUnit) const;
    /// Returns the names of the body parts that have no island in `layout`.
    [[nodiscard]] QStringList findMissingParts(const UvLayout& layout) const;
    /// Returns a copy of the model with skin UVs for `layout`. Body parts that `layout` lacks keep their original
    /// colours.
    [[nodiscard]] std::shared_ptr<const Model> makeUnwrappedModel(const UvLayout& layout) const;
    /// Returns the model flattened into skin space: one unit per texel, y down from the origin, outermost surfaces in
    /// front.
    [[nodiscard]] std::shared_ptr<const Model> makeFlattenedModel(const UvLayout& layout) const;

private:
    /// One mesh of one node.
    struct NodeMesh {
        int node = 0;
        int mesh = 0;
        bool mirrored = false;
        std::vector<glm::vec3> positions;
        std::vector<int> partIndices; ///< Body part index of each triangle.
    };
    struct BodyPartBounds {
        QString name;
        Aabb box;
    };

    void assignBodyParts(std::span<NodeMesh> nodeMeshes);
    /// Returns the mesh with each vertex duplicated per box face, and the vertices' skin positions. Returns nullopt if
    /// `layout` lacks one of the mesh's body parts.
    [[nodiscard]] std::optional<std::pair<Mesh, std::vector<glm::vec3>>> splitVertices(const NodeMesh& nodeMesh,
                                                                                       const UvLayout& layout) const;

    std::shared_ptr<const Model> m_model;
    std::vector<NodeMesh> m_nodeMeshes;
    std::vector<BodyPartBounds> m_parts;
};

} // namespace cel
