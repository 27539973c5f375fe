#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextStream>

#include <filesystem>

namespace cel {

QString getCanonicalPath(const QString& path) {
    std::error_code error;
    const auto canonical = std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return error ? path : QDir::cleanPath(QFileInfo(canonical).filePath());
}

qint64 checkReadable(const QString& path, qint64 maxBytes) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Error({u"there is no such file"_s, u"Check the path"_s, path});
    if (!info.isFile())
        throw Error({u"this is not a regular file"_s, u"Name a file, not a directory or a device"_s, path});
    if (!info.isReadable())
        throw Error({u"the file may not be read"_s, u"Check its permissions"_s, path});
    if (info.size() > maxBytes)
        throw Error({u"the file is larger than the limit of %1"_s.arg(QLocale::c().formattedDataSize(maxBytes, 0)),
                     u"Use a smaller file"_s, path});
    return info.size();
}

QByteArray readFile(const QString& path, qint64 maxBytes) {
    checkReadable(path, maxBytes);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw Error({u"the file cannot be read (%1)"_s.arg(file.errorString()), {}, path});
    return bytes;
}

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll();
}

QString resolveSymlinks(const QString& path) {
    constexpr int maxLinkCount = 40; // Links may form a cycle.
    QFileInfo file(path);
    for (int linkCount = 0; file.isSymbolicLink() && linkCount < maxLinkCount; ++linkCount)
        file.setFile(file.symLinkTarget());
    return file.filePath();
}

QString toStoredPath(const QDir& directory, const QString& file) {
    QString relativePath = directory.relativeFilePath(file);
    if (!relativePath.startsWith(u"..") || getCanonicalPath(directory.path()) == directory.absolutePath())
        return relativePath;
    return QDir(getCanonicalPath(directory.path())).relativeFilePath(getCanonicalPath(file));
}

QString resolveStoredPath(const QDir& directory, QString stored) {
    stored.replace(u'\\', u'/');
    const bool leavesDirectory = stored.startsWith(u"..") && !directory.path().startsWith(u':');
    return QDir::cleanPath(
        (leavesDirectory ? QDir(getCanonicalPath(directory.path())) : directory).absoluteFilePath(stored));
}

QString sanitizeFileName(const QString& name) {
    static const QRegularExpression unsafeCharacters(uR"([^\p{L}\p{M}\p{N}_]+)"_s);
    static const QRegularExpression windowsDevice(uR"(^(con|prn|aux|nul|com\d|lpt\d)$)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr int maxLength = 60; // At 4 bytes per character, the name and a suffix fit in 255 bytes.
    const QString sanitized = name.left(maxLength).split(unsafeCharacters, Qt::SkipEmptyParts).join(u'-');
    if (sanitized.isEmpty())
        return u"untitled"_s;
    return windowsDevice.match(sanitized).hasMatch() ? sanitized + u'_' : sanitized;
}

} // namespace cel
