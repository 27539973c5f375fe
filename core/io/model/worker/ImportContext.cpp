#include "core/io/model/worker/ImportContext.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/AssimpImport.h"
#include "core/io/model/worker/GltfImport.h"
#include "core/io/model/worker/ModelIoSystem.h"
#include "core/io/model/worker/Shells.h"

namespace cel {

void ImportContext::addWarning(const QString& cause, const QString& remedy) {
    if (const Diagnostic warning{cause, remedy}; !std::ranges::contains(model.warnings, warning))
        model.warnings.push_back(warning);
}

void ImportContext::addSkippedLightWarning(int node) {
    addWarning(u"the light \"%1\" was skipped: only point lights are read, and the look has its own sun"_s.arg(
        model.skeleton.nodes[node].name));
}

void ImportContext::addSkippedCamerasWarning() {
    addWarning(u"the file's cameras were skipped: the look has its own"_s);
}

void checkNodeDepth(int depth) {
    if (depth > limits::nodeDepth)
        throw Error(u"nodes are nested more than %1 deep"_s.arg(limits::nodeDepth), u"Flatten the hierarchy"_s);
}

void checkTriangleCount(qint64 triangleCount) {
    if (triangleCount > limits::triangles)
        throw Error(u"the model has %1 triangles"_s.arg(triangleCount),
                    u"Reduce it to at most %1"_s.arg(limits::triangles));
}

Model importModel(const QString& path) {
    getReferencedFiles() = {FileStamp::fromFile(path)};
    QByteArray bytes = readFile(path, limits::modelBytes);
    if (bytes.isEmpty())
        throw makeDamagedModelError(u"the file is empty"_s);
    ImportContext context{QFileInfo(path).dir()};
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"gltf" || extension == u"glb")
        importGltf(context, bytes);
    else
        importWithAssimp(context, path, std::move(bytes));

    Model& model = context.model;
    if (model.meshes.empty())
        throw Error(u"the file contains no triangles"_s, u"Export it again with its meshes"_s);
    model.sources = getReferencedFiles();
    validateModel(model);
    for (Mesh& mesh : model.meshes)
        sortShells(mesh, model.materials[mesh.material].params.doubleSided);
    analyzeModel(model);
    return std::move(model);
}

} // namespace cel
