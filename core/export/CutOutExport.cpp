#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/base/Parallel.h"
#include "core/export/BaselinePartition.h"
#include "core/export/Contours.h"
#include "core/export/FloorRows.h"
#include "core/export/TargetEncoders.h"
#include "core/export/WalkableAreas.h"
#include "core/image/PixelRows.h"
#include "core/io/assets/PointJson.h"
#include "core/io/image/ImageFile.h"

#include <future>
#include <ranges>

namespace cel {
namespace {

/// Kept low, because the user must place a node for each band.
constexpr int maxSlopeBaselines = 24;
/// Godot's CANVAS_ITEM_Z_MAX.
constexpr int maxZIndex = 4096;
/// In pixels. Removes the staircase of a diagonal edge.
constexpr double contourTolerance = 1;

/// Returns the bounds of `band`, padded to an even size so that its centre, which Popochiu positions, is a pixel
/// corner.
QRect getCutOutRect(const BaselinePartition::Band& band) {
    return band.bounds.adjusted(0, 0, band.bounds.width() % 2, band.bounds.height() % 2);
}

QByteArray encodeCutOut(const Raster& roomImage, const BaselinePartition& partition, int index) {
    const QRect rect = getCutOutRect(partition.bands[index]);
    QImage image = roomImage.toImage(rect);
    const QRect clipped = (rect & roomImage.rect()).translated(-rect.topLeft());
    for (int y = 0; y < clipped.height(); ++y) {
        const int* bandIndex = &partition.bandIndices[size_t(rect.y() + y) * roomImage.size().width() + rect.x()];
        for (glm::u8vec4& pixel : getWritableRow(image, y).first(clipped.width()))
            if (*bandIndex++ != index)
                pixel = {};
    }
    return encodePng(image);
}

Json encodeProp(const BaselinePartition::Band& band, const QString& name, const QString& image) {
    const QRect rect = getCutOutRect(band);
    const QPoint center = rect.topLeft() + QPoint(rect.width(), rect.height()) / 2;
    Json prop{{"name", name}, {"image", image}, {"position", pointToJson(rect.topLeft())}};
    prop.update({{"baseline", band.baseline}, {"error", band.error}});
    prop["popochiu"] = {{"position", pointToJson(center)}, {"baseline", band.baseline - center.y()}};
    prop["escoria"] = {{"position", pointToJson(center)}, {"z_index", std::min(band.baseline, maxZIndex)}};
    return prop;
}

/// Encodes `scales` as a greyscale PNG of `size`, with black for the minimum of `range` and white for its maximum.
QByteArray encodeScales(const Raster& scales, QSize size, AreaRowRanges::Range range) {
    QImage image(size, QImage::Format_Grayscale8);
    const auto computeGray = [&](int scale) {
        const double fraction = range.max == range.min ? 1 : double(scale - range.min) / (range.max - range.min);
        return uchar(qRound(std::clamp(fraction, 0.0, 1.0) * 255));
    };
    for (int y = 0; y < size.height(); ++y)
        std::fill_n(image.scanLine(y), size.width(), computeGray(getNumberAt(scales, {0, y})));
    Raster::forEachRun(scales.rect(), [&](QPoint runStart, size_t length) {
        std::ranges::transform(scales.getRun(runStart, length), image.scanLine(runStart.y()) + runStart.x(),
                               [&](Rgba encoded) { return computeGray(decodeNumber(encoded)); });
    });
    return encodePng(image);
}

Json encodePopochiuScaling(const AreaRowRanges& scales, Warnings& warnings) {
    if (const double error = scales.computeError(scales.getTopValue(), scales.getBottomValue()); error >= 10)
        warnings.push_back({u"the scale does not change evenly from top to bottom as a Popochiu region's does, so "
                            u"actors there are up to %1 percentage points off"_s.arg(qRound(error / 10)),
                            u"Use several regions"_s});
    const QPoint topLeft = scales.bounds.topLeft();
    const QPoint bottomRight = scales.bounds.bottomRight() + QPoint(1, 0);
    const std::array corners{topLeft, QPoint(bottomRight.x(), topLeft.y()), bottomRight,
                             QPoint(topLeft.x(), bottomRight.y())};
    return {{"polygon", pointsToJson(corners)},
            {"scale_top", scales.getTopValue() / 1000},
            {"scale_bottom", scales.getBottomValue() / 1000}};
}

} // namespace

std::vector<OutputFile> encodeCutOutFiles(const Room& room, const RoomMaps& maps, const QDir& parentDirectory,
                                          const QString& stem, Warnings& warnings) {
    const QDir directory(parentDirectory.filePath(stem));
    const QString backgroundName = u"background.png"_s;
    const QString scalesName = u"scales.png"_s;
    auto background = std::async(std::launch::async, [&] { return encodePng(maps.image().toImage()); });
    const QImage walkable = makeWalkableAreaImage(maps);
    const AreaLimits areaLimits{
        limits::regions, maxSlopeBaselines, false,
        u"cut-outs get %1 baselines, at most %2 of them for slopes"_s.arg(limits::regions).arg(maxSlopeBaselines)};
    const BaselinePartition partition = partitionByBaseline(room, maps, walkable, areaLimits, warnings);
    if (std::ranges::any_of(partition.bands,
                            [](const BaselinePartition::Band& band) { return band.baseline > maxZIndex; }))
        warnings.push_back(
            {u"Escoria sorts nothing below y %1, so lower cut-outs cannot hide its actors"_s.arg(maxZIndex)});

    Json table{{"format", "celsmith.cutouts"}, {"version", 1}, {"name", room.name}, {"background", backgroundName}};
    table["props"] = Json::array();
    auto order = std::views::iota(0, int(partition.bands.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, {}, [&](int index) { return partition.bands[index].baseline; });
    const auto pngs = parallelMap(order, [&](int index) { return encodeCutOut(maps.image(), partition, index); });
    std::vector<OutputFile> files;
    FileStemGenerator stems;
    for (size_t i = 0; i < order.size(); ++i) {
        const BaselinePartition::Band& band = partition.bands[order[i]];
        const QString& name = room.regions[band.regionIndex].name;
        const QString image = u"props/"_s + stems.generate(name) + u".png"_s;
        files.emplace_back(directory.filePath(image), pngs[i]);
        table["props"].push_back(encodeProp(band, name, image));
    }
    for (const Polygon& contour : findContours(walkable, contourTolerance))
        table["walkable"].push_back({{"points", pointsToJson(contour.points)}, {"hole", contour.isHole}});

    const AreaRowRanges scales = mergeAreaRowRanges(computeAreaRowRanges(walkable, maps.floor().scales()));
    const AreaRowRanges::Range range = scales.getTotalRange();
    table["popochiu"] = encodePopochiuScaling(scales, warnings);
    table["escoria"] = {{"scales", scalesName}, {"scale_min", range.min / 1000.0}, {"scale_max", range.max / 1000.0}};
    addActorWarnings(room, maps, warnings);

    files.emplace_back(directory.filePath(scalesName), encodeScales(maps.floor().scales(), room.size(), range));
    files.emplace_back(directory.filePath(backgroundName), background.get());
    files.emplace_back(directory.filePath(u"cutouts.json"_s), formatJson(table));
    return files;
}

} // namespace cel
