#pragma once

#include <QString>

namespace cel {

/// The size and modification time of a file, for detecting that the file has changed.
struct FileStamp {
    QString path;
    qint64 size = -1; ///< In bytes, or -1 if the file is missing.
    /// In milliseconds since the Unix epoch.
    qint64 modificationTime = 0;

    static FileStamp fromFile(const QString& path);
    /// Whether the file's current size or modification time differs from this stamp.
    [[nodiscard]] bool isOutdated() const { return *this != fromFile(path); }
    bool operator==(const FileStamp&) const = default;
};

} // namespace cel
