#include "core/evaluation/SkinApplier.h"

#include "core/evaluation/ModelUnwrapper.h"

namespace cel {

size_t findAppliedSkin(const Sprite& sprite) {
    return sprite.model ? sprite.findSkinIndex(sprite.model->appliedSkin.name) : 0;
}

void SkinApplier::applySkins(Scene& scene, const Document& document) {
    std::map<QString, CacheEntry> oldCache = std::exchange(m_cache, {});
    for (const Sprite& sprite : document.sprites) {
        if (!sprite.model || !sprite.model->appliedSkin)
            continue;
        const ModelLink& link = *sprite.model;
        SceneObject* object = link.object.find(scene.objects);
        if (!object || !object->model || m_cache.contains(object->name))
            continue;
        const SceneObject cacheKey{.model = object->model,
                                   .rotation = object->rotation * glm::dvec3(1, 0, 1),
                                   .scale = object->scale,
                                   .hiddenNodes = object->hiddenNodes};
        CacheEntry& entry = m_cache[object->name] = oldCache[object->name];
        if (entry.object != cacheKey || entry.layout != link.uvLayout)
            entry = {cacheKey, link.uvLayout, ModelUnwrapper(cacheKey).makeUnwrappedModel(link.uvLayout)};
        object->model = entry.model;
        object->skin = sprite.compositeSkin(findAppliedSkin(sprite));
    }
}

} // namespace cel
