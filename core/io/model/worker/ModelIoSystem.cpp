#include "core/io/model/worker/ModelIoSystem.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QUrl>
#include <assimp/MemoryIOWrapper.h>

namespace cel {
namespace {

/// Resolves the path `segments` under `directory` case-insensitively. Returns an empty string unless that is a file.
QString resolveCaseInsensitively(QDir directory, const QStringList& segments) {
    for (const QString& segment : segments) {
        const QStringList entries = directory.exists(segment) ? QStringList{segment} : directory.entryList();
        const qsizetype match = entries.indexOf(segment, 0, Qt::CaseInsensitive);
        if (match < 0)
            return {};
        directory.setPath(directory.filePath(entries[match]));
    }
    return QFileInfo(directory.path()).isFile() ? directory.path() : QString();
}

/// Returns the part of `reference` that is equal in all spellings that Assimp tries for it.
QString normalizeFileName(const QString& reference) {
    return QUrl::fromPercentEncoding(reference.toUtf8()).replace(u'\\', u'/').section(u'/', -1).trimmed();
}

QString searchForFile(const QDir& directory, const QString& reference) {
    for (QString name : {reference, QUrl::fromPercentEncoding(reference.toUtf8())}) {
        name.replace(u'\\', u'/').remove(u'"');
        if (QFileInfo(directory.filePath(name)).isFile())
            return directory.filePath(name);
        // Tries successively shorter suffixes of the path, down to the file name; then the file name in "textures/".
        const QStringList segments = name.split(u'/', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < segments.size(); ++first)
            if (QString foundPath = resolveCaseInsensitively(directory, segments.mid(first)); !foundPath.isEmpty())
                return foundPath;
        const QStringList textureSegments{u"textures"_s, segments.value(segments.size() - 1)};
        if (QString foundPath = resolveCaseInsensitively(directory, textureSegments); !foundPath.isEmpty())
            return foundPath;
    }
    return {};
}

} // namespace

std::vector<FileStamp>& getReferencedFiles() {
    static std::vector<FileStamp> files;
    return files;
}

QString findReferencedFile(const QDir& directory, const QString& reference) {
    QString foundPath = searchForFile(directory, reference);
    const QString siblingPath = directory.filePath(QString(reference).replace(u'\\', u'/').section(u'/', -1));
    if (const FileStamp stamp = FileStamp::fromFile(foundPath.isEmpty() ? siblingPath : foundPath);
        !std::ranges::contains(getReferencedFiles(), stamp))
        getReferencedFiles().push_back(stamp);
    return foundPath;
}

ModelIoSystem::ModelIoSystem(const QString& path, QByteArray bytes)
    : m_directory(QFileInfo(path).dir()), m_mainFileName(QFileInfo(path).fileName()) {
    m_contents.insert(m_mainFileName,
                      path.endsWith(u".obj", Qt::CaseInsensitive) ? normalizeObjText(bytes) : std::move(bytes));
}

bool ModelIoSystem::Exists(const char* name) const {
    return m_contents.contains(QString::fromUtf8(name)) ||
           !findReferencedFile(m_directory, QString::fromUtf8(name)).isEmpty();
}

void ModelIoSystem::removeReplacedReferences(const QString& openedReference) {
    // Assimp falls back to NAME.mtl for a missing library of NAME.obj. That replaces nothing if the OBJ lists it too.
    const QString fallbackName = m_mainFileName.chopped(3) + u"mtl";
    if (openedReference == fallbackName && !m_contents[m_mainFileName].contains("mtllib " + fallbackName.toUtf8()))
        m_missingFiles.clear();
    m_missingFiles.removeIf(
        [&](const QString& missing) { return normalizeFileName(missing) == normalizeFileName(openedReference); });
}

Assimp::IOStream* ModelIoSystem::Open(const char* name, const char* /*mode*/) {
    const QString reference = QString::fromUtf8(name);
    if (!m_contents.contains(reference)) {
        const QString path = findReferencedFile(m_directory, reference);
        const Result<QByteArray> bytes = tryInvoke([&] { return readFile(path, limits::modelBytes); });
        if (!bytes) {
            m_missingFiles << reference;
            return nullptr;
        }
        removeReplacedReferences(reference);
        const bool isLibrary = path.endsWith(u".mtl", Qt::CaseInsensitive);
        m_contents.insert(reference, isLibrary ? normalizeObjText(*bytes) : *bytes);
        if (isLibrary)
            m_mtlDetails.addLibrary(m_contents[reference]);
    }
    const QByteArray& bytes = m_contents[reference];
    return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(bytes.constData()), bytes.size());
}

void ModelIoSystem::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace cel
