#pragma once

#include "core/base/Files.h"

#include <QLockFile>

#include <map>

namespace cel {

/// The writes and removals of one transaction that lie in one directory or below it.
struct DirectoryChanges {
    std::vector<OutputFile> writes;
    QStringList removals;
};

/// Excludes other transactions, of any process, from a directory. The constructor blocks until the lock is free, and
/// then rolls back a transaction that a crash has interrupted there.
class DirectoryLock {
public:
    explicit DirectoryLock(const QString& directory);

private:
    QLockFile m_lockFile;
};

/// Applies all `changes`, which are keyed by absolute directory path, or none of them. The caller must hold a
/// DirectoryLock on each directory. A journal there lets the next lock roll back a transaction whose process was killed
/// between two renames.
void commitTransaction(const std::map<QString, DirectoryChanges>& changes);

/// Returns the SHA-1 of a file's content in hexadecimal. CRLF in text counts as LF, since Git converts line endings.
QString hashContent(QByteArray bytes);

/// Whether `name` is a relative path that does not leave its directory.
bool isConfinedPath(const QString& name);

} // namespace cel
