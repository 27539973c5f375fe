#include "ui/project/ProjectLock.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace cel {

ProjectLock::ProjectLock(NotificationModel& notifications) : m_notifications(notifications) {
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProjectLock::checkFile);
}

void ProjectLock::acquire(const FileStamp& file) {
    const bool isSamePath = std::exchange(m_file, file).path == file.path;
    m_paused = false;
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (!isSamePath)
        m_lock.reset();
    if (!QFileInfo::exists(file.path))
        return;
    checkFile();
    if (m_lock) { // The window that held the lock may have closed.
        std::ignore = m_lock->isLocked() || m_lock->tryLock();
        return;
    }
    // The lock file is not stored beside the project, whose directory may be read-only or under version control.
    const QString directory = getAppDataDirectory(u"open"_s);
    QDir().mkpath(directory);
    const QByteArray name =
        QCryptographicHash::hash(QFileInfo(file.path).canonicalFilePath().toUtf8(), QCryptographicHash::Sha1);
    m_lock = std::make_unique<QLockFile>(directory + u'/' + QString::fromLatin1(name.toHex()));
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError)
        m_notifications.showWarnings(
            {{tr("the project is open in another window too"),
              tr("The one that saves second asks for a new name, so neither's work is lost"), file.path}});
}

bool ProjectLock::isModifiedExternally() const {
    return QFileInfo::exists(m_file.path) && m_file.isOutdated();
}

void ProjectLock::checkFile() {
    if (QFileInfo::exists(m_file.path) && m_watcher.files().isEmpty()) // The watcher drops a replaced file.
        m_watcher.addPath(m_file.path);
    if (!m_paused && isModifiedExternally())
        m_notifications.showWarnings(
            {{tr("another program has changed the file"),
              tr("Open it again to see that. Saving this window asks for a new name"), m_file.path}});
}

QString getAppDataDirectory(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u'/' + name;
}

} // namespace cel
