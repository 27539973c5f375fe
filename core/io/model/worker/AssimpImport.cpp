#include "core/io/model/worker/AssimpImport.h"

#include "core/base/NameGeneration.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/ModelIoSystem.h"

#include <QRegularExpression>
#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

#include <map>

namespace cel {
namespace {

ModelFormat detectFormat(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"fbx")
        return ModelFormat::Fbx;
    return extension == u"obj" ? ModelFormat::Obj : ModelFormat::Collada;
}

/// Unregisters all importers except the one for `format`. Otherwise Assimp tries any of its forty importers on a file
/// that it does not recognise, and only three are tested.
void keepOnlyImporter(Assimp::Importer& importer, ModelFormat format) {
    static constexpr std::array names{"Autodesk FBX Importer", "Wavefront Object Importer", "Collada Importer"};
    for (size_t i = importer.GetImporterCount(); i-- > 0;)
        if (qstrcmp(importer.GetImporterInfo(i)->mName, names[size_t(format)]) != 0) {
            const std::unique_ptr<Assimp::BaseImporter> unused(importer.GetImporter(i));
            importer.UnregisterLoader(unused.get());
        }
}

/// Assimp multiplies an FBX colour by its DiffuseFactor, which Blender and Godot ignore. Renaming the property hides it
/// from Assimp; the new name has the same length, so the offsets in a binary file stay valid.
void hideDiffuseFactor(QByteArray& fbx) {
    for (const QByteArray& prefix : {"S\x0d\0\0\0"_ba, "\""_ba}) // String prefixes: binary FBX, ASCII FBX.
        fbx.replace(prefix + "DiffuseFactor", prefix + "DiffuseUnused");
}

/// Throws Error if a COLLADA index list has a non-integer token, at which Assimp would loop until memory is exhausted.
void checkIndexLists(const QByteArray& collada) {
    static const QRegularExpression invalidToken(uR"(<p>[\d \t\r\n+-]*+[^<&])"_s);
    if (const QRegularExpressionMatch match = invalidToken.match(QString::fromLatin1(collada)); match.hasMatch())
        throw makeDamagedModelError(
            u"an index on line %1 is not an integer"_s.arg(collada.left(match.capturedEnd()).count('\n') + 1));
}

void addNode(AssimpImport& import, const aiNode& source, int parent, int depth, std::vector<const aiNode*>& sources) {
    checkNodeDepth(depth);
    const int index = int(sources.size());
    sources.push_back(&source);
    const QString name = toQString(source.mName);
    import.context.model.skeleton.nodes.push_back(
        {.originalName = name,
         .parent = parent,
         .restTransform = toGlm(source.mTransformation),
         .isHelper = name.contains(u"_$AssimpFbx$_") || (parent < 0 && source.mNumMeshes == 0)});
    const auto existing = import.nodeByName.constFind(name);
    if (existing == import.nodeByName.cend() || (sources[*existing]->mNumMeshes > 0 && source.mNumMeshes == 0))
        import.nodeByName.insert(name, index);
    for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
        addNode(import, *child, index, depth + 1, sources);
}

void importNodes(AssimpImport& import) {
    std::vector<const aiNode*> sources;
    addNode(import, *import.scene.mRootNode, -1, 0, sources);
    const std::span meshes(import.scene.mMeshes, import.scene.mNumMeshes);

    qint64 triangleCount = 0;
    for (const aiNode* source : sources)
        for (const unsigned mesh : std::span(source->mMeshes, source->mNumMeshes))
            triangleCount += meshes[mesh]->mNumFaces;
    checkTriangleCount(triangleCount);

    std::map<unsigned, int> meshIndices; // -1 where a mesh has no triangles.
    UniqueNameGenerator names;
    for (int i = 0; i < std::ssize(sources); ++i) {
        Node& node = import.context.model.skeleton.nodes[i];
        for (const unsigned index : std::span(sources[i]->mMeshes, sources[i]->mNumMeshes)) {
            if (!meshIndices.contains(index)) {
                import.nodeByMeshName.insert(toQString(meshes[index]->mName), i);
                std::optional<Mesh> mesh = importMesh(import, *meshes[index], i);
                meshIndices[index] = mesh ? int(import.context.model.meshes.size()) : -1;
                if (mesh)
                    import.context.model.meshes.push_back(std::move(*mesh));
            }
            if (meshIndices[index] >= 0)
                node.meshes.push_back(meshIndices[index]);
        }
        node.name = names.generate(node.originalName.isEmpty() ? u"Node"_s : node.originalName);
    }
}

void importLights(AssimpImport& import) {
    for (const aiLight* light : std::span(import.scene.mLights, import.scene.mNumLights)) {
        const int node = import.nodeByName.value(toQString(light->mName), -1);
        if (node < 0)
            continue;
        if (const aiColor3D color = light->mColorDiffuse; light->mType == aiLightSource_POINT)
            import.context.model.lights.push_back({node, {color.r, color.g, color.b}});
        else
            import.context.addSkippedLightWarning(node);
    }
    if (import.scene.mNumCameras > 0)
        import.context.addSkippedCamerasWarning();
}

/// FBX and DAE name their generator, and Blender starts an MTL file with a comment that names it.
bool isFromBlender(const aiScene& scene, const ModelIoSystem& ioSystem) {
    aiString generator;
    if (scene.mMetaData)
        scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator);
    return toQString(generator).startsWith(u"Blender") || ioSystem.mtlDetails().isFromBlender();
}

} // namespace

void importWithAssimp(ImportContext& context, const QString& path, QByteArray bytes) {
    const ModelFormat format = detectFormat(path);
    std::vector<FbxShapeWeight> shapeWeights;
    if (format == ModelFormat::Fbx) {
        // Errors are ignored here, because Assimp reports a damaged file itself.
        shapeWeights = tryInvoke([&] { return readFbxShapeWeights(bytes); }).value_or(shapeWeights);
        hideDiffuseFactor(bytes);
    }
    if (format == ModelFormat::Collada)
        checkIndexLists(bytes);

    Assimp::Importer importer;
    auto* ioSystem = new ModelIoSystem(path, std::move(bytes)); // The importer owns it.
    importer.SetIOHandler(ioSystem);
    keepOnlyImporter(importer, format);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    const aiScene* scene = importer.ReadFile(ioSystem->mainFileName(), aiProcess_Triangulate | aiProcess_GlobalScale);
    if (!scene || !scene->mRootNode)
        throw makeDamagedModelError(QString::fromUtf8(importer.GetErrorString()).simplified().left(300));

    AssimpImport import{
        context, *scene, format, isFromBlender(*scene, *ioSystem), shapeWeights, ioSystem->mtlDetails()};
    if (!ioSystem->missingFiles().isEmpty())
        context.addWarning(u"\"%1\" is missing, so its materials were skipped"_s.arg(ioSystem->missingFiles().first()),
                           u"Put it beside the model"_s);
    importMaterials(import);
    importNodes(import);
    classifyMaterials(import);
    importClips(import);
    importLights(import);
}

} // namespace cel
