#pragma once

#include "core/document/Document.h"

namespace cel {

/// Returns the index of the skin of `sprite` that is applied to its model, or 0 if there is none.
size_t findAppliedSkin(const Sprite& sprite);

/// Applies each sprite's skin, its small recolourable texture, to the model that the sprite is linked to. Caches the
/// unwrapped models between calls.
class SkinApplier {
public:
    /// Gives each object of `scene` that has an applied skin in `document` its unwrapped model and that skin.
    void applySkins(Scene& scene, const Document& document);

private:
    struct CacheEntry {
        SceneObject object;
        UvLayout layout;
        std::shared_ptr<const Model> model;
    };
    std::map<QString, CacheEntry> m_cache;
};

} // namespace cel
