#include "ui/project/FileImporter.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/base/TextFormatting.h"
#include "core/document/SceneEdits.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/FileType.h"
#include "core/io/project/ProjectFile.h"

#include <QFileInfo>

namespace cel {
namespace {

QString makeGlobPatterns(const QStringList& extensions) {
    const QString patterns = u"*."_s + extensions.join(u" *."_s);
    return patterns + u' ' + patterns.toUpper();
}

/// Adds `object` to the right of the scene's bounds, with a unique name. Scales `object` by a power of 10 if its size
/// suggests different units.
void addBesideScene(Scene& scene, SceneObject object, Warnings& warnings) {
    object.name = makeUniqueObjectName(scene, object.name);
    if (!scene.objects.empty() && scene.objects.front().model) {
        const auto getSize = [](const SceneObject& sceneObject) {
            return glm::length(SceneBounds({{sceneObject}}).box.size());
        };
        const double logSizeRatio = std::log10(getSize(scene.objects.front()) / getSize(object));
        if (std::isfinite(logSizeRatio) && std::abs(logSizeRatio) > 1.5) {
            object.scale *= std::pow(10.0, std::round(logSizeRatio));
            const QString cause =
                FileImporter::tr("the model's units appear to differ from the scene's, so it was scaled by %1");
            warnings.push_back({.cause = cause.arg(object.scale.x), .file = object.file});
        }
        const SceneBounds sceneBounds(scene);
        const Aabb objectBounds = SceneBounds({{object}}).box;
        object.position.x = std::ceil(sceneBounds.box.max.x - objectBounds.min.x - 1e-4);
        if (!hasOriginAtBase(objectBounds))
            object.position.y = roundToSignificantDigits(sceneBounds.groundLevel - objectBounds.min.y, 3);
    }
    scene.objects.push_back(std::move(object));
}

} // namespace

QString FileImporter::modelPatterns() {
    return makeGlobPatterns(getModelExtensions());
}

QString FileImporter::palettePatterns() {
    return makeGlobPatterns(listPaletteExtensions());
}

void FileImporter::open(const QUrl& file) {
    if (isModelFile(file.toLocalFile()))
        m_projectController.open(file.toLocalFile());
    else
        importFiles({file}, false);
}

void FileImporter::importFiles(const QList<QUrl>& urls, bool addToScene) {
    QStringList modelPaths;
    QStringList otherPaths;
    for (const QUrl& file : urls) {
        if (file.isLocalFile())
            (isModelFile(file.toLocalFile()) ? modelPaths : otherPaths) << file.toLocalFile();
        else
            m_services.notifications.showError(
                {tr("%1 is not a file on this computer").arg(file.toDisplayString()), tr("Download it first")});
    }
    if (!modelPaths.isEmpty()) {
        importModels(modelPaths, addToScene || m_look.tree()->hasMultipleUserObjects());
        // Files dropped together with a model are its textures and buffers, so a PNG is not imported as a palette.
        otherPaths.removeIf([](const QString& path) {
            return detectFileType(path) == FileType::Unknown || path.endsWith(u".png", Qt::CaseInsensitive);
        });
    }
    for (const QString& path : otherPaths)
        m_services.notifications.runReportingErrors([&] { importFile(path); });
}

void FileImporter::importFile(const QString& path) {
    checkReadable(path, limits::modelBytes);
    switch (detectFileType(path)) {
    case FileType::Project:
        return m_projectController.open(path);
    case FileType::Look: {
        Warnings warnings;
        m_services.store.edit(tr("Load look"), [&](Document& document) {
            Look look = loadLook(path, warnings);
            document.look().name.clear();
            look.name = makeUniqueName(document.looks, look.name);
            document.look() = look;
        });
        m_services.notifications.showWarnings(warnings);
        return m_services.notifications.showStatusMessage(tr("Loaded the look %1").arg(QFileInfo(path).fileName()));
    }
    case FileType::Room:
        return m_roomFiles.importFiles({QUrl::fromLocalFile(path)}, RoomFileController::Role::Any);
    case FileType::PaletteFile:
        return m_look.paletteIo()->loadFile(path);
    default:
        throw makeUnknownFileTypeError(path);
    }
}

void FileImporter::importModels(const QStringList& paths, bool addToScene) {
    const auto loadModels = [paths](const CancellationCheck& cancelled) {
        std::vector<OpenedDocument> opened;
        for (const QString& path : paths)
            opened.push_back(openDocument(path, cancelled));
        return opened;
    };
    m_services.jobQueue.enqueue(tr("Importing %1").arg(QFileInfo(paths[0]).fileName()), loadModels,
                                [=, this](const auto& models) { addModels(paths, models, addToScene); });
}

void FileImporter::addModels(const QStringList& paths, const std::vector<OpenedDocument>& models, bool addToScene) {
    DocumentStore& store = m_services.store;
    Warnings warnings;
    QStringList replacedPaths;
    for (const SceneObject& object : store.document().scene.objects)
        replacedPaths << (addToScene ? QString() : object.file);
    store.edit((addToScene ? tr("Add %1") : tr("Show %1")).arg(QFileInfo(paths[0]).fileName()),
               [&](Document& document) {
                   Scene& scene = document.scene;
                   if (!addToScene) {
                       scene = {};
                       document.edgeConstraints.clear();
                       document.look().camera.pixelsPerUnit = 0;
                   }
                   for (const OpenedDocument& model : models) {
                       SceneObject object = model.document.scene.objects[0];
                       object.clip = findDefaultClip(*object.model);
                       appendWarnings(warnings, model.warnings, object.file);
                       // Objects loaded from the same file share one Model.
                       const auto sameFile = std::ranges::find(scene.objects, object.file, &SceneObject::file);
                       if (sameFile != scene.objects.end() && sameFile->model &&
                           sameFile->model->sources == object.model->sources)
                           object.model = sameFile->model;
                       addBesideScene(scene, object, warnings);
                   }
               });
    for (const QString& path : paths + replacedPaths)
        m_services.notifications.dismissByPath(path);
    m_services.notifications.showWarnings(warnings);
    m_look.tree()->selectObjects({addToScene ? store.document().scene.objects.back().name : QString()});
    if (addToScene && m_look.viewportModel()->differsFromLook())
        m_look.viewportModel()->frameScene();
    else
        m_look.viewportModel()->resetView();
    m_look.playback()->setPlaying(true);
}

} // namespace cel
