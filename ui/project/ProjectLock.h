#pragma once

#include "core/base/FileStamp.h"
#include "ui/services/NotificationModel.h"

#include <QFileSystemWatcher>
#include <QLockFile>

namespace cel {

/// Holds a lock file for the open project. Warns if another window has the project open, or another program modifies
/// the file.
class ProjectLock : public QObject {
    Q_OBJECT

public:
    explicit ProjectLock(NotificationModel& notifications);

    /// Locks and watches `file`, stamped when it was read or written. An empty path releases the lock.
    void acquire(const FileStamp& file);
    /// Suppresses modification warnings until acquire() or resume(), while the studio itself writes the file.
    void pause() { m_paused = true; }
    void resume() { m_paused = false; }

    /// Returns true if the file exists and no longer matches its stamp.
    [[nodiscard]] bool isModifiedExternally() const;

private:
    void checkFile();

    NotificationModel& m_notifications;
    FileStamp m_file;
    bool m_paused = false;
    QFileSystemWatcher m_watcher;
    std::unique_ptr<QLockFile> m_lock;
};

/// Returns the path of the subdirectory `name` in the application's local data directory.
QString getAppDataDirectory(const QString& name);

} // namespace cel
