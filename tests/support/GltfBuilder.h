#pragma once

#include "core/base/Json.h"
#include "core/scene/Model.h"
#include "tests/support/TestMesh.h"

namespace cel::test {

/// Returns a glTF material with the base colour `color` ("#rrggbb"), and the members of `overrides` merged in.
Json makeMaterial(const QString& color, const Json& overrides = Json::object());

/// Builds a small glTF file, so that a test's scene is loaded by the real importer.
class GltfBuilder {
public:
    GltfBuilder() = default;
    /// Starts with one mesh, as node 0. The parameters are those of addMesh().
    explicit GltfBuilder(const TestMesh& testMesh, const Json& material = makeMaterial("#ffffff"),
                         const Json& node = Json::object()) {
        addMesh(testMesh, material, node);
    }

    /// Adds a root node with the mesh `testMesh`, and returns the node's index.
    int addMesh(const TestMesh& testMesh, const Json& material = makeMaterial("#ffffff"),
                const Json& node = Json::object());
    /// Adds `node` as a root node, and returns its index.
    int addNode(const Json& node);
    /// Adds a texture with nearest magnification, and returns the reference to use in a material.
    Json addTexture(const QImage& image, const Json& sampler = Json::object());
    /// Returns a white material with the base colour texture `texture`.
    static Json makeTexturedMaterial(const Json& texture, const Json& overrides = Json::object());
    /// Adds `image` with addTexture(), and returns makeTexturedMaterial() of it.
    Json addTexturedMaterial(const QImage& image, const Json& overrides = Json::object()) {
        return makeTexturedMaterial(addTexture(image), overrides);
    }
    /// Adds an animation channel to the only clip, which is named "Move". `times` are in seconds.
    void addChannel(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                    const std::vector<float>& values);

    /// These two add an accessor and return its index. `width` is the number of components per element: 1 to 4, or 16.
    int addFloats(const std::vector<float>& values, int width);
    int addShorts(const std::vector<uint16_t>& values, int width);
    /// Returns the first primitive of the mesh of node `node`.
    Json& getPrimitive(int node);

    [[nodiscard]] QByteArray toBytes() const;
    /// Writes the file to a temporary directory and imports it.
    [[nodiscard]] std::shared_ptr<const Model> loadAsModel() const;

    /// The glTF document, which tests may modify directly.
    Json root{{"asset", {{"version", "2.0"}}}, {"scene", 0}};

private:
    int appendItem(const char* arrayName, const Json& item);
    template <class T>
    int addAccessor(const std::vector<T>& values, int componentType, int width);
};

/// Returns a model in which the red box "Slider" moves along the green box "Base" in one second. Their materials are
/// "Brick" and "Grass".
GltfBuilder makeBlocksModel();

} // namespace cel::test
