#pragma once

#include "core/animation/AnimationClip.h"
#include "core/animation/Skeleton.h"
#include "core/base/Error.h"
#include "core/base/FileStamp.h"
#include "core/color/Rgb.h"

#include <QImage>
#include <glm/gtc/type_precision.hpp>

#include <array>

namespace cel {

/// The vertex data that a pose changes. A zero normal means that the face normal is used.
struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

/// The vertex data that no pose changes.
struct VertexAttributes {
    glm::vec4 uv;           ///< Two UV sets, with v increasing down the image.
    glm::u8vec4 color{255}; ///< sRGB and alpha.
};

/// The joints that influence one vertex, and their weights.
struct JointWeights {
    static constexpr int maxJoints = 8;

    std::array<uint16_t, maxJoints> joints{}; ///< Indices into Mesh::joints.
    std::array<float, maxJoints> weights{};   ///< Largest first. They sum to 1.

    bool operator==(const JointWeights&) const = default;
};

/// A node that deforms a skinned mesh.
struct Joint {
    int node = 0;
    glm::mat4 inverseBind{1};
};

/// A blend shape: one offset for each vertex, and the weight in the rest pose.
struct MorphTarget {
    std::vector<Vertex> offsets;
    float restWeight = 0;
};

/// Triangles of one material, counter-clockwise from the front.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<VertexAttributes> attributes;
    std::vector<uint32_t> indices;
    std::vector<JointWeights> jointWeights; ///< Empty if the mesh is not skinned.
    std::vector<Joint> joints;              ///< Only the joints that influence its vertices.
    std::vector<MorphTarget> morphs;
    std::vector<uint32_t> extremeVertices; ///< Indices of vertices that approximately bound the mesh in any pose.
    /// The number of leading indices that form single-sided, inward-facing shells, such as an outline hull. Their back
    /// faces cast no shadow on what they enclose.
    uint32_t inwardIndexCount = 0;
    /// The number of leading indices that form inward-facing or closed shells, whose back faces are hidden from
    /// outside.
    uint32_t closedIndexCount = 0;
    int material = 0;

    [[nodiscard]] bool isSkinned() const { return !jointWeights.empty(); }
    [[nodiscard]] bool isDeformable() const { return isSkinned() || !morphs.empty(); }
};

/// How texture coordinates outside 0 to 1 are handled.
enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

/// A material's reference to an image, with its UV set and sampler.
struct TextureBinding {
    int image = -1; ///< An index into Model::images, or -1 for none.
    int uvSet = 0;
    glm::mat3x2 transform{1};
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearestFilter = false;

    explicit operator bool() const { return image >= 0; }
};

enum class AlphaMode : uint8_t { Opaque, Cutout, Blend };

/// A material's factors and textures. Colours are linear.
struct MaterialParams {
    glm::vec4 color{1};
    glm::vec3 emission{0};
    float roughness = 1;
    float metal = 0;
    float normalScale = 1;
    float alphaCutoff = 0.5F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool doubleSided = true;
    bool unlit = false;
    bool usesSkinTexture = false; ///< UV set 1 is in texels of the object's skin, which covers the colour.
    bool hasVertexColors = false; ///< At least one mesh of this material has vertex colours.
    TextureBinding colorMap;
    TextureBinding emissionMap;
    TextureBinding normalMap; ///< Tangent space, green up.
    TextureBinding heightMap; ///< In alpha, white highest.
    TextureBinding metalMap;  ///< Roughness in green, metal in blue.
};

struct Material {
    QString name; ///< Unique in its model.
    MaterialParams params;
};

/// A point light that is attached to a node of a model.
struct PointLight {
    int node = 0;
    glm::vec3 color{1}; ///< Linear, times the intensity.
    float range = 0;    ///< 0 if the file specifies no range.
};

/// An imported file, in metres with +Y up. It is shared, and immutable once loaded.
struct Model {
    Skeleton skeleton;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<QImage> images; ///< RGBA8888.
    std::vector<AnimationClip> clips;
    std::vector<PointLight> lights;
    Palette flatColors;             ///< The result of findFlatColors().
    std::vector<FileStamp> sources; ///< The files that the import read, and referenced files that are missing.
    Warnings warnings;              ///< What the import skipped.

    /// Finds a clip by its full name, or else by AnimationClip::getShortName() in any letter case. Returns null if none
    /// matches.
    [[nodiscard]] const AnimationClip* findClip(const QString& name) const;
    [[nodiscard]] QStringList listClipNames() const;
    [[nodiscard]] qint64 countTriangles() const;
};

} // namespace cel
