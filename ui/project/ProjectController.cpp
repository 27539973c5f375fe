#include "ui/project/ProjectController.h"

#include "core/base/Files.h"
#include "core/base/TextFormatting.h"
#include "core/io/project/ProjectFile.h"
#include "core/scene/ScenePalette.h"
#include "ui/services/AsyncDestroy.h"
#include "ui/services/SavePath.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>

namespace cel {
namespace {

/// Returns true if saving `document` would block the GUI thread noticeably.
bool isLarge(const Document& document) {
    constexpr qint64 fileCostInPixels = 20'000;
    constexpr qint64 maxSynchronousCost = 4'000'000; // In pixels.
    const auto getPixelCount = [](QSize size) { return qint64(size.width()) * size.height(); };
    qint64 cost = 0;
    for (const Sprite& sprite : document.sprites)
        cost += sprite.frameCount() * (getPixelCount(sprite.frameSize()) + fileCostInPixels);
    for (const Room& room : document.rooms)
        cost += getPixelCount(room.size()) * (1 + std::ssize(room.regions));
    return cost > maxSynchronousCost;
}

} // namespace

ProjectController::ProjectController(Services& services, LookContext& look)
    : m_store(services.store), m_viewportModel(*look.viewportModel()), m_playback(*look.playback()),
      m_jobQueue(services.jobQueue), m_notifications(services.notifications), m_savedDocument(m_store.document()) {
    connect(&m_store, &DocumentStore::changed, this, &ProjectController::changed);
    connect(&m_store, &DocumentStore::allStatesChanged, this, [this](const std::function<void(Document&)>& change) {
        change(m_savedDocument);
        if (m_pendingSave.future.valid())
            change(m_pendingSave.document);
    });
}

QString ProjectController::title() const {
    if (m_savesToSource)
        return QFileInfo(m_source.path).fileName();
    const bool isSample = std::ranges::any_of(m_store.document().scene.objects,
                                              [](const SceneObject& object) { return object.file.startsWith(u':'); });
    return isSample ? tr("Sample") : tr("Untitled");
}

QStringList ProjectController::recentFiles() {
    return QSettings().value("recent").toStringList();
}

QString ProjectController::getDefaultDirectory() const {
    const bool hasSourceFile = !m_source.path.isEmpty() && m_source.path != sampleProjectPath;
    const QFileInfo file(hasSourceFile ? m_source.path : recentFiles().value(0));
    return !file.filePath().isEmpty() && file.dir().exists() ? file.absolutePath() : QDir::homePath();
}

QString ProjectController::suggestedName() const {
    const std::vector<SceneObject>& objects = m_store.document().scene.objects;
    if (m_savesToSource)
        return QFileInfo(m_source.path).completeBaseName();
    return sanitizeFileName(objects.empty() ? QString() : objects.back().name);
}

void ProjectController::runAfterConfirmation(std::function<void()> action) {
    finishSaving();
    m_store.interruptUndoGroup();
    if (!modified())
        return action();
    m_pendingAction = std::move(action);
    emit saveConfirmationRequested();
}

void ProjectController::runPendingAction() {
    if (const std::function<void()> action = std::exchange(m_pendingAction, {}))
        action();
}

void ProjectController::setDocument(const OpenedDocument& opened, const FileStamp& source, bool savesToSource,
                                    bool recovered) {
    finishSaving();
    Document document = opened.document;
    for (Look& look : document.looks)
        deriveScenePalette(look, document.scene);
    destroyAsync(std::exchange(m_savedDocument, document));
    m_source = source;
    m_savesToSource = savesToSource;
    m_recovered = recovered;
    m_notifications.clear();
    m_store.reset(std::move(document));
    m_notifications.showWarnings(opened.warnings);
    m_lock.acquire(savesToSource ? source : FileStamp());
    m_viewportModel.setView(opened.session.cameraOverride);
    if (recovered || (!source.path.isEmpty() && source.path != sampleProjectPath))
        emit m_store.workspaceRequested(opened.session.workspace);
    if (opened.session.pausedFrame)
        m_playback.seek(*opened.session.pausedFrame);
    if (!opened.missingModelErrors.empty()) {
        Diagnostic error = opened.missingModelErrors.front();
        error.remedy = tr("Select its object, and press Relink on the Selection tab");
        if (opened.missingModelErrors.size() > 1)
            error.cause += tr(", and %1 more models cannot be read either").arg(opened.missingModelErrors.size() - 1);
        m_notifications.showError(error);
    }
}

void ProjectController::newProject() {
    runAfterConfirmation([this] {
        m_jobQueue.cancelProjectJobs();
        setDocument({}, {}, false);
    });
}

void ProjectController::openSample() {
    open(sampleProjectPath);
}

void ProjectController::open(const QString& path) {
    // Confirmation is requested after loading, so that it covers edits made meanwhile and is skipped for an invalid
    // file.
    m_jobQueue.enqueue(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path](const CancellationCheck& cancelled) { return openDocument(path, cancelled); },
        [this, source = FileStamp::fromFile(QFileInfo(path).absoluteFilePath())](OpenedDocument opened) {
            if (!isProjectFile(source.path)) {
                SceneObject& object = opened.document.scene.objects[0];
                object.clip = findDefaultClip(*object.model);
            }
            runAfterConfirmation([this, source, opened] {
                const bool isSample = source.path == sampleProjectPath;
                const bool savesToSource = isProjectFile(source.path) && !isSample;
                // If the confirmation has saved over this file, it is loaded again.
                if (savesToSource && source.isOutdated() && !modified())
                    return open(source.path);
                setDocument(opened, source, savesToSource);
                if (!isSample)
                    addRecentFile(source.path);
            });
        });
}

void ProjectController::restoreAutosave(const OpenedDocument& opened, const Autosave::Origin& origin,
                                        const std::function<void()>& onRestored) {
    runAfterConfirmation([=, this] {
        setDocument(opened, origin.file, origin.isSaveTarget, true);
        m_notifications.showStatusMessage(tr("Recovered %1. Save it to keep it").arg(origin.title));
        onRestored();
    });
}

EditorSession ProjectController::captureSession() const {
    const bool paused = m_playback.canPlay() && !m_playback.playing();
    return {m_viewportModel.documentRequest().cameraOverride, paused ? std::optional(m_playback.frame()) : std::nullopt,
            m_store.workspace};
}

void ProjectController::save() {
    finishSaving();
    if (m_lock.isModifiedExternally())
        m_notifications.showError({tr("another program has changed the file"),
                                   tr("Save under a new name, or pick it again to replace it"), m_source.path});
    if (m_savesToSource && !m_lock.isModifiedExternally())
        saveTo(m_source.path);
    else
        emit savePathRequested();
}

void ProjectController::saveAs(const QUrl& file) {
    if (!m_notifications.runReportingErrors([&] { saveTo(resolveSavePath(file, projectSuffix)); }))
        cancelPendingAction();
}

void ProjectController::saveTo(const QString& path) {
    finishSaving();
    m_store.interruptUndoGroup();
    m_lock.pause();
    const auto task = [this, document = m_store.document(), path, session = captureSession(),
                       saveIndex = ++m_saveCount] {
        const auto completionGuard = qScopeGuard([&] {
            QMetaObject::invokeMethod(this, [this, saveIndex] {
                if (saveIndex == m_saveCount)
                    finishSaving();
            });
        });
        saveProject(document, path, session);
    };
    m_pendingSave = {m_store.document(), path, std::async(std::launch::async, task)};
    // With a pending action the save is synchronous, because the action would discard edits made during the save.
    if (isLarge(m_pendingSave.document) && !m_pendingAction)
        m_notifications.showStatusMessage(tr("Saving %1…").arg(QDir::toNativeSeparators(path)));
    else
        finishSaving();
}

void ProjectController::finishSaving() {
    if (!m_pendingSave.future.valid())
        return;
    PendingSave completedSave = std::exchange(m_pendingSave, {});
    const QString& path = completedSave.path;
    if (const Result<void> result = tryInvoke([&] { completedSave.future.get(); }); !result) {
        const Diagnostic& error = result.error();
        const QString filePrefix = error.file == path ? QString() : QFileInfo(error.file).fileName() + u": "_s;
        m_notifications.showError(
            {tr("nothing was saved, and your work is still here. %1").arg(filePrefix + capitalize(error.cause)),
             error.remedy, path});
        m_notifications.showStatusMessage({});
        m_lock.resume();
        return cancelPendingAction();
    }
    m_savedDocument = completedSave.document;
    m_recovered = false;
    m_source = FileStamp::fromFile(path);
    m_notifications.dismissByPath(path);
    m_lock.acquire(m_source);
    m_savesToSource = true;
    addRecentFile(path);
    m_notifications.showStatusMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    emit changed();
    emit saved();
    runPendingAction(); // No unsaved changes remain.
}

bool ProjectController::requestClose() {
    finishSaving();
    if (m_closing || !modified())
        return true;
    runAfterConfirmation([this] {
        m_closing = true;
        emit closeConfirmed();
    });
    return false;
}

void ProjectController::addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    QSettings().setValue("recent", QStringList{path} + paths.mid(0, 9));
    emit recentFilesChanged();
}

} // namespace cel
