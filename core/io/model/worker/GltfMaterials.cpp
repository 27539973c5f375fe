#include "core/base/NameGeneration.h"
#include "core/io/image/ImageFile.h"
#include "core/io/model/worker/GltfImport.h"
#include "core/io/model/worker/TextureImporter.h"

#include <set>

namespace cel {
namespace {

// The constants of a glTF sampler.
constexpr int nearestFilter = 9728;
constexpr int clampToEdge = 33071;
constexpr int mirroredRepeat = 33648;

Wrap readWrap(const Json& sampler, const char* key) {
    const int mode = sampler.value(key, 0);
    return mode == clampToEdge ? Wrap::Clamp : mode == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

/// Returns the matrix of a KHR_texture_transform: translation × rotation × scale.
glm::mat3x2 readUvTransform(const Json& extension) {
    const glm::vec2 scale = readFloatArray(extension, "scale", glm::vec2(1));
    const float rotation = extension.value("rotation", 0.0F);
    return {scale.x * glm::vec2(std::cos(rotation), -std::sin(rotation)),
            scale.y * glm::vec2(std::sin(rotation), std::cos(rotation)),
            readFloatArray(extension, "offset", glm::vec2(0))};
}

/// Converts one glTF material to MaterialParams, and assigns its TEXCOORD attributes to a vertex's two UV sets.
class GltfMaterialReader {
public:
    GltfMaterialReader(GltfImport& import, TextureImporter& textures) : m_import(import), m_textures(textures) {}

    MaterialParams readMaterial(const Json& material) {
        const Json& metallic = getOptionalMember(material, "/pbrMetallicRoughness");
        const Json& extensions = getOptionalMember(material, "/extensions");
        const bool isSpecularGlossiness = extensions.contains("KHR_materials_pbrSpecularGlossiness");
        const Json& diffuse = getOptionalMember(extensions, "/KHR_materials_pbrSpecularGlossiness");
        const std::string alphaMode = material.value("alphaMode", "OPAQUE");
        MaterialParams params{
            .color = readFloatArray(isSpecularGlossiness ? diffuse : metallic,
                                    isSpecularGlossiness ? "diffuseFactor" : "baseColorFactor", glm::vec4(1)),
            .emission =
                readFloatArray(material, "emissiveFactor", glm::vec3(0)) *
                getOptionalMember(extensions, "/KHR_materials_emissive_strength").value("emissiveStrength", 1.0F),
            .roughness = std::clamp(metallic.value("roughnessFactor", 1.0F), 0.0F, 1.0F),
            .metal = isSpecularGlossiness ? 0 : std::clamp(metallic.value("metallicFactor", 1.0F), 0.0F, 1.0F),
            .normalScale = getOptionalMember(material, "/normalTexture").value("scale", 1.0F),
            .alphaCutoff = material.value("alphaCutoff", 0.5F),
            .alphaMode = alphaMode == "MASK"    ? AlphaMode::Cutout
                         : alphaMode == "BLEND" ? AlphaMode::Blend
                                                : AlphaMode::Opaque,
            .doubleSided = material.value("doubleSided", false),
            .unlit = extensions.contains("KHR_materials_unlit")};
        params.colorMap = diffuse.contains("diffuseTexture") ? readTexture(diffuse, "diffuseTexture")
                                                             : readTexture(metallic, "baseColorTexture");
        params.emissionMap = readTexture(material, "emissiveTexture");
        params.normalMap = readTexture(material, "normalTexture");
        params.metalMap = readTexture(metallic, "metallicRoughnessTexture");
        m_textures.assignHeightMap({}, params);
        // A factor of 1 only passes its texture through, so it is reset to 0 if that texture could not be loaded.
        if (!params.emissionMap && material.contains("emissiveTexture"))
            params.emission = glm::vec3(0);
        if (!params.metalMap && metallic.contains("metallicRoughnessTexture"))
            params.metal = 0;
        applyTransmission(getOptionalMember(extensions, "/KHR_materials_transmission"), params);
        return params;
    }

    /// Returns the TEXCOORD attribute index for each of a vertex's two UV sets.
    [[nodiscard]] std::array<int, 2> getUvSets() const { return {m_uvSets[0].value_or(0), m_uvSets[1].value_or(1)}; }

private:
    void applyTransmission(const Json& extension, MaterialParams& params) const {
        // Metal transmits nothing.
        const float transmission = std::clamp(extension.value("transmissionFactor", 0.0F), 0.0F, 1.0F) *
                                   (params.metalMap ? 1 : 1 - params.metal);
        if (transmission > 0 && extension.contains("transmissionTexture")) {
            m_import.context.addWarning(u"a transmission texture was skipped, so its material is opaque"_s,
                                        u"Use the alpha of the colour texture"_s);
        } else if (transmission > 0 && params.alphaMode != AlphaMode::Cutout) {
            const float opacity = std::lerp(1.0F, glassOpacity, transmission);
            params.color.a = params.alphaMode == AlphaMode::Blend ? std::min(params.color.a, opacity) : opacity;
            params.alphaMode = AlphaMode::Blend;
        }
    }

    /// Returns the UV set (0 or 1) assigned to the attribute TEXCOORD_`texCoord`, or -1 if both sets are in use.
    int assignUvSet(int texCoord) {
        const int preferred = texCoord == 1 && m_uvSets[0] != 1 ? 1 : int(m_uvSets[1] == texCoord);
        for (const int set : {preferred, 1 - preferred}) {
            if (m_uvSets[set].value_or(texCoord) == texCoord) {
                m_uvSets[set] = texCoord;
                return set;
            }
        }
        return -1;
    }

    int importImage(const Json& index) {
        const Json& image = m_import.file.getElement("images", index);
        const std::string uri = image.value("uri", "");
        if (!uri.empty() && !uri.starts_with("data:"))
            return m_textures.importFile(QString::fromStdString(uri));
        return m_textures.importImage(u"*%1"_s.arg(index.get<size_t>()), [&] {
            const std::optional<QByteArray> inlineData = decodeDataUri(uri);
            return decodeTexture(
                inlineData ? *inlineData : m_import.file.readBufferView(image.at("bufferView")).toByteArray(), {});
        });
    }

    TextureBinding readTexture(const Json& owner, const char* key) {
        if (!owner.contains(key))
            return {};
        const Json& info = owner.at(key);
        const Json& texture = m_import.file.getElement("textures", info.at("index"));
        const Json source =
            getOptionalMember(texture, "/extensions/EXT_texture_webp").value("source", texture.value("source", Json()));
        if (source.is_null()) {
            m_import.context.addWarning(u"a texture was skipped: it references no PNG, JPEG or WebP image"_s,
                                        u"Export the model again with its images"_s);
            return {};
        }
        const Json& transform = getOptionalMember(info, "/extensions/KHR_texture_transform");
        const int uvSet = assignUvSet(transform.value("texCoord", info.value("texCoord", 0)));
        if (uvSet < 0) {
            m_import.context.addWarning(u"a texture on a material's third set of UVs was skipped"_s,
                                        u"Use at most two sets"_s);
            return {};
        }
        const Json sampler =
            texture.contains("sampler") ? m_import.file.getElement("samplers", texture.at("sampler")) : Json::object();
        return {importImage(source),        uvSet,
                readUvTransform(transform), readWrap(sampler, "wrapS"),
                readWrap(sampler, "wrapT"), sampler.value("magFilter", 0) == nearestFilter};
    }

    GltfImport& m_import;
    TextureImporter& m_textures;
    std::array<std::optional<int>, 2> m_uvSets;
};

} // namespace

void importGltfMaterials(GltfImport& import, std::span<const Json* const> primitives) {
    std::vector<const Json*> usedMaterials;
    std::set<const Json*> withVertexColors;
    for (const Json* primitive : primitives) {
        const Json* material = import.getMaterial(*primitive);
        if (import.materials.try_emplace(material).second)
            usedMaterials.push_back(material);
        if (primitive->at("attributes").contains("COLOR_0"))
            withVertexColors.insert(material);
    }
    std::ranges::stable_partition(usedMaterials, [](const Json* material) { return material != nullptr; });

    // glTF's default material is fully metallic, which no exporter intends when it omits the material.
    const Json defaultMaterial{{"pbrMetallicRoughness", {{"metallicFactor", 0}}}};
    TextureImporter textures(import.context);
    UniqueNameGenerator names;
    std::vector<Material>& materials = import.context.model.materials;
    for (const Json* material : usedMaterials) {
        const Json& json = material ? *material : defaultMaterial;
        GltfMaterialReader reader(import, textures);
        MaterialParams params = reader.readMaterial(json);
        params.hasVertexColors = withVertexColors.contains(material);
        const QString name = QString::fromStdString(json.value("name", ""));
        import.materials[material] = {int(materials.size()), reader.getUvSets()};
        materials.push_back({names.generate(name.isEmpty() ? u"Material"_s : name), params});
    }
}

} // namespace cel
