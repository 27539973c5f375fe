#include "core/io/output/OutputPlan.h"

#include "core/base/Limits.h"

#include <filesystem>
#include <set>

namespace cel {
namespace {

namespace fs = std::filesystem;

QString hashFile(const QString& path) {
    return hashContent(readFile(path, limits::modelBytes));
}

bool isSameFile(const QString& firstPath, const QString& secondPath) {
    std::error_code error;
    return fs::equivalent(QFileInfo(firstPath).filesystemFilePath(), QFileInfo(secondPath).filesystemFilePath(), error);
}

/// Returns whether `output` may replace an unmodified file that has `record`.
bool canReplaceFile(const OutputSet& output, const OutputManifest::Record& record) {
    return record.outputId == output.id ||
           (!output.id.startsWith(sheetIdPrefix) && !record.outputId.startsWith(sheetIdPrefix));
}

/// Records the files of an earlier run that wrote no manifest, or one without output ids.
void adoptRecognizedFiles(const OutputSet& output, OutputManifest& manifest) {
    const auto belongsToOutput = [&](const auto& entry) { return entry.second.outputId == output.id; };
    if (!output.recognizeFiles || std::ranges::any_of(manifest.records, belongsToOutput))
        return;
    for (const auto& [path, unchanged] : output.recognizeFiles()) {
        auto& [outputId, hash] = manifest.records[QDir(output.directory).relativeFilePath(path)];
        if (outputId.isEmpty())
            outputId = output.id;
        if (hash.isEmpty() && unchanged)
            hash = hashFile(path);
    }
}

} // namespace

/// Indexes the inputs by file size, so that a path is not compared with each of many thousands.
class OutputPlan::InputIndex {
public:
    explicit InputIndex(const std::vector<FileStamp>& inputs) {
        for (const FileStamp& input : inputs)
            m_pathsBySize.emplace(FileStamp::fromFile(input.path).size, input.path);
    }

    [[nodiscard]] bool contains(const QString& path) const {
        const QFileInfo file(path);
        const auto [first, last] = m_pathsBySize.equal_range(file.exists() ? file.size() : -1);
        return std::any_of(first, last, [&](const auto& entry) {
            const QFileInfo input(entry.second);
            return file.exists() ? isSameFile(file.filePath(), input.filePath())
                                 : file.fileName() == input.fileName() && isSameFile(file.path(), input.path());
        });
    }

private:
    std::multimap<qint64, QString> m_pathsBySize;
};

OutputSet OutputSet::fromExplicitFile(const OutputFile& file) {
    return {.directory = QFileInfo(file.path).absolutePath(), .files = {file}, .explicitPath = file.path};
}

OutputPlan::OutputPlan(const std::vector<OutputSet>& outputs, const std::vector<FileStamp>& inputs) {
    // Paths that resolve to the same directory share a lock, and all processes acquire locks in sorted order.
    std::set<QString> lockedDirectories;
    for (const OutputSet& output : outputs)
        if (!output.id.isEmpty())
            lockedDirectories.insert(getCanonicalPath(output.directory));
    for (const QString& directory : lockedDirectories) {
        m_locks.try_emplace(directory, directory);
        m_manifests[directory] = OutputManifest::load(directory);
    }
    const InputIndex inputIndex(inputs);
    for (const OutputSet& output : outputs)
        addFiles(output, inputIndex);
    for (const OutputSet& output : outputs)
        if (!output.id.isEmpty() && output.complete)
            addStaleFiles(output, inputIndex);
}

void OutputPlan::addFiles(const OutputSet& output, const InputIndex& inputs) {
    const QDir directory(getCanonicalPath(output.directory));
    OutputManifest transientManifest;
    OutputManifest& manifest = output.id.isEmpty() ? transientManifest : m_manifests[directory.path()];
    adoptRecognizedFiles(output, manifest);
    for (const QString& path : output.releasedPaths)
        manifest.records.erase(QDir(output.directory).relativeFilePath(path));
    for (const OutputFile& file : output.files) {
        const QString name = QDir(output.directory).relativeFilePath(QFileInfo(file.path).absoluteFilePath());
        const QString path = directory.filePath(name);
        if (inputs.contains(path))
            throw Error({QFileInfo::exists(path) ? u"this output would overwrite an input"_s
                                                 : u"this output would be read as the JSON of an input"_s,
                         u"Choose another name for the output"_s, file.path});
        const QString hash = output.id.isEmpty() ? u"named"_s : hashContent(file.bytes);
        const QString plannedHash = std::exchange(m_hashesByPath[path], hash);
        if (plannedHash == hash)
            continue;
        if (!plannedHash.isEmpty())
            throw Error({u"two exports would write this file"_s, u"Give one another name or directory"_s, file.path});

        const OutputManifest::Record record = std::exchange(manifest.records[name], {output.id, hash});
        Entry& entry = m_entries.emplace_back(OutputFile{path, file.bytes}, directory.path(), name);
        if (!QFileInfo(path).isFile())
            continue;
        const QString currentHash = file.path == output.explicitPath ? QString() : hashFile(path);
        const bool replaceable = canReplaceFile(output, record);
        if (currentHash == hash)
            entry.status = FileStatus::Same;
        else if (currentHash.isEmpty() || (replaceable && record.hash == currentHash) ||
                 output.mergedPaths.contains(file.path))
            entry.status = FileStatus::Updated;
        else
            entry.status = replaceable && record.hash == hash ? FileStatus::Kept : FileStatus::Conflict;
        if (entry.status == FileStatus::Conflict && !replaceable && !record.outputId.isEmpty())
            m_foreignRecords[m_entries.size() - 1] = record;
    }
}

void OutputPlan::addStaleFiles(const OutputSet& output, const InputIndex& inputs) {
    const QDir directory(getCanonicalPath(output.directory));
    QSet<QString> preserved;
    for (const QString& path : output.preservedPaths)
        preserved << QFileInfo(path).absoluteFilePath();
    QHash<QString, QString> writtenByFoldedPath;
    for (const Entry& entry : m_entries)
        if (entry.status < FileStatus::Stale)
            writtenByFoldedPath.insert(entry.file.path.toCaseFolded(), entry.file.path);

    std::erase_if(m_manifests[directory.path()].records, [&](const auto& item) {
        const auto& [name, record] = item;
        const QString path = directory.filePath(name);
        if (record.outputId != output.id || m_hashesByPath.contains(path))
            return false;
        // On a case-insensitive file system, a name that changes only in case is still the same file.
        if (!QFileInfo(path).isFile() || isSameFile(path, writtenByFoldedPath.value(path.toCaseFolded())))
            return true;
        const bool removable = !QFileInfo(path).isSymbolicLink() && !inputs.contains(path) &&
                               !preserved.contains(QDir(output.directory).absoluteFilePath(name)) &&
                               hashFile(path) == record.hash;
        m_entries.emplace_back(OutputFile{path}, directory.path(), name,
                               removable ? FileStatus::Stale : FileStatus::StaleEdited);
        return removable;
    });
}

QStringList OutputPlan::listNames(FileStatus status) const {
    QStringList names;
    for (const Entry& entry : m_entries)
        if (entry.status == status)
            names << entry.name;
    return names;
}

Diagnostic OutputPlan::describeFiles(FileStatus status, const QString& cause, const QString& remedy) const {
    return {cause + u": "_s + listNames(status).join(u", "_s), remedy,
            std::ranges::find(m_entries, status, &Entry::status)->directory};
}

Warnings OutputPlan::describeKeptFiles(ConflictPolicy policy) const {
    Warnings warnings;
    if (policy == ConflictPolicy::Refuse && !listNames(FileStatus::Kept).isEmpty())
        warnings.push_back(describeFiles(FileStatus::Kept, u"these files have been edited, and stay as they are"_s,
                                         u"--edited replace restores them"_s));
    if (!listNames(FileStatus::StaleEdited).isEmpty())
        warnings.push_back(describeFiles(
            FileStatus::StaleEdited, u"these files are no longer written, but stay because they are edited or in use"_s,
            u"Move or delete them if the game must not load them"_s));
    return warnings;
}

size_t OutputPlan::commit(ConflictPolicy policy) {
    if (policy == ConflictPolicy::Refuse && !listNames(FileStatus::Conflict).isEmpty())
        throw Error(describeFiles(FileStatus::Conflict,
                                  u"this would overwrite files that have been edited or belong to something else"_s,
                                  u"Add --edited keep or --edited replace, or choose another name"_s));
    std::map<QString, DirectoryChanges> changes;
    size_t writtenCount = 0;
    for (const auto& [file, directory, name, status] : m_entries) {
        const bool edited = status == FileStatus::Kept || status == FileStatus::Conflict;
        if (status == FileStatus::New || status == FileStatus::Updated ||
            (edited && policy == ConflictPolicy::Replace)) {
            changes[directory].writes.push_back(file);
            ++writtenCount;
        } else if (status == FileStatus::Stale) {
            changes[directory].removals << file.path;
        }
    }
    if (policy != ConflictPolicy::Replace)
        for (const auto& [index, record] : m_foreignRecords)
            m_manifests[m_entries[index].directory].records[m_entries[index].name] = record;
    for (const auto& [directory, manifest] : m_manifests)
        changes[directory].writes.push_back(manifest.encode(directory));
    commitTransaction(changes);
    return writtenCount;
}

} // namespace cel
