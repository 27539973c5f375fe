#include "core/export/GlbMaterials.h"

#include "core/io/image/ImageFile.h"

#include <algorithm>

namespace cel {
namespace {

constexpr int skinImageIndex = INT_MAX;

TextureBinding makeSkinBinding(QSize size) {
    const glm::mat3x2 fromTexels(1.0 / size.width(), 0, 0, 1.0 / size.height(), 0, 0);
    return {skinImageIndex, 1, fromTexels, Wrap::Clamp, Wrap::Clamp, true};
}

Json encodeSampler(const TextureBinding& binding) {
    constexpr std::array wraps{10497, 33071, 33648}; // GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT
    // The filters are GL_NEAREST (9728), GL_LINEAR (9729) and GL_LINEAR_MIPMAP_NEAREST (9985).
    return {{"magFilter", binding.nearestFilter ? 9728 : 9729},
            {"minFilter", binding.nearestFilter ? 9728 : 9985},
            {"wrapS", wraps[size_t(binding.wrapU)]},
            {"wrapT", wraps[size_t(binding.wrapV)]}};
}

} // namespace

Json GlbMaterials::encodeTexture(const TextureBinding& binding, Entry& entry) {
    if (!m_images.contains(binding.image)) {
        const QImage image =
            binding.image == skinImageIndex ? m_object.skin.toImage() : m_object.model->images[binding.image];
        const size_t view = m_glb.addBytes(encodePng(image));
        m_images[binding.image] = m_glb.addItem("images", {{"bufferView", view}, {"mimeType", "image/png"}});
    }
    const auto hasSameUvs = [&](const TextureBinding& other) {
        return other.uvSet == binding.uvSet && other.transform == binding.transform;
    };
    const auto setIndex = std::ranges::find_if(entry.uvSets, hasSameUvs) - entry.uvSets.begin();
    if (setIndex == std::ssize(entry.uvSets))
        entry.uvSets.push_back(binding);
    const size_t sampler = m_glb.addItem("samplers", encodeSampler(binding));
    const size_t texture = m_glb.addItem("textures", {{"source", m_images[binding.image]}, {"sampler", sampler}});
    return {{"index", texture}, {"texCoord", setIndex}};
}

void GlbMaterials::useExtension(Json& material, const char* name, Json value) {
    material["extensions"][name] = std::move(value);
    if (Json& used = m_glb.json["extensionsUsed"]; !std::ranges::contains(used, Json(name)))
        used.push_back(name);
}

const GlbMaterials::Entry& GlbMaterials::getEntry(int material) {
    const auto [position, isNew] = m_entries.try_emplace(material);
    Entry& entry = position->second;
    if (!isNew)
        return entry;
    MaterialParams params = m_object.model->materials[material].params;
    if (params.usesSkinTexture && !m_object.skin.size().isEmpty()) {
        params.colorMap = makeSkinBinding(m_object.skin.size());
        params.color = glm::vec4(1, 1, 1, params.color.a);
    }
    constexpr std::array modes{"OPAQUE", "MASK", "BLEND"};
    const glm::vec4 color = glm::clamp(params.color, 0.0F, 1.0F);
    const float emissiveStrength = std::max({params.emission.r, params.emission.g, params.emission.b, 1.0F});
    Json json{{"name", m_object.model->materials[material].name},
              {"alphaMode", modes[size_t(params.alphaMode)]},
              {"doubleSided", params.doubleSided},
              {"emissiveFactor",
               {params.emission.r / emissiveStrength, params.emission.g / emissiveStrength,
                params.emission.b / emissiveStrength}}};
    Json surface{{"baseColorFactor", {color.r, color.g, color.b, color.a}},
                 {"metallicFactor", params.metal},
                 {"roughnessFactor", params.roughness}};
    if (params.colorMap)
        surface["baseColorTexture"] = encodeTexture(params.colorMap, entry);
    if (params.metalMap)
        surface["metallicRoughnessTexture"] = encodeTexture(params.metalMap, entry);
    if (params.emissionMap)
        json["emissiveTexture"] = encodeTexture(params.emissionMap, entry);
    if (params.normalMap)
        (json["normalTexture"] = encodeTexture(params.normalMap, entry))["scale"] = params.normalScale;
    if (params.heightMap)
        json["extras"]["heightTexture"] = encodeTexture(params.heightMap, entry);
    if (params.alphaMode == AlphaMode::Cutout)
        json["alphaCutoff"] = params.alphaCutoff;
    if (emissiveStrength > 1)
        useExtension(json, "KHR_materials_emissive_strength", {{"emissiveStrength", emissiveStrength}});
    if (params.unlit)
        useExtension(json, "KHR_materials_unlit", Json::object());
    json["pbrMetallicRoughness"] = surface;
    entry.index = m_glb.addItem("materials", json);
    return entry;
}

} // namespace cel
