#include "core/io/project/Autosave.h"

#include "core/base/JsonFile.h"
#include "core/io/assets/Assets.h"

#include <QUuid>

namespace cel {

Autosave::Autosave(const QString& root) : Autosave(root, QUuid::createUuid().toString(QUuid::Id128)) {}

Autosave::Autosave(const QString& root, const QString& name)
    : m_directory(root + u'/' + name), m_lock(m_directory + u".lock") {
    m_lock.setStaleLockTime(0); // The lock becomes stale only when its process ends.
}

std::vector<std::shared_ptr<Autosave>> Autosave::findAbandoned(const QString& root) {
    std::vector<std::shared_ptr<Autosave>> abandoned;
    for (const QString& name : QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const std::shared_ptr<Autosave> autosave(new Autosave(root, name));
        if (!autosave->m_lock.tryLock())
            continue;
        if (QFileInfo::exists(autosave->path()))
            abandoned.push_back(autosave);
        else
            autosave->remove();
    }
    std::ranges::sort(abandoned, std::greater(), &Autosave::time);
    return abandoned;
}

void Autosave::write(const Document& document, const EditorSession& session, const Origin& origin) {
    QDir().mkpath(QFileInfo(m_directory).path());
    if (!m_lock.isLocked() && !m_lock.tryLock())
        throw Error({u"the directory is not writable"_s, u"Free space on its disk, or check its permissions"_s,
                     QFileInfo(m_directory).path()});
    // A recovered project must not depend on this directory.
    AssetWriter assets(path(), AssetWriter::BuiltInPolicy::Linked);
    const Json project = projectToJson(document, session, assets);
    std::vector<OutputFile> files = assets.encodeNewFiles();
    files.push_back({m_directory + u"/origin.json", formatJson({{"title", origin.title},
                                                                {"file", origin.file.path},
                                                                {"size", origin.file.size},
                                                                {"time", origin.file.modificationTime},
                                                                {"savesThere", origin.isSaveTarget}})});
    files.push_back({path(), formatJson(project)});
    writeFiles(files);
    for (const QString& unusedPath : assets.listUnusedFiles())
        QFile::remove(unusedPath);
}

void Autosave::remove() {
    if (!m_lock.isLocked())
        return;
    QFile::remove(path()); // Removed first, so that a partly deleted autosave is never offered for recovery.
    QDir(m_directory).removeRecursively();
    m_lock.unlock();
}

QString Autosave::path() const {
    return m_directory + u"/work" + projectSuffix;
}

QDateTime Autosave::time() const {
    return QFileInfo(path()).lastModified();
}

Autosave::Origin Autosave::origin() const {
    const auto readOrigin = [&] {
        const Json json = loadJson(m_directory + u"/origin.json");
        const FileStamp file{asText(json.at("file")), json.at("size"), json.at("time")};
        return Origin{asText(json.at("title")), file, asBool(json.at("savesThere"))};
    };
    return tryInvoke(readOrigin).value_or(Origin{u"Untitled"_s});
}

} // namespace cel
