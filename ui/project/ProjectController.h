#pragma once

#include "core/io/project/Autosave.h"
#include "ui/look/LookContext.h"
#include "ui/project/ProjectLock.h"

#include <QUrl>

#include <future>

namespace cel {

/// Implements New, Open, Save and the recent files. An action that would discard unsaved changes is held pending until
/// the user confirms.
class ProjectController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY recentFilesChanged)
    /// Base name that save dialogs propose, without a suffix.
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)

public:
    ProjectController(Services& services, LookContext& look);

    [[nodiscard]] QString title() const;
    [[nodiscard]] bool modified() const { return m_recovered || m_store.document() != m_savedDocument; }
    /// True once the user has confirmed closing the window, after which no autosave is needed.
    [[nodiscard]] bool isClosing() const { return m_closing; }
    /// Returns the current camera, paused frame and workspace, which are saved with the project.
    [[nodiscard]] EditorSession captureSession() const;
    [[nodiscard]] Autosave::Origin origin() const { return {title(), m_source, m_savesToSource}; }
    [[nodiscard]] static QStringList recentFiles();
    /// Returns the directory in which file dialogs start.
    [[nodiscard]] QString getDefaultDirectory() const;
    [[nodiscard]] QString suggestedName() const;

    Q_INVOKABLE void newProject();
    /// Opens the project file `path`, or a model file as a new project.
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void openSample();
    /// Opens the autosaved document `opened` as modified, then calls `onRestored`.
    void restoreAutosave(const OpenedDocument& opened, const Autosave::Origin& origin,
                         const std::function<void()>& onRestored);
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs(const QUrl& file);
    /// Returns true if the window can close now. Otherwise emits closeConfirmed() later, if the user agrees.
    Q_INVOKABLE bool requestClose();

    /// Answers saveConfirmationRequested() by running the pending action without saving. save() is the answer that
    /// saves first.
    Q_INVOKABLE void runPendingAction();
    /// Answers saveConfirmationRequested() by dropping the pending action.
    Q_INVOKABLE void cancelPendingAction() { m_pendingAction = {}; }

signals:
    void changed();
    void saved();
    void recentFilesChanged();
    void saveConfirmationRequested();
    void savePathRequested();
    void closeConfirmed();

private:
    struct PendingSave {
        Document document;
        QString path;
        std::future<void> future;
    };

    /// Runs `action` now if the document is unmodified. Otherwise holds `action` and emits saveConfirmationRequested().
    void runAfterConfirmation(std::function<void()> action);
    void setDocument(const OpenedDocument& opened, const FileStamp& source, bool savesToSource, bool recovered = false);
    void saveTo(const QString& path);
    /// Blocks until the pending save, if any, has finished, and handles its result.
    void finishSaving();
    void addRecentFile(const QString& path);

    DocumentStore& m_store;
    ViewportModel& m_viewportModel;
    ClipPlayback& m_playback;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
    Document m_savedDocument;
    FileStamp m_source; ///< The document's source file, stamped when last read or written.
    ProjectLock m_lock{m_notifications};
    bool m_recovered = false;
    bool m_savesToSource = false; ///< False for a model file or the sample project.
    bool m_closing = false;
    std::function<void()> m_pendingAction;
    int m_saveCount = 0;
    PendingSave m_pendingSave; ///< The future's destructor blocks, so closing the studio waits for the save.
};

} // namespace cel
