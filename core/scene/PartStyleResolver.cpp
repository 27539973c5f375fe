#include "core/scene/PartStyleResolver.h"

#include <ranges>

namespace cel {

PartStyleResolver::PartStyleResolver(const Look& look, const Scene& scene)
    : m_look(look), m_hasPartOverrides(std::ranges::any_of(look.overrides | std::views::keys, isPartOwner)) {
    for (const SceneObject& object : scene.objects)
        m_objectNames.insert(object.name);
    for (const ObjectCategory category : {ObjectCategory::Background, ObjectCategory::Character})
        m_linesOnly[size_t(category)] = LookKey(getCategoryName(category) + u".outline.only"_s).read(look) == true;
}

void PartStyleResolver::applyObjectOverrides(const SceneObject& object) {
    m_workingLook.part = {};
    if (m_hasPartOverrides)
        applyOverrides(m_workingLook, m_look, u"objects."_s + object.name);
}

void PartStyleResolver::applyNodeOverrides(const Model& model, int node) {
    if (node < 0)
        return;
    applyNodeOverrides(model, model.skeleton.nodes[node].parent);
    if (!m_objectNames.contains(model.skeleton.nodes[node].name))
        applyOverrides(m_workingLook, m_look, u"objects."_s + model.skeleton.nodes[node].name);
}

ObjectCategory PartStyleResolver::resolveCategory(const SceneObject& object) const {
    const Choice<CategoryOverride> category = m_workingLook.part.category;
    const bool isAnimated =
        object.model && (!object.model->clips.empty() || std::ranges::any_of(object.model->meshes, &Mesh::isSkinned));
    const bool isCharacter =
        category.is(CategoryOverride::Auto) ? isAnimated : category.is(CategoryOverride::Character);
    return isCharacter ? ObjectCategory::Character : ObjectCategory::Background;
}

ObjectCategory PartStyleResolver::getCategory(const SceneObject& object) {
    applyObjectOverrides(object);
    return resolveCategory(object);
}

PartStyle PartStyleResolver::resolveStyle(const SceneObject& object, int node, const Material& material) {
    applyObjectOverrides(object);
    if (m_hasPartOverrides) {
        applyNodeOverrides(*object.model, node);
        applyOverrides(m_workingLook, m_look, u"materials."_s + material.name);
    }
    const PartParams& params = m_workingLook.part;
    const glm::vec3 emission = material.params.emission;
    const bool isStronglyEmissive = !m_linesOnly[size_t(resolveCategory(object))] && !material.params.emissionMap &&
                                    std::max({emission.r, emission.g, emission.b}) > 0.5F;
    return {params, resolveCategory(object),
            params.lines.is(OutlineOverride::Auto) ? !isStronglyEmissive : params.lines.is(OutlineOverride::On)};
}

} // namespace cel
