#pragma once

#include "core/base/FileStamp.h"
#include "core/base/FileTransaction.h"
#include "core/io/output/OutputManifest.h"

#include <functional>

namespace cel {

/// The files that one run writes for one output: a sheet, a sprite, some rooms or a game.
struct OutputSet {
    /// Absolute path of the directory with the manifest. The files may be in its subdirectories.
    QString directory;
    /// Equal for all runs that write this output, and unique in `directory`. If empty, no manifest is kept.
    QString id;
    std::vector<OutputFile> files;
    /// The output path that the user specified explicitly. It is overwritten regardless of its content.
    QString explicitPath;
    /// Files whose current content is merged into `files`, so that overwriting them loses nothing.
    QStringList mergedPaths;
    /// Files that contain the user's work regardless of the manifest. They are never removed.
    QStringList preservedPaths;
    /// Files from an earlier run that the user now owns. They are removed from the manifest.
    QStringList releasedPaths;
    /// False if some files could not be generated. Stale files are then kept, since a game may load them.
    bool complete = true;
    /// Called if the manifest lacks `id`. Returns the paths of an earlier run's files, and whether each is unchanged.
    std::function<std::map<QString, bool>()> recognizeFiles;

    /// Returns an output that consists only of `file`, whose path the user specified, and has no manifest.
    static OutputSet fromExplicitFile(const OutputFile& file);
};

/// The prefix of a sheet's OutputSet::id. A sheet shares no file with another output.
inline constexpr QLatin1StringView sheetIdPrefix("sheet:");

/// How a planned file compares with the file on disk and with the manifest.
enum class FileStatus : uint8_t {
    New,
    Same,
    Updated,
    Kept,       ///< Modified by the user; the generated content is unchanged.
    Conflict,   ///< Created or modified by the user or another output; the generated content is new.
    Stale,      ///< No longer generated and unmodified, so it is removed.
    StaleEdited ///< No longer generated, but contains the user's work, so it is kept.
};

/// What happens to files with the status Kept or Conflict.
enum class ConflictPolicy : uint8_t { Refuse, Keep, Replace };

/// Computes the status of each file of some outputs, and applies the changes as one transaction. All commands and
/// exports write through this class. It locks the outputs' directories for its lifetime.
class OutputPlan {
public:
    struct Entry {
        OutputFile file; ///< A stale file has no bytes.
        QString directory;
        QString name; ///< Relative to `directory`.
        FileStatus status{};
    };

    /// Throws Error if two outputs have different content for one path, or if an output path refers to one of `inputs`.
    /// This includes inputs that do not exist: a JSON file written next to an image would change how the image is read.
    explicit OutputPlan(const std::vector<OutputSet>& outputs, const std::vector<FileStamp>& inputs = {});

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns the relative paths of the files with `status`.
    [[nodiscard]] QStringList listNames(FileStatus status) const;

    /// Writes and removes the files, and returns the number written. Throws Error on a conflict if `policy` is Refuse.
    size_t commit(ConflictPolicy policy);
    /// Returns warnings that list the user's files which commit() keeps, except those kept explicitly by `policy`.
    [[nodiscard]] Warnings describeKeptFiles(ConflictPolicy policy) const;

private:
    class InputIndex;

    void addFiles(const OutputSet& output, const InputIndex& inputs);
    void addStaleFiles(const OutputSet& output, const InputIndex& inputs);
    [[nodiscard]] Diagnostic describeFiles(FileStatus status, const QString& cause, const QString& remedy) const;

    std::map<QString, DirectoryLock> m_locks;      ///< By directory.
    std::map<QString, OutputManifest> m_manifests; ///< By directory; the state after commit().
    std::vector<Entry> m_entries;
    QHash<QString, QString> m_hashesByPath;
    /// By entry index: the manifest record of another output that a conflicting file keeps unless it is replaced.
    std::map<size_t, OutputManifest::Record> m_foreignRecords;
};

} // namespace cel
