#pragma once

#include "core/export/GlbBuilder.h"
#include "core/scene/Scene.h"

namespace cel {

/// Adds a model's materials to a glTF file, each on first use.
class GlbMaterials {
public:
    /// A material that has been added to the file.
    struct Entry {
        size_t index = 0;
        /// The source set and transform of each UV set to write. Transforms are baked into the UVs, because engines
        /// differ in their support for them.
        std::vector<TextureBinding> uvSets;
    };

    GlbMaterials(GlbBuilder& glb, const SceneObject& object) : m_glb(glb), m_object(object) {}

    /// Returns the entry for the model's material index `material`, and adds the material on the first call.
    const Entry& getEntry(int material);

private:
    Json encodeTexture(const TextureBinding& binding, Entry& entry);
    void useExtension(Json& material, const char* name, Json value);

    GlbBuilder& m_glb;
    const SceneObject& m_object;
    std::map<int, Entry> m_entries;
    std::map<int, size_t> m_images;
};

} // namespace cel
