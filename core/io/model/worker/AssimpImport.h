#pragma once

#include "core/io/model/worker/FbxShapeWeights.h"
#include "core/io/model/worker/ImportContext.h"
#include "core/io/model/worker/ObjText.h"

#include <QHash>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace cel {

/// Reads the FBX, OBJ or DAE file at `path`, whose content is `bytes`, into the model of `context`.
void importWithAssimp(ImportContext& context, const QString& path, QByteArray bytes);

/// The formats that are imported through Assimp.
enum class ModelFormat : uint8_t { Fbx, Obj, Collada };

/// The state that the steps of an import through Assimp share.
struct AssimpImport {
    ImportContext& context;
    const aiScene& scene;
    ModelFormat format;
    bool fromBlender = false; ///< Blender's exporters have their own conventions.
    std::vector<FbxShapeWeight> shapeWeights;
    MtlDetails mtlDetails;
    /// Node indices by Assimp's name. For a duplicate name, the joint takes precedence.
    QHash<QString, int> nodeByName;
    QHash<QString, int> nodeByMeshName;
    QHash<unsigned, int> materialByIndex; ///< By Assimp's index. Unused materials are omitted.
    /// The indices of the cut-out materials whose texture's alpha the file does not connect to their opacity.
    QSet<int> unconnectedAlphaMaterials;
};

/// Converts the materials that the scene's meshes use, and fills `import.materialByIndex`.
void importMaterials(AssimpImport& import);

/// Infers from mesh geometry the material properties that these formats do not store. Call after importMesh().
void classifyMaterials(AssimpImport& import);

/// Converts `source`, or returns nullopt if it has no triangles. Vertices without joint weights are bound to `node`.
std::optional<Mesh> importMesh(AssimpImport& import, const aiMesh& source, int node);

/// Converts the scene's animations to clips. The nodes and meshes must be imported already.
void importClips(AssimpImport& import);

inline QString toQString(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

inline glm::vec3 toGlm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& m) {
    return glm::transpose(glm::make_mat4(&m.a1));
}

} // namespace cel
