#include "core/base/NameGeneration.h"
#include "core/color/Rgb.h"
#include "core/io/image/ImageFile.h"
#include "core/io/model/worker/AssimpImport.h"
#include "core/io/model/worker/Shells.h"
#include "core/io/model/worker/TextureImporter.h"

#include <assimp/ObjMaterial.h>

#include <map>

namespace cel {
namespace {

Wrap toWrap(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror)
        return Wrap::Mirror;
    return mode == aiTextureMapMode_Wrap ? Wrap::Repeat : Wrap::Clamp;
}

/// Converts `transform` for UVs whose v axis points down. These formats scale and rotate about the bottom left corner.
glm::mat3x2 toUvMatrix(const aiUVTransform& transform) {
    const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    const float cosine = std::cos(transform.mRotation);
    const float sine = -std::sin(transform.mRotation);
    const glm::mat2 linear(cosine * scale.x, -sine * scale.x, sine * scale.y, cosine * scale.y);
    return {linear[0], linear[1], glm::vec2(transform.mTranslation.x, 1 - transform.mTranslation.y) - linear[1]};
}

QImage decodeEmbeddedTexture(const aiTexture& texture) {
    const auto* data = reinterpret_cast<const uchar*>(texture.pcData);
    if (texture.mHeight == 0) // The data is an encoded image file.
        return decodeTexture(QByteArray(reinterpret_cast<const char*>(data), texture.mWidth), texture.achFormatHint);
    return QImage(data, int(texture.mWidth), int(texture.mHeight), QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_RGBA8888);
}

float getLargestChannel(glm::vec3 color) {
    return std::max({color.r, color.g, color.b});
}

/// Converts one Assimp material to MaterialParams, following the conventions of the file's format and exporter.
class AssimpMaterialReader {
public:
    AssimpMaterialReader(AssimpImport& import, TextureImporter& textures, const aiMaterial& source)
        : m_import(import), m_textures(textures), m_source(source) {}

    MaterialParams readMaterial() {
        MaterialParams params;
        // The physical materials of Maya and 3ds Max store their textures in separate slots.
        params.colorMap = readTexture(aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR);
        params.emissionMap = readTexture(aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR);
        params.normalMap = readTexture(aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA);
        // A texture replaces the corresponding colour factor.
        if (!params.colorMap)
            params.color = {readColor(AI_MATKEY_COLOR_DIFFUSE).value_or(glm::vec3(1)), 1};
        params.emission =
            params.emissionMap ? glm::vec3(1) : readColor(AI_MATKEY_COLOR_EMISSIVE).value_or(glm::vec3(0));
        params.emission *= readNumber(AI_MATKEY_EMISSIVE_INTENSITY).value_or(1);
        readMetalAndRoughness(params);
        readAlpha(params);
        m_textures.assignHeightMap(readTexture(aiTextureType_HEIGHT, aiTextureType_DISPLACEMENT), params);
        if (m_source.GetTextureCount(aiTextureType_DIFFUSE) > 1)
            m_import.context.addWarning(
                u"a material has several colour textures, and all but the first were skipped"_s);
        return params;
    }

private:
    [[nodiscard]] std::optional<float> readNumber(const char* key, unsigned type = 0, unsigned index = 0) const {
        float value = 0;
        return m_source.Get(key, type, index, value) == AI_SUCCESS ? std::optional(value) : std::nullopt;
    }

    /// Returns a linear colour. FBX files and all files from Blender store linear values; other OBJ and DAE files store
    /// sRGB.
    [[nodiscard]] std::optional<glm::vec3> readColor(const char* key, unsigned type = 0, unsigned index = 0) const {
        aiColor4D color;
        if (m_source.Get(key, type, index, color) != AI_SUCCESS)
            return std::nullopt;
        const glm::dvec3 stored(color.r, color.g, color.b);
        return m_import.format == ModelFormat::Fbx || m_import.fromBlender ? stored : srgbToLinear(stored);
    }

    [[nodiscard]] aiUVTransform readUvTransform(aiTextureType type, const QString& reference) const {
        aiUVTransform transform;
        m_source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
        if (m_import.format == ModelFormat::Obj) {
            const auto [offset, scale] = m_import.mtlDetails.findUvTransform(toQString(m_source.GetName()), reference);
            transform.mTranslation = {offset.x, offset.y};
            transform.mScaling = {scale.x, scale.y};
        }
        // Blender writes the tile size instead of the repeat count.
        if (m_import.format == ModelFormat::Fbx && m_import.fromBlender &&
            transform.mScaling.x * transform.mScaling.y != 0)
            transform.mScaling = {1 / transform.mScaling.x, 1 / transform.mScaling.y};
        return transform;
    }

    TextureBinding readTexture(aiTextureType type, aiTextureType alternative = aiTextureType_NONE) {
        type = m_source.GetTextureCount(type) > 0 ? type : alternative;
        aiString reference;
        unsigned uvSet = 0;
        std::array<aiTextureMapMode, 3> wrap{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
        if (m_source.GetTexture(type, 0, &reference, nullptr, &uvSet, nullptr, nullptr, wrap.data()) != AI_SUCCESS ||
            reference.length == 0)
            return {};
        if (uvSet > 1) {
            m_import.context.addWarning(u"a texture on a third or later set of UVs was skipped"_s,
                                        u"Use the first or second set"_s);
            return {};
        }
        const aiTexture* embedded = m_import.scene.GetEmbeddedTexture(reference.C_Str());
        const QString name = toQString(reference);
        const int image = embedded ? m_textures.importImage(name, [&] { return decodeEmbeddedTexture(*embedded); })
                                   : m_textures.importFile(name);
        TextureBinding binding{.image = image, .uvSet = int(uvSet), .wrapU = toWrap(wrap[0]), .wrapV = toWrap(wrap[1])};
        binding.transform = toUvMatrix(readUvTransform(type, name));
        binding.nearestFilter = m_textures.isPixelArt(binding); // These formats store no filter mode.
        return binding;
    }

    void readMetalAndRoughness(MaterialParams& params) {
        std::optional<float> metal = readNumber(AI_MATKEY_METALLIC_FACTOR);
        std::optional<float> roughness = readNumber(AI_MATKEY_ROUGHNESS_FACTOR);
        for (const char* key :
             {"$raw.3dsMax|Parameters|metalness", "$raw.3dsMax|main|metalness", "$raw.Maya|metalness"})
            metal = metal ? metal : readNumber(key);
        if (m_import.fromBlender && m_import.format == ModelFormat::Fbx)
            metal = readNumber(AI_MATKEY_REFLECTIVITY);
        if (m_import.fromBlender && m_import.format == ModelFormat::Obj) {
            // Blender writes Ns as 1000 (1 - roughness)², and with the reflecting illumination models, metal as Ka.
            const float illumination = readNumber(AI_MATKEY_OBJ_ILLUM).value_or(0);
            if (!metal && (illumination == 3 || illumination == 6))
                metal = readColor(AI_MATKEY_COLOR_AMBIENT).value_or(glm::vec3(0)).r;
            roughness =
                roughness.value_or(1 - std::sqrt(std::max(readNumber(AI_MATKEY_SHININESS).value_or(0), 0.0F) / 1000));
        }
        params.metal = std::clamp(metal.value_or(0), 0.0F, 1.0F);
        params.roughness = std::clamp(roughness.value_or(1), 0.0F, 1.0F);

        // Blender connects these two textures to the reflection and the shininess.
        const auto readMap = [&](aiTextureType type, aiTextureType blenderType) {
            return readTexture(type, m_import.fromBlender ? blenderType : aiTextureType_NONE);
        };
        if (const TextureBinding map = readMap(aiTextureType_METALNESS, aiTextureType_REFLECTION)) {
            params.metalMap = m_textures.replaceChannel(params.metalMap, 2, map);
            params.metal = 1;
        }
        if (const TextureBinding map = readMap(aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS)) {
            params.metalMap = m_textures.replaceChannel(params.metalMap, 1, map);
            params.roughness = 1;
        }
    }

    /// Returns how much light the material transmits, from 0 to 1, and the colour of that light.
    [[nodiscard]] std::pair<float, glm::vec3> readTransmission(const MaterialParams& params) const {
        for (const auto& [weightKey, colorKey] :
             {std::pair("$raw.3dsMax|Parameters|transparency", "$raw.3dsMax|Parameters|trans_color"),
              std::pair("$raw.Maya|transmission", "$raw.Maya|transmissionColor")})
            if (const float weight = readNumber(weightKey).value_or(0); weight > 0)
                return {std::min(weight, 1.0F), readColor(colorKey).value_or(glm::vec3(1))};
        // Some exporters write an opacity of 0 for opaque, but then on every material, and not on a black one.
        const auto isTransparent = [](const aiMaterial* material) {
            float opacity = 1;
            return material->Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity <= 0;
        };
        const bool isBlack = getLargestChannel(params.color) < 0.02F;
        const std::span materials(m_import.scene.mMaterials, m_import.scene.mNumMaterials);
        if (m_import.format != ModelFormat::Fbx || params.colorMap || !isTransparent(&m_source) ||
            (!isBlack && std::ranges::all_of(materials, isTransparent)))
            return {};
        const glm::vec3 filter = readColor(AI_MATKEY_COLOR_TRANSPARENT).value_or(glm::vec3(0));
        return {1, !isBlack ? glm::vec3(params.color) : getLargestChannel(filter) > 0 ? filter : glm::vec3(1)};
    }

    /// Infers the alpha mode, which these formats lack, from the opacity and the texture. An alpha channel that would
    /// discard every texel is assumed to be unused or to store gloss.
    void readAlpha(MaterialParams& params) {
        const float opacity = readNumber(AI_MATKEY_OPACITY).value_or(1);
        params.color.a = opacity > 0 ? std::min(opacity, 1.0F) : 1;
        if (const auto [weight, color] = readTransmission(params); weight > 0)
            params.color = glm::mix(glm::vec4(glm::vec3(params.color), 1), glm::vec4(color, glassOpacity), weight);
        const TextureBinding mask = readTexture(aiTextureType_OPACITY);
        if (mask && mask.image != params.colorMap.image)
            params.colorMap = m_textures.replaceChannel(params.colorMap, 3, mask);
        const AlphaMode textureAlphaMode = m_textures.classifyAlpha(params.colorMap);
        if (params.color.a < 1 || (mask && textureAlphaMode == AlphaMode::Blend))
            params.alphaMode = AlphaMode::Blend;
        else if (textureAlphaMode != AlphaMode::Opaque &&
                 (mask || m_textures.hasAlphaAtLeast(params.colorMap, params.alphaCutoff)))
            params.alphaMode = AlphaMode::Cutout;
    }

    AssimpImport& m_import;
    TextureImporter& m_textures;
    const aiMaterial& m_source;
};

/// Returns whether the vertex colours of `scene` differ from the uniform black or white that they were created with.
bool hasPaintedVertexColors(const aiScene& scene) {
    const auto isUniform = [&](float level) {
        return std::ranges::all_of(std::span(scene.mMeshes, scene.mNumMeshes), [&](const aiMesh* mesh) {
            return std::ranges::all_of(
                std::span(mesh->mColors[0], mesh->mColors[0] ? mesh->mNumVertices : 0),
                [&](const aiColor4D& color) { return glm::vec3(color.r, color.g, color.b) == glm::vec3(level); });
        });
    };
    return !isUniform(0) && !isUniform(1);
}

/// Infers whether an FBX material uses the vertex colours, which often store masks for a game's shader. A material that
/// uses them has no colour texture and keeps its default light grey or white.
bool usesVertexColors(const MaterialParams& params) {
    const float largest = getLargestChannel(params.color);
    return !params.colorMap && largest > 0.45F &&
           largest - std::min({params.color.r, params.color.g, params.color.b}) < 0.01F;
}

} // namespace

void importMaterials(AssimpImport& import) {
    const bool hasPaintedColors = hasPaintedVertexColors(import.scene);
    std::map<unsigned, bool> hasVertexColors; // By the index of each material that is used.
    for (const aiMesh* mesh : std::span(import.scene.mMeshes, import.scene.mNumMeshes))
        if (mesh->mMaterialIndex < import.scene.mNumMaterials)
            hasVertexColors[mesh->mMaterialIndex] |= hasPaintedColors && mesh->HasVertexColors(0);
    TextureImporter textures(import.context);
    UniqueNameGenerator names;
    std::vector<Material>& materials = import.context.model.materials;
    for (const auto& [index, hasColors] : hasVertexColors) {
        const aiMaterial& source = *import.scene.mMaterials[index];
        const QString name = toQString(source.GetName());
        MaterialParams params = AssimpMaterialReader(import, textures, source).readMaterial();
        const bool isBlenderFbx = import.fromBlender && import.format == ModelFormat::Fbx;
        params.hasVertexColors = hasColors && (import.format != ModelFormat::Fbx || usesVertexColors(params));
        // The attribute replaces Assimp's default grey, and the colour of a socket that Blender has connected.
        if (params.hasVertexColors && (isBlenderFbx || name == QLatin1StringView(AI_DEFAULT_MATERIAL_NAME)))
            params.color = {1, 1, 1, params.color.a};
        if (isBlenderFbx && params.alphaMode == AlphaMode::Cutout && source.GetTextureCount(aiTextureType_OPACITY) == 0)
            import.unconnectedAlphaMaterials << int(materials.size());
        import.materialByIndex.insert(index, int(materials.size()));
        materials.push_back({names.generate(name.isEmpty() ? u"Material"_s : name), params});
    }
}

void classifyMaterials(AssimpImport& import) {
    Model& model = import.context.model;
    std::map<int, std::vector<const Mesh*>> meshesByMaterial;
    for (const Mesh& mesh : model.meshes)
        if (mesh.material >= 0)
            meshesByMaterial[mesh.material].push_back(&mesh);
    for (const auto& [index, meshes] : meshesByMaterial) {
        MaterialParams& params = model.materials[index].params;
        // Blender connects an alpha channel that is in use. On flat cards, an unconnected one is still meant as a
        // cutout.
        const auto isSolid = [](const Mesh* mesh) { return measureBorderFraction(*mesh) < 0.3; };
        if (import.unconnectedAlphaMaterials.contains(index) && std::ranges::all_of(meshes, isSolid))
            params.alphaMode = AlphaMode::Opaque;
        // A dark, inward-facing shell around other meshes is an inverted-hull outline. If double-sided, it would hide
        // them.
        const auto facesInward = [](const Mesh* mesh) { return measureInwardFraction(*mesh) > 0.5; };
        if (model.materials.size() > 1 && !params.colorMap && getLargestChannel(params.color) < 0.1F &&
            std::ranges::all_of(meshes, facesInward))
            params.doubleSided = false;
    }
}

} // namespace cel
