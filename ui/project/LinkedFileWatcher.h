#pragma once

#include "ui/look/viewport/ViewportModel.h"
#include "ui/services/Services.h"

#include <QFileSystemWatcher>

namespace cel {

/// Reloads the document's models, textures, linked palettes and linked images when another program writes them. A
/// reload adds no undo step: every state on the undo stack receives the new content.
class LinkedFileWatcher : public QObject {
    Q_OBJECT

public:
    LinkedFileWatcher(Services& services, ViewportModel& viewportModel);

private:
    using Stamps = std::vector<FileStamp>;

    [[nodiscard]] QStringList listLookImagePaths() const;
    void syncWithDocument();
    void checkFiles();
    /// Stores `stamps` under `name`. Returns true if they differ from the stored stamps and the first file exists.
    bool updateStamps(const QString& name, const Stamps& stamps);
    /// Queues a job that calls `load`, and passes its result to `apply` on the GUI thread. If `apply` returns true, the
    /// status line reports that `path` was reloaded.
    void enqueueReload(const QString& path, const auto& load, const auto& apply);
    void checkModel(const SceneObject& object);
    void checkPalette(const QString& path);
    void checkSpriteImage(const ImageSource& source);
    void checkRoomImage(const ImageSource& source);
    /// Returns true if the files of `source` changed since the last call for `consumer`. Warns if the image was
    /// deleted.
    bool hasImageChanged(const QString& consumer, const ImageSource& source);
    void storeStamps(const QString& consumer, const ImageSource& source, const Stamps& stamps);

    DocumentStore& m_store;
    ViewportModel& m_viewportModel;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
    QSet<QString> m_paths;
    QHash<QString, Stamps> m_lastStamps;
    /// Stamp keys of room images that were not applied; retried when a room's size changes.
    QSet<QString> m_rejectedRoomKeys;
    QList<QSize> m_roomSizes;
    QHash<QString, QStringList> m_companionPaths; ///< All files of a sheet (image and JSON), by linked path.
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer; ///< Waits for the other program to finish writing.
};

} // namespace cel
