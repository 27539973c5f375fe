#pragma once

#include "core/look/LookKey.h"
#include "core/scene/Scene.h"

namespace cel {

/// The look's values for one mesh part, with each automatic value resolved.
struct PartStyle {
    PartParams params;
    ObjectCategory category = ObjectCategory::Background;
    bool hasLines = true;
};

/// Resolves the style of mesh parts. It applies the overrides of the object, then of each node from the root down, then
/// of the material. A name that an object of the scene has refers only to that object, never to a node, because a model
/// is often named like its only mesh.
class PartStyleResolver {
public:
    PartStyleResolver(const Look& look, const Scene& scene);

    /// Returns the style of the mesh part of `object` with `material` at the node index `node`.
    PartStyle resolveStyle(const SceneObject& object, int node, const Material& material);
    /// Returns the category of `object`, ignoring the overrides of its nodes and materials.
    ObjectCategory getCategory(const SceneObject& object);

private:
    void applyObjectOverrides(const SceneObject& object);
    void applyNodeOverrides(const Model& model, int node);
    [[nodiscard]] ObjectCategory resolveCategory(const SceneObject& object) const;

    const Look& m_look;
    std::set<QString> m_objectNames;
    Look m_workingLook;
    bool m_hasPartOverrides;
    std::array<bool, 2> m_linesOnly{}; ///< Indexed by ObjectCategory.
};

} // namespace cel
