#include "core/io/room/AgsRoom.h"

#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"
#include "core/io/room/AgsData.h"
#include "core/io/room/RoomImport.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

bool isXmlPath(const QString& path) {
    return path.endsWith(u".xml", Qt::CaseInsensitive);
}

/// The paths of the files in a room's directory. Each is empty if there is no such file.
struct AgsRoomPaths {
    QString data;
    QString background;
    QString walkBehinds;
    QString walkable;
    QString hotspots;

    explicit AgsRoomPaths(const QString& path) {
        const QFileInfo fileInfo(path);
        const QDir directory = fileInfo.absoluteDir();
        const QStringList fileNames = directory.entryList(QDir::Files, QDir::Name);
        const auto findFile = [&](const QString& candidates) {
            const QStringList names = candidates.split(u' ');
            if (names.contains(fileInfo.fileName(), Qt::CaseInsensitive))
                return path;
            for (const QString& name : names)
                if (const qsizetype index = fileNames.indexOf(name, 0, Qt::CaseInsensitive); index >= 0)
                    return directory.filePath(fileNames[index]);
            return QString();
        };
        data = isXmlPath(path) ? path : findFile(u"data.xml"_s);
        background = findFile(u"background0.png background0.bmp background.png background.bmp"_s);
        walkBehinds = findFile(u"walkbehinds.png walkbehinds.bmp"_s);
        walkable = findFile(u"walkableareas.png walkableareas.bmp"_s);
        hotspots = findFile(u"hotspots.png hotspots.bmp"_s);
    }
};

/// Loads an image with one byte per pixel: palette indices or grey levels. Throws Error for any other format.
QImage loadIndexedMask(const QString& path) {
    QImage image = loadImage(path, QImage::Format_Invalid);
    if (image.depth() == 1)
        image.convertTo(QImage::Format_Indexed8);
    if (image.depth() != 8)
        throw Error({u"the mask has no palette, so its pixels are not area indices"_s,
                     u"Export it from Adventure Game Studio again, or save it as indexed"_s, path});
    return image;
}

/// Returns whether the mask at `path` has a pixel outside area 0.
bool hasAreas(const QString& path) {
    const QImage mask = loadIndexedMask(path);
    for (int y = 0; y < mask.height(); ++y)
        if (std::ranges::max(std::span(mask.constScanLine(y), mask.width())) > 0)
            return true;
    return false;
}

/// Calls `visit` with the area number and the rectangle, in room pixels, of each horizontal run of one area. Returns
/// the bounds of each area.
std::map<int, QRect> forEachAreaRun(const QImage& mask, QSize size, int resolution, const QString& path,
                                    Warnings& warnings, const std::function<void(int, QRect)>& visit) {
    std::map<int, QRect> bounds;
    qint64 invalidPixelCount = 0;
    std::vector<uchar> row(size.width());
    for (int y = 0; y < size.height(); ++y) {
        const uchar* maskRow = mask.constScanLine(std::min(y / resolution, mask.height() - 1));
        for (int x = 0; x < size.width(); ++x)
            row[x] = maskRow[std::min(x / resolution, mask.width() - 1)];
        for (auto from = row.begin(); from != row.end();) {
            const int area = *from;
            const auto to = std::find_if(from, row.end(), [&](uchar value) { return value != area; });
            const QRect run(int(from - row.begin()), y, int(to - from), 1);
            if (area > maxAgsArea) {
                invalidPixelCount += run.width();
            } else if (area > 0) {
                bounds[area] |= run;
                visit(area, run);
            }
            from = to;
        }
    }
    if (invalidPixelCount > 0)
        warnings.push_back(
            {u"%1 pixels have an index above %2, and belong to no area"_s.arg(invalidPixelCount).arg(maxAgsArea),
             u"Paint areas with the indices 1 to %1"_s.arg(maxAgsArea), path});
    return bounds;
}

void fillRasterRect(Raster& raster, QRect area, Rgba color) {
    std::array<Rgba, Raster::tileSide> colors;
    colors.fill(color);
    Raster::forEachRun(area, [&](QPoint start, size_t length) { raster.setRun(start, {colors.data(), length}); });
}

void readWalkBehinds(const QString& path, const AgsData& data, Room& room, Warnings& warnings) {
    const QImage mask = loadIndexedMask(path);
    withErrorFile(path, [&] { checkRoomSize(mask.size(), room.size(), u"mask"_s); });
    std::vector shapes(maxAgsArea + 1, Raster(room.size()));
    QStringList defaultedAreas;
    const auto fillRun = [&](int area, QRect run) { fillRasterRect(shapes[area], run, encodeNumber(0)); };
    for (const auto& [area, bounds] : forEachAreaRun(mask, room.size(), 1, path, warnings, fillRun)) {
        const bool hasBaseline = area < std::ssize(data.baselines);
        const int row = hasBaseline ? data.baselines[area] : bounds.bottom() + 1;
        if (!hasBaseline)
            defaultedAreas << QString::number(area);
        Region region = room.makeEmptyRegion(u"Walk-behind %1"_s.arg(area));
        region.raster.pixels = shapes[area];
        region.raster.pixels.shareUniformTiles();
        region.baseline = {bounds.left(), row, bounds.right() + 1, row};
        region.autoBaseline = false;
        region.areaNumber = area;
        addRegion(room, std::move(region));
    }
    if (!defaultedAreas.isEmpty())
        warnings.push_back(
            {u"no data.xml gives the baselines of the walk-behinds (%1), so each is at the bottom of its area"_s.arg(
                 defaultedAreas.join(u", "_s)),
             u"Move them to the rows that the editor shows"_s, path});
}

/// Returns the number of room pixels per mask pixel, or throws Error if the sizes do not match. A downscaled mask's
/// size may be rounded up or down. Without a `declared` resolution, it is inferred from the sizes.
int detectMaskResolution(QSize maskSize, QSize roomSize, std::optional<int> declared) {
    const int expected = declared.value_or(1);
    for (const int resolution : declared ? std::vector{expected, 1} : std::vector{1, 2, 3, 4})
        if (std::abs(maskSize.width() * resolution - roomSize.width()) < resolution &&
            std::abs(maskSize.height() * resolution - roomSize.height()) < resolution)
            return resolution;
    throw Error(u"the mask is %1 pixels, and the background %2"_s.arg(formatSize(maskSize), formatSize(roomSize)),
                expected > 1
                    ? u"With MaskResolution %1, make it %2"_s.arg(expected).arg(formatSize(roomSize / expected))
                    : u"Give both the same size"_s);
}

/// Sets two scale references if one linear gradient fits all `areas` to the nearest percent, and otherwise a scale
/// image.
void applyAreaScales(Room& room, const std::map<int, QRect>& areas, std::vector<AgsData::Scaling> scalings) {
    scalings.resize(maxAgsArea + 1);
    const auto getScale = [&](int area, int row) {
        const QRect bounds = areas.at(area);
        const double fraction = bounds.height() == 1 ? 1 : double(row - bounds.top()) / (bounds.height() - 1);
        return std::max(std::lerp(scalings[area].top, scalings[area].bottom, fraction) / 100, minActorScale);
    };
    std::vector<Floor::ScaleReference> endpoints;
    for (const auto& [area, bounds] : areas)
        for (const int row : {bounds.top(), bounds.bottom()})
            endpoints.push_back({{bounds.center().x(), row}, getScale(area, row)});
    if (std::ranges::all_of(endpoints, [](const Floor::ScaleReference& endpoint) { return endpoint.scale == 1; }))
        return;
    const auto [topmost, bottommost] =
        std::ranges::minmax(endpoints, {}, [](const Floor::ScaleReference& endpoint) { return endpoint.position.y(); });
    room.floor.farScaleReference = topmost;
    room.floor.nearScaleReference = bottommost;
    const auto fitsGradient = [&](const Floor::ScaleReference& endpoint) {
        return std::abs(room.floor.getRowScale(endpoint.position.y()) - endpoint.scale) < 0.004;
    };
    if (std::ranges::all_of(endpoints, fitsGradient))
        return;
    constexpr int fullScale = 1000; // The value of a scale image for a scale of 1.
    room.floor.scaleImage = Raster(room.size());
    convertPixels(room.walkable.raster.pixels, room.floor.scaleImage, [&](Rgba pixel, int y) {
        return encodeNumber(pixel.a == 0 ? fullScale : int(std::lround(getScale(decodeNumber(pixel), y) * fullScale)));
    });
}

void readAgsWalkableAreas(const AgsRoomPaths& paths, const AgsData& data, Room& room, Warnings& warnings) {
    const QImage mask = loadIndexedMask(paths.walkable);
    const auto declaredResolution = paths.data.isEmpty() ? std::nullopt : std::optional(data.maskResolution);
    const int resolution = withErrorFile(
        paths.walkable, [&] { return detectMaskResolution(mask.size(), room.size(), declaredResolution); });
    Raster& walkablePixels = room.walkable.raster.pixels;
    const auto fillRun = [&](int area, QRect run) { fillRasterRect(walkablePixels, run, encodeNumber(area)); };
    const std::map<int, QRect> areas = forEachAreaRun(mask, room.size(), resolution, paths.walkable, warnings, fillRun);
    walkablePixels.shareUniformTiles();
    applyAreaScales(room, areas, data.scalings);
}

/// Returns the room's description, or else a name from its directory, which the AGS editor names by the room number.
QString deriveAgsRoomName(const QString& path, const AgsData& data) {
    const QString directoryName = QFileInfo(path).absoluteDir().dirName();
    if (!data.description.isEmpty())
        return data.description;
    const bool isNumber = std::ranges::all_of(directoryName, [](QChar character) { return character.isDigit(); });
    return isNumber ? (u"Room "_s + directoryName).trimmed() : directoryName;
}

} // namespace

bool hasAgsFileName(const QString& path) {
    static const QRegularExpression maskPattern(uR"(^(walkbehinds|walkableareas)\.(png|bmp)$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    return isXmlPath(path) || QFileInfo(path).fileName().contains(maskPattern);
}

bool isAgsRoom(const QString& path) {
    if (!hasAgsFileName(path))
        return false;
    const AgsRoomPaths paths(path);
    return !paths.background.isEmpty() || QFileInfo(paths.data).fileName().toLower() == u"data.xml";
}

QStringList listAgsRoomFiles(const QString& path) {
    const AgsRoomPaths paths(path);
    QStringList files{paths.data, paths.background, paths.walkBehinds, paths.walkable};
    files.removeAll(QString());
    return files;
}

Room readAgsRoom(const QString& path, Warnings& warnings) {
    const AgsRoomPaths paths(path);
    const AgsData data = paths.data.isEmpty() ? AgsData() : AgsData::load(paths.data);
    if (paths.background.isEmpty())
        throw Error(u"there is no background beside it"_s, u"Put the room's image there as background0.png"_s);
    Room room = Room::fromBackground(loadBackground(paths.background), deriveAgsRoomName(path, data));
    if (data.size.isValid() && data.size != room.size())
        warnings.push_back({u"the declared room size is %1 pixels, but the background size %2 is used"_s.arg(
                                formatSize(data.size), formatSize(room.size())),
                            {},
                            paths.data});
    if (data.objectCount > 0)
        warnings.push_back(
            {u"the room's objects were skipped, because their sprites are not in its directory: %1"_s.arg(
                 data.objectCount),
             u"Add their images as actors or cut-outs"_s, paths.data});
    if (tryInvoke([&] { return hasAreas(paths.hotspots); }).value_or(false))
        warnings.push_back({u"the room's hotspots were skipped: Celsmith has no hotspots"_s, {}, paths.hotspots});
    if (data.backgroundCount > 1)
        warnings.push_back(
            {u"only the first of the room's %1 backgrounds was read"_s.arg(data.backgroundCount), {}, paths.data});
    if (paths.walkBehinds.isEmpty())
        warnings.push_back({u"there is no walkbehinds.png beside it, so nothing hides an actor"_s});
    else
        readWalkBehinds(paths.walkBehinds, data, room, warnings);
    if (!paths.walkable.isEmpty())
        readAgsWalkableAreas(paths, data, room, warnings);
    else if (!paths.data.isEmpty())
        warnings.push_back({u"there is no walkableareas.png beside it, so the entire room is walkable"_s});
    return room;
}

} // namespace cel
