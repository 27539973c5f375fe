#pragma once

#include <QByteArray>
#include <QDir>
#include <QString>

#include <vector>

namespace cel {

/// Returns the size in bytes of the file at `path`. Throws unless it is a readable regular file of at most `maxBytes`.
qint64 checkReadable(const QString& path, qint64 maxBytes);

/// Returns the content of the file at `path`. Throws as checkReadable() does, and on a read error.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// Decodes `bytes` in the encoding that their byte-order mark names, or else as UTF-8.
QString decodeText(const QByteArray& bytes);

/// The destination path and the content of a file to write.
struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Writes every file to a temporary path beside its destination, then renames them in order. If a write or rename
/// fails, all destinations stay unchanged. Missing directories are created, and removed again on failure.
void writeFiles(const std::vector<OutputFile>& files);

/// Returns `path` as an absolute path without symbolic links. The file need not exist.
QString getCanonicalPath(const QString& path);
/// Returns the final target of the symbolic link `path`, or `path` itself if it is not a link.
QString resolveSymlinks(const QString& path);
/// Returns the relative path by which a file in `directory` refers to `file`. A leading ".." is relative to the
/// canonical path of `directory`, not to a symbolic link to it.
QString toStoredPath(const QDir& directory, const QString& file);
/// Returns the absolute path for `stored`. It is the inverse of toStoredPath().
QString resolveStoredPath(const QDir& directory, QString stored);

/// Converts `name` to a file name that is valid on every operating system.
QString sanitizeFileName(const QString& name);

} // namespace cel
