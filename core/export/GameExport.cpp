#include "core/base/JsonFile.h"
#include "core/base/Limits.h"
#include "core/export/GameAssets.h"
#include "core/export/LookExport.h"
#include "core/export/TargetEncoders.h"

#include <QDirIterator>

namespace cel {
namespace {

/// Returns the request for the reference frame: `request` with the default view, at the scale of the exported look,
/// cropped around its centre to at most 640x360 rendered pixels.
RenderRequest makeReferenceRequest(RenderRequest request) {
    request.cameraOverride = {};
    const Camera camera = request.camera();
    request.look.camera.pixelsPerUnit = camera.pixelsPerUnit;
    request.size = QSize(camera.size.x, camera.size.y).boundedTo({640, 360}) * camera.scale;
    return request;
}

/// Adds the runtime of `engine` to `result`, with its demo unless the directory holds the user's own `entryFile`.
void addRuntimeFiles(const QString& engine, const QString& entryFile, const QDir& directory, GameFiles& result) {
    const DirectoryLock lock(directory.absolutePath()); // An interrupted export may have written `entryFile`.
    const bool hasUserGame =
        directory.exists(entryFile) &&
        !(directory.exists(u"demo"_s) && OutputManifest::load(directory).records.contains(entryFile));
    if (hasUserGame) {
        result.warnings.push_back({u"the output directory already contains a game, so the demo is left out"_s});
        result.output.releasedPaths << directory.absoluteFilePath(entryFile);
    }
    const QDir runtimeDirectory(u":/runtimes/"_s + engine);
    QStringList paths;
    for (QDirIterator iterator(runtimeDirectory.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         iterator.hasNext();)
        paths << iterator.next();
    paths.sort();
    for (const QString& path : paths)
        if (const QString name = runtimeDirectory.relativeFilePath(path);
            !hasUserGame || (name != entryFile && !name.startsWith(u"demo/")))
            result.output.files.emplace_back(directory.filePath(name), readFile(path, limits::textBytes));
}

/// Adds an .import file with the "keep" importer for each non-JSON entry of `files`. Otherwise Godot compresses and
/// modifies the images that it imports, and omits files of unknown type from an exported game.
void addGodotImportSettings(std::vector<OutputFile>& files) {
    std::vector<OutputFile> importFiles;
    for (const OutputFile& file : files)
        if (!file.path.endsWith(u".json"))
            importFiles.emplace_back(file.path + u".import", "[remap]\n\nimporter=\"keep\"\n");
    files.insert(files.begin(), importFiles.begin(), importFiles.end());
}

/// Adds the runtime of `engine` with its shaders, a warning for each of its limitations that affects the look, and the
/// assets. The assets are written last, because a running game watches them.
void encodeRuntimeGame(const QString& engine, const QString& entryFile, ShaderPackage shaders,
                       const QString& shaderDirectory, const GameExportRequest& request, GameFiles& result) {
    std::vector<OutputFile> assets = encodeGameAssets(request.document, request.renderRequest,
                                                      request.directory.filePath(u"art"_s), result.omissions);
    if (shaders == ShaderPackage::Godot)
        addGodotImportSettings(assets);
    addRuntimeFiles(engine, entryFile, request.directory, result);
    readMembers(loadJson(u":/runtimes/%1.limits.json"_s.arg(engine)), [&](const QString& key, const Json& text) {
        if (isEnabledInAnyState(request.renderRequest.look, key))
            result.warnings.push_back({asText(text)});
    });
    result.output.files.append_range(request.encodeShaders(shaders, request.directory.filePath(shaderDirectory)));
    result.output.files.append_range(assets);
}

} // namespace

void encodeAnyEngineGame(const GameExportRequest& request, GameFiles& result) {
    const auto assets = encodeGameAssets(request.document, request.renderRequest, request.directory, result.omissions);
    std::vector<OutputFile>& files = result.output.files;
    files.append_range(request.encodeShaders(ShaderPackage::AnyEngine, request.directory.filePath(u"shaders"_s)));
    files.append_range(request.encodeReferenceFrame(makeReferenceRequest(request.renderRequest),
                                                    request.directory.filePath(u"reference"_s)));
    files.append_range(assets);
}

void encodeGodotGame(const GameExportRequest& request, GameFiles& result) {
    encodeRuntimeGame(u"godot"_s, u"project.godot"_s, ShaderPackage::Godot, u"addons/celsmith"_s, request, result);
}

void encodeWebGame(const GameExportRequest& request, GameFiles& result) {
    encodeRuntimeGame(u"web"_s, u"index.html"_s, ShaderPackage::Web, u"celsmith"_s, request, result);
}

} // namespace cel
