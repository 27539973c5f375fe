#include "tests/support/GltfBuilder.h"

#include "core/base/Files.h"
#include "core/io/image/ImageFile.h"
#include "core/io/model/ModelLoader.h"
#include "tests/support/ColorHelpers.h"

#include <QTemporaryDir>

namespace cel::test {
namespace {

// Enumeration values from the glTF specification.
constexpr int unsignedShort = 5123;
constexpr int unsignedInt = 5125;
constexpr int floatingPoint = 5126;
constexpr int nearestFilter = 9728;

QString makeDataUri(const QString& mimeType, const QByteArray& bytes) {
    return u"data:%1;base64,%2"_s.arg(mimeType, QString::fromLatin1(bytes.toBase64()));
}

} // namespace

Json makeMaterial(const QString& color, const Json& overrides) {
    const glm::dvec3 linearColor = computeLinearRgb(QColor(color).rgb());
    Json material;
    material["pbrMetallicRoughness"] = {{"baseColorFactor", {linearColor.r, linearColor.g, linearColor.b, 1}},
                                        {"metallicFactor", 0}};
    material.merge_patch(overrides);
    return material;
}

int GltfBuilder::appendItem(const char* arrayName, const Json& item) {
    root[arrayName].push_back(item);
    return int(root[arrayName].size()) - 1;
}

template <class T>
int GltfBuilder::addAccessor(const std::vector<T>& values, int componentType, int width) {
    const QByteArray data(reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(T)));
    const int buffer =
        appendItem("buffers", {{"byteLength", data.size()}, {"uri", makeDataUri("application/octet-stream", data)}});
    const QString type = width == 1 ? u"SCALAR"_s : width == 16 ? u"MAT4"_s : u"VEC%1"_s.arg(width);
    return appendItem("accessors",
                      {{"bufferView", appendItem("bufferViews", {{"buffer", buffer}, {"byteLength", data.size()}})},
                       {"componentType", componentType},
                       {"type", type},
                       {"count", data.size() / width / (componentType == unsignedShort ? 2 : 4)}});
}

int GltfBuilder::addFloats(const std::vector<float>& values, int width) {
    return addAccessor(values, floatingPoint, width);
}

int GltfBuilder::addShorts(const std::vector<uint16_t>& values, int width) {
    return addAccessor(values, unsignedShort, width);
}

int GltfBuilder::addNode(const Json& node) {
    const int index = appendItem("nodes", node);
    root["scenes"][0]["nodes"].push_back(index);
    return index;
}

int GltfBuilder::addMesh(const TestMesh& testMesh, const Json& material, const Json& node) {
    Json mesh;
    mesh["primitives"][0] = {{"attributes",
                              {{"POSITION", addAccessor(testMesh.positions, floatingPoint, 3)},
                               {"NORMAL", addAccessor(testMesh.normals, floatingPoint, 3)},
                               {"TEXCOORD_0", addAccessor(testMesh.uvs, floatingPoint, 2)}}},
                             {"indices", addAccessor(testMesh.indices, unsignedInt, 1)},
                             {"material", appendItem("materials", material)}};
    Json meshNode = node;
    meshNode["mesh"] = appendItem("meshes", mesh);
    return addNode(meshNode);
}

Json& GltfBuilder::getPrimitive(int node) {
    const size_t mesh = root["nodes"][node]["mesh"];
    return root["meshes"][mesh]["primitives"][0];
}

Json GltfBuilder::addTexture(const QImage& image, const Json& sampler) {
    Json nearestSampler = sampler;
    nearestSampler["magFilter"] = nearestFilter;
    const int source = appendItem("images", {{"uri", makeDataUri("image/png", encodePng(image))}});
    return {
        {"index", appendItem("textures", {{"source", source}, {"sampler", appendItem("samplers", nearestSampler)}})}};
}

Json GltfBuilder::makeTexturedMaterial(const Json& texture, const Json& overrides) {
    Json material = makeMaterial("#ffffff", overrides);
    material["pbrMetallicRoughness"]["baseColorTexture"] = texture;
    return material;
}

void GltfBuilder::addChannel(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                             const std::vector<float>& values) {
    const int width = path == "weights"_L1 ? 1 : path == "rotation"_L1 ? 4 : 3;
    const Json sampler{
        {"input", addFloats(times, 1)}, {"output", addFloats(values, width)}, {"interpolation", interpolation}};
    Json& clip = root["animations"][0];
    clip["name"] = "Move";
    clip["samplers"].push_back(sampler);
    const Json channel{{"sampler", clip["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}};
    clip["channels"].push_back(channel);
}

QByteArray GltfBuilder::toBytes() const {
    return QByteArray::fromStdString(root.dump());
}

std::shared_ptr<const Model> GltfBuilder::loadAsModel() const {
    const QTemporaryDir directory;
    const QString path = directory.filePath("model.gltf");
    writeFiles({{path, toBytes()}});
    return loadModel(path);
}

GltfBuilder makeBlocksModel() {
    GltfBuilder gltf(makeBox({0, 0.25, 0}, {3, 0.5, 1}), makeMaterial("#5d9b46", {{"name", "Grass"}}),
                     {{"name", "Base"}});
    const int sliderNode =
        gltf.addMesh(makeBox({0, 1, 0}, {1, 1, 1}), makeMaterial("#d9493f", {{"name", "Brick"}}), {{"name", "Slider"}});
    gltf.addChannel(sliderNode, "translation", "LINEAR", {0, 1}, {-1, 0, 0, 1, 0, 0});
    return gltf;
}

} // namespace cel::test
