#pragma once

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/image/ColorProfile.h"
#include "core/paint/LinkedRaster.h"

#include <QDir>

namespace cel {

/// Serializes a project's linked files and rasters to JSON. Rasters become PNGs in `NAME.assets/`, named by their
/// content hash, so a save never modifies a file that an earlier save references.
class AssetWriter {
public:
    /// Whether a built-in resource is copied into the assets or linked. A later version of Celsmith may lack it.
    enum class BuiltInPolicy : uint8_t { Copied, Linked };

    explicit AssetWriter(const QString& projectPath, BuiltInPolicy builtInPolicy = BuiltInPolicy::Copied)
        : m_projectPath(resolveSymlinks(projectPath)), m_builtInPolicy(builtInPolicy) {}

    [[nodiscard]] QDir directory() const { return m_projectPath.absoluteDir(); }
    /// Returns the path to store for `file`, which is first added to the assets if BuiltInPolicy requires a copy.
    QString linkFile(const QString& file);
    /// Adds the raster to the assets, and returns its JSON reference.
    QString store(const Raster& raster);

    /// Returns the referenced assets that do not exist on disk yet.
    [[nodiscard]] std::vector<OutputFile> encodeNewFiles() const;
    /// Returns the files in the assets directory that are not referenced.
    [[nodiscard]] QStringList listUnusedFiles() const;

private:
    QString addAsset(const QString& name, std::function<QByteArray()> encode);

    QFileInfo m_projectPath;
    BuiltInPolicy m_builtInPolicy;
    QSet<QString> m_referencedPaths;
    std::vector<std::pair<QString, std::function<QByteArray()>>> m_pendingFiles;
};

/// Reads what AssetWriter has written. Throws if a raster cannot be read.
class AssetReader {
public:
    explicit AssetReader(const QString& projectPath)
        : m_projectPath(resolveSymlinks(projectPath)), m_directory(m_projectPath.absoluteDir()) {}

    [[nodiscard]] const QDir& directory() const { return m_directory; }
    /// Returns the absolute path for the stored path `json`.
    [[nodiscard]] QString resolvePath(const Json& json) const;
    /// Decodes in parallel, and caches, all rasters in the assets directory that `json` references.
    void preload(const Json& json);
    /// Returns the image that `json` names. A file is read once, so all calls for it must give the same `content`.
    Raster readRaster(const Json& json, ImageContent content = ImageContent::Data);

private:
    QFileInfo m_projectPath;
    QDir m_directory;
    QHash<QString, Raster> m_cache;
};

/// Converts a list of two integers, each from 1 to `maxSide`. Throws for any other value.
QSize asSize(const Json& json, int maxSide);

} // namespace cel
