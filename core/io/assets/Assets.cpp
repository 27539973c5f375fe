#include "core/io/assets/Assets.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/io/image/ImageFile.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace cel {
namespace {

constexpr auto hashAlgorithm = QCryptographicHash::Blake2b_160;

QString formatAssetName(const QByteArray& hash) {
    return QString::fromLatin1(hash.toHex().left(16));
}

/// Hashes the size and content of `raster`, skipping the areas that are 0, 0, 0, 0.
QByteArray hashRaster(const Raster& raster) {
    QCryptographicHash hash(hashAlgorithm);
    const auto addArea = [&](QRect area) {
        hash.addData(u"%1 %2 %3 %4 "_s.arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height()).toLatin1());
    };
    addArea(raster.rect());
    for (const QRect area : raster.findChangedAreas(Raster(raster.size()))) {
        addArea(area);
        Raster::forEachRun(
            area, [&](QPoint start, size_t length) { hash.addData(std::as_bytes(raster.getRun(start, length))); });
    }
    return hash.result();
}

Raster loadRasterFile(const QString& file, ImageContent content = ImageContent::Data) {
    Raster raster(content == ImageContent::Color ? loadSrgbImage(file) : loadImage(file));
    raster.shareUniformTiles();
    return raster;
}

/// Adds to `paths` the absolute path of each PNG in an assets directory that a string at any depth of `json` names.
void collectRasterPaths(const Json& json, const AssetReader& assets, QSet<QString>& paths) {
    if (json.is_structured())
        for (const Json& item : json)
            collectRasterPaths(item, assets, paths);
    else if (const auto* text = json.get_ptr<const std::string*>();
             text && text->contains(".assets/") && text->ends_with(".png"))
        paths << assets.resolvePath(json);
}

} // namespace

QString AssetWriter::addAsset(const QString& name, std::function<QByteArray()> encode) {
    QString relativePath = m_projectPath.completeBaseName() + u".assets/"_s + name;
    if (!m_referencedPaths.contains(relativePath) && !m_projectPath.dir().exists(relativePath))
        m_pendingFiles.emplace_back(m_projectPath.dir().filePath(relativePath), std::move(encode));
    m_referencedPaths.insert(relativePath);
    return relativePath;
}

QString AssetWriter::linkFile(const QString& file) {
    // A copied asset belongs to one project, so saving under another name copies it again.
    static const QRegularExpression copiedAssetPattern(uR"(\.assets/[^/]+-[0-9a-f]{16}\.\w+$)"_s);
    const QFileInfo source(file);
    const auto readSource = [file] { return readFile(file, limits::modelBytes); };
    if (m_builtInPolicy == BuiltInPolicy::Copied && file.contains(copiedAssetPattern) && source.isFile())
        return addAsset(source.fileName(), readSource);
    if (!file.startsWith(u':'))
        return toStoredPath(directory(), file);
    if (m_builtInPolicy == BuiltInPolicy::Linked)
        return file;
    const QString hash = formatAssetName(QCryptographicHash::hash(readSource(), hashAlgorithm));
    return addAsset(u"%1-%2.%3"_s.arg(source.baseName(), hash, source.suffix()), readSource);
}

QString AssetWriter::store(const Raster& raster) {
    return addAsset(formatAssetName(hashRaster(raster)) + u".png"_s, [raster] { return encodePng(raster.toImage()); });
}

std::vector<OutputFile> AssetWriter::encodeNewFiles() const {
    return parallelMap(m_pendingFiles, [](const auto& file) { return OutputFile{file.first, file.second()}; });
}

QStringList AssetWriter::listUnusedFiles() const {
    const QString directory = m_projectPath.completeBaseName() + u".assets/"_s;
    QStringList unused;
    for (const QString& name : QDir(m_projectPath.dir().filePath(directory)).entryList(QDir::Files, QDir::NoSort))
        if (!m_referencedPaths.contains(directory + name))
            unused << m_projectPath.dir().filePath(directory + name);
    return unused;
}

QString AssetReader::resolvePath(const Json& json) const {
    const QString stored = asText(json);
    const QString firstSegment = stored.section(u'/', 0, 0);
    const QString assetDirectory = m_projectPath.completeBaseName() + u".assets"_s;
    // The project and its assets directory may have been renamed.
    if (firstSegment.endsWith(u".assets") && !m_directory.exists(firstSegment) && m_directory.exists(assetDirectory))
        return resolveStoredPath(m_directory, assetDirectory + stored.mid(firstSegment.size()));
    return resolveStoredPath(m_directory, stored);
}

void AssetReader::preload(const Json& json) {
    QSet<QString> paths;
    collectRasterPaths(json, *this, paths);
    const QStringList files = paths.values();
    const auto rasters =
        parallelMap(files, [](const QString& file) { return tryInvoke([&] { return loadRasterFile(file); }); });
    for (qsizetype i = 0; i < files.size(); ++i)
        if (rasters[i])
            m_cache.insert(files[i], *rasters[i]);
}

Raster AssetReader::readRaster(const Json& json, ImageContent content) {
    const QString file = resolvePath(json);
    if (!m_cache.contains(file))
        m_cache.insert(file, loadRasterFile(file, content));
    return m_cache.value(file);
}

QSize asSize(const Json& json, int maxSide) {
    return {asInteger(asList(json, 2, 2)[0], 1, maxSide), asInteger(json[1], 1, maxSide)};
}

} // namespace cel
