#pragma once

#include "core/io/model/worker/GltfFile.h"
#include "core/io/model/worker/ImportContext.h"

#include <glm/gtc/quaternion.hpp>

namespace cel {

/// Reads the glTF 2.0 or GLB file `bytes` into the model of `context`.
void importGltf(ImportContext& context, const QByteArray& bytes);

/// The state that the steps of a glTF import share. Its maps are keyed by the file's JSON objects.
struct GltfImport {
    struct ImportedMaterial {
        int index = 0;             ///< Into Model::materials.
        std::array<int, 2> uvSets; ///< The TEXCOORD attribute indices for a vertex's two UV sets.
    };

    ImportContext& context;
    GltfFile file;
    std::map<const Json*, int> nodeIndices; ///< Into Model::nodes.
    std::map<const Json*, ImportedMaterial> materials;

    /// Returns the material of `primitive`, or null for the default material.
    [[nodiscard]] const Json* getMaterial(const Json& primitive) const;
    /// Returns the index in Model::nodes of the glTF node `index`, or -1 if that node is not in the scene.
    [[nodiscard]] int findNode(const Json& index) const;
};

/// The local translation, rotation and scale of a node.
struct NodeTransform {
    glm::vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    glm::vec3 scale{1};
};

/// Returns the "translation", "rotation" and "scale" of `node`, or the decomposition of its "matrix".
NodeTransform readNodeTransform(const Json& node);

/// Imports the materials of `primitives`, in the order of their first use and with the default one last.
void importGltfMaterials(GltfImport& import, std::span<const Json* const> primitives);

/// Imports the meshes of `nodes`, which has the glTF node, or null, for each entry of Model::nodes.
void importGltfMeshes(GltfImport& import, std::span<const Json* const> nodes);

/// Imports the file's animations as clips.
void importGltfClips(GltfImport& import);

/// Returns the array `key` of `object` as a GLM vector or matrix of floats, or `fallback` if `key` is missing.
template <class T>
T readFloatArray(const Json& object, const char* key, T fallback) {
    if (object.contains(key))
        for (size_t i = 0; float& number : std::span(reinterpret_cast<float*>(&fallback), sizeof(T) / sizeof(float)))
            number = object.at(key).at(i++).get<float>();
    return fallback;
}

} // namespace cel
