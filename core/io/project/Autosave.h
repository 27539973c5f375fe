#pragma once

#include "core/base/FileStamp.h"
#include "core/io/project/ProjectFile.h"

#include <QDateTime>
#include <QLockFile>

namespace cel {

/// A copy of unsaved work, in a directory that one studio process locks. If that process crashes, another can recover
/// it.
class Autosave {
public:
    /// The source of the autosaved document.
    struct Origin {
        QString title;
        FileStamp file; ///< The file's stamp when it was last opened or saved.
        /// Whether Save writes to `file`.
        bool isSaveTarget = false;
    };

    /// Creates an autosave with a unique name under `root`. Nothing is written until write().
    explicit Autosave(const QString& root);
    /// Returns the autosaves under `root` that no process has locked, newest first. Each is locked until it is
    /// destroyed.
    static std::vector<std::shared_ptr<Autosave>> findAbandoned(const QString& root);

    /// Locks the directory and writes the project. Throws Error on failure.
    void write(const Document& document, const EditorSession& session, const Origin& origin);
    /// Deletes the files and releases the lock. Does nothing if the lock is not held.
    void remove();

    /// The path of the autosaved project file, for openDocument().
    [[nodiscard]] QString path() const;
    [[nodiscard]] QDateTime time() const;
    [[nodiscard]] Origin origin() const;

private:
    Autosave(const QString& root, const QString& name);

    QString m_directory;
    QLockFile m_lock;
};

} // namespace cel
