#include "core/base/FileTransaction.h"

#include "core/base/JsonFile.h"
#include "core/base/Parallel.h"
#include "core/base/Platform.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

#include <filesystem>
#include <ranges>

namespace cel {
namespace {

namespace fs = std::filesystem;

constexpr QLatin1StringView journalName(".celsmith-journal");
constexpr QLatin1StringView temporarySuffix(".celsmith-part");

/// The replacement, creation or removal of one file.
struct Operation {
    QString directory; ///< The directory of the operation's journal. Empty if it has no journal.
    QString path;
    const QByteArray* bytes = nullptr; ///< Null for a removal.
    QString hash;                      ///< The hash of `bytes`. Empty for a removal.
    QString destination;               ///< `path` with symbolic links resolved.
    QString stagedPath;                ///< Holds `bytes` until it is renamed.
    QString backupPath;                ///< Holds the previous file. Empty if there is none.
};

fs::path toNativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

Error makeWriteError(const QString& path, const QString& reason) {
    return Error({u"the file cannot be written (%1)"_s.arg(reason),
                  u"Choose a directory that is writable and has free space"_s, path});
}

/// Returns the identifier of the lock and the temporary files of `directory`. It is the same for all paths to it.
QString hashDirectory(const QString& directory) {
    return hashContent(getCanonicalPath(directory).toUtf8()).left(12);
}

QString makeTemporaryPath(const QString& destination, const QString& prefix) {
    const QString randomName = QString::number(QRandomGenerator::global()->generate64(), 36);
    return QFileInfo(destination).dir().filePath(u'.' + prefix + randomName + temporarySuffix);
}

/// Removes the temporary files that a killed process has left in `directory`: those with `prefix`, whose lock the
/// caller holds, and those without a prefix that are too old to belong to a running process.
void removeAbandonedFiles(const QString& directory, const QString& prefix) {
    constexpr int maxAgeSeconds = 3600;
    const QStringList filters{u".*"_s + temporarySuffix};
    for (const QFileInfo& file : QDir(directory).entryInfoList(filters, QDir::Files | QDir::Hidden, QDir::NoSort)) {
        const bool hasPrefix = file.fileName().contains(u'_');
        if (hasPrefix ? !prefix.isEmpty() && file.fileName().startsWith(u'.' + prefix)
                      : file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > maxAgeSeconds)
            QFile::remove(file.filePath());
    }
}

/// Retries for about two seconds, because a virus scanner on Windows briefly locks each new file.
void renameWithRetries(const QString& source, const QString& target, const QString& reportedPath) {
    using namespace std::chrono_literals;
    for (auto delay = 10ms;; delay *= 2) {
        std::error_code error;
        fs::rename(toNativePath(source), toNativePath(target), error); // QFile::rename() would not replace a file.
        if (!error)
            return;
        if (delay > 2s)
            throw makeWriteError(reportedPath, QString::fromLocal8Bit(error.message()));
        QThread::sleep(delay);
    }
}

/// Writes `bytes` to the new file `path` and flushes it to disk. Errors name `reportedPath`.
void writeDurably(const QString& path, const QByteArray& bytes, const QString& reportedPath) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        throw makeWriteError(reportedPath, file.errorString());
    // A write that fills the disk returns a short count. Only the following write fails with the reason.
    for (qint64 offset = 0, written = 1; offset < bytes.size(); offset += written)
        if (written = file.write(bytes.constData() + offset, bytes.size() - offset); written <= 0)
            throw makeWriteError(reportedPath, file.errorString());
    if (!platform::flushToDisk(file))
        throw makeWriteError(reportedPath, qt_error_string());
}

/// Returns the "version" in `header`, the start of one of Celsmith's JSON files, or 0 for any other file.
int readFormatVersion(const QByteArray& header) {
    static const QRegularExpression format(uR"("format"\s*:\s*"celsmith\.)"_s);
    static const QRegularExpression version(uR"("version"\s*:\s*(\d{1,9}))"_s);
    const QString text = decodeText(header);
    return text.contains(format) ? version.match(text).captured(1).toInt() : 0;
}

void checkReplaceable(const Operation& operation) {
    const QFileInfo previous(operation.destination);
    if (previous.exists() && !(previous.isFile() && previous.isWritable()))
        throw makeWriteError(operation.path,
                             previous.isFile() ? u"it is read-only"_s : u"a directory or a device has its name"_s);
    constexpr qint64 headerSize = 512;
    QFile file(operation.path);
    if (const int version = operation.bytes->startsWith('{') ? readFormatVersion(operation.bytes->left(headerSize)) : 0;
        version > 0 && file.open(QIODevice::ReadOnly) && readFormatVersion(file.read(headerSize)) > version)
        throw Error({u"the file is from a newer Celsmith, and overwriting it would lose data"_s,
                     u"Choose another name, or update Celsmith"_s, operation.path});
}

/// Writes the staged file and the backup, neither of which changes the destination.
void stageOperation(const Operation& operation) {
    if (!operation.bytes)
        return;
    checkReplaceable(operation);
    writeDurably(operation.stagedPath, *operation.bytes, operation.path);
    if (QFileInfo::exists(operation.destination))
        QFile::setPermissions(operation.stagedPath, QFile::permissions(operation.destination));
    if (operation.backupPath.isEmpty())
        return;
    std::error_code error;
    fs::create_hard_link(toNativePath(operation.destination), toNativePath(operation.backupPath), error);
    if (error) // FAT and some network file systems have no hard links.
        fs::copy_file(toNativePath(operation.destination), toNativePath(operation.backupPath), error);
    if (error)
        throw makeWriteError(operation.path, QString::fromLocal8Bit(error.message()));
}

/// Undoes `operation` if it has been applied and its file has not changed since. It is idempotent.
void rollBackOperation(const Operation& operation) {
    const bool applied = QFileInfo(operation.destination).isFile()
                             ? hashContent(readFile(operation.destination, limits::modelBytes)) == operation.hash
                             : operation.hash.isEmpty();
    if (applied && operation.backupPath.isEmpty())
        QFile::remove(operation.destination);
    else if (applied && QFileInfo::exists(operation.backupPath))
        renameWithRetries(operation.backupPath, operation.destination, operation.path);
}

void writeJournals(const std::vector<Operation>& operations) {
    std::map<QString, Json> journals;
    for (const Operation& operation : operations)
        if (!operation.directory.isEmpty())
            journals[operation.directory].push_back(
                {{"name", QDir(operation.directory).relativeFilePath(operation.path)},
                 {"hash", operation.hash},
                 {"backup", QFileInfo(operation.backupPath).fileName()}});
    for (const auto& [directory, journal] : journals)
        writeDurably(QDir(directory).filePath(journalName), formatJson(journal), directory);
}

std::vector<Operation> readJournal(const QDir& directory) {
    std::vector<Operation> operations;
    readItems(loadJson(directory.filePath(journalName)), [&](const Json& entry) {
        const QString name = asText(entry.at("name"));
        const QString backupName = asText(entry.at("backup"));
        Operation operation{.path = directory.filePath(name), .hash = asText(entry.at("hash"))};
        operation.destination = backupName.isEmpty() ? operation.path : resolveSymlinks(operation.path);
        if (!backupName.isEmpty())
            operation.backupPath = QFileInfo(operation.destination).dir().filePath(QFileInfo(backupName).fileName());
        if (isConfinedPath(name) && (backupName.isEmpty() || backupName.endsWith(temporarySuffix)))
            operations.push_back(operation);
    });
    return operations;
}

/// Creates the parent directory of `path`, and prepends those that were missing to `created`, deepest first.
void createParentDirectory(const QString& path, QStringList& created) {
    const QString directory = QFileInfo(path).absolutePath();
    QStringList missing;
    for (QString parent = directory; !QFileInfo::exists(parent) && !missing.contains(parent);
         parent = QFileInfo(parent).path())
        missing << parent;
    created = missing + created;
    std::error_code error;
    fs::create_directories(toNativePath(directory), error);
    if (error)
        throw makeWriteError(path, u"its directory cannot be created: "_s + QString::fromLocal8Bit(error.message()));
}

/// Creates the directories of `operations`, and fills in their hashes and their other paths.
void prepareOperations(std::vector<Operation>& operations, QStringList& createdDirectories) {
    std::map<QString, QString> prefixes{{}};
    QSet<QString> visited;
    for (Operation& operation : operations) {
        if (!prefixes.contains(operation.directory))
            prefixes[operation.directory] = hashDirectory(operation.directory) + u'_';
        const QString& prefix = prefixes[operation.directory];
        if (const QString parent = QFileInfo(operation.path).absolutePath(); !visited.contains(parent)) {
            visited << parent;
            createParentDirectory(operation.path, createdDirectories);
            removeAbandonedFiles(parent, prefix);
        }
        operation.destination = resolveSymlinks(operation.path);
        if (operation.bytes)
            operation.stagedPath = makeTemporaryPath(operation.destination, prefix);
        if (operation.directory.isEmpty() && &operation == &operations.back())
            continue; // No step can fail after the last rename, so that rename is never rolled back.
        if (operation.bytes)
            operation.hash = hashContent(*operation.bytes);
        if (QFileInfo::exists(operation.destination))
            operation.backupPath = makeTemporaryPath(operation.destination, prefix);
    }
}

void applyOperations(std::vector<Operation> operations) {
    QStringList removableDirectories;
    auto cleanupGuard = qScopeGuard([&] {
        QSet<QString> journals;
        for (const Operation& operation : operations)
            if (!operation.directory.isEmpty())
                journals << QDir(operation.directory).filePath(journalName);
        for (const QString& journal : journals) // This is the commit point, so it precedes the backups' removal.
            QFile::remove(journal);
        for (const Operation& operation : operations)
            for (const QString& path : {operation.stagedPath, operation.backupPath})
                if (!path.isEmpty())
                    QFile::remove(path);
        for (const QString& directory : removableDirectories)
            QDir().rmdir(directory); // rmdir() fails unless the directory is empty.
    });
    prepareOperations(operations, removableDirectories);
    // Staging blocks on disk flushes, which the disk can serve concurrently.
    const auto tryStage = [](const Operation& operation) { return tryInvoke([&] { stageOperation(operation); }); };
    for (const Result<void>& staged : parallelMap(operations, tryStage, 8))
        if (!staged)
            throw Error(staged.error());
    writeJournals(operations);

    for (auto current = operations.begin(); current != operations.end(); ++current) {
        const QString& source = current->bytes ? current->stagedPath : current->destination;
        const QString& target = current->bytes ? current->destination : current->backupPath;
        const Result<void> renamed = tryInvoke([&] { renameWithRetries(source, target, current->path); });
        if (renamed)
            continue;
        if (!tryInvoke([&] { std::for_each(std::reverse_iterator(current), operations.rend(), rollBackOperation); }))
            cleanupGuard.dismiss(); // The journal and the backups stay for the next DirectoryLock.
        throw Error(renamed.error());
    }
    removableDirectories.clear();
    for (const Operation& operation : operations)
        for (QString parent = QFileInfo(operation.path).path();
             !operation.bytes && parent.size() > operation.directory.size(); parent = QFileInfo(parent).path())
            removableDirectories << parent;
}

} // namespace

DirectoryLock::DirectoryLock(const QString& directory)
    : m_lockFile(QDir::temp().filePath(u"celsmith-%1.lock"_s.arg(hashDirectory(directory)))) {
    m_lockFile.setStaleLockTime(0); // The lock is stale only when its process has exited.
    m_lockFile.lock();
    const QString journalPath = QDir(directory).filePath(journalName);
    if (!QFileInfo::exists(journalPath))
        return;
    // An unreadable journal was truncated while being written, which is before any rename.
    const auto operations = tryInvoke([&] { return readJournal(directory); }).value_or(std::vector<Operation>());
    std::ranges::for_each(operations | std::views::reverse, rollBackOperation);
    QFile::remove(journalPath);
    QSet<QString> parents{directory};
    for (const Operation& operation : operations)
        parents << QFileInfo(operation.destination).path();
    for (const QString& parent : parents)
        removeAbandonedFiles(parent, hashDirectory(directory) + u'_');
}

void commitTransaction(const std::map<QString, DirectoryChanges>& changes) {
    std::vector<Operation> operations;
    for (const auto& [directory, directoryChanges] : changes) {
        for (const OutputFile& file : directoryChanges.writes)
            operations.push_back({directory, file.path, &file.bytes});
        for (const QString& path : directoryChanges.removals)
            operations.push_back({directory, path});
    }
    if (operations.size() == 1 && operations[0].bytes) // One rename is atomic without a journal.
        operations[0].directory.clear();
    applyOperations(std::move(operations));
}

void writeFiles(const std::vector<OutputFile>& files) {
    const auto toOperation = [](const OutputFile& file) { return Operation{.path = file.path, .bytes = &file.bytes}; };
    applyOperations(files | std::views::transform(toOperation) | std::ranges::to<std::vector>());
}

QString hashContent(QByteArray bytes) {
    if (!bytes.contains('\0'))
        bytes.replace("\r\n", "\n");
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

bool isConfinedPath(const QString& name) {
    return !name.isEmpty() && QDir::isRelativePath(name) && QDir::cleanPath(name) == name &&
           name.section(u'/', 0, 0) != u"..";
}

} // namespace cel
