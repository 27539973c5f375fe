#include "core/export/BaselinePartition.h"
#include "core/export/FloorRows.h"
#include "core/export/TargetEncoders.h"
#include "core/export/WalkableAreas.h"
#include "core/io/image/ImageFile.h"
#include "core/io/room/AgsData.h"

#include <QColor>

#include <future>
#include <ranges>

namespace cel {
namespace {

/// In percent. SetAreaScaling() aborts the game for values outside this range.
constexpr int minScaling = 5;
constexpr int maxScaling = 200;

/// Encodes `areas`, which has one byte per pixel, as an indexed PNG.
QByteArray encodeMask(QImage areas) {
    // Use colours, as Qt saves a grey palette as a greyscale image. Keep them opaque, so that there is no tRNS chunk.
    QList<QRgb> palette(256, qRgb(0, 0, 0));
    for (int area = 1; area <= maxAgsArea; ++area)
        palette[area] = QColor::fromHsv(area * 7 % maxAgsArea * 360 / maxAgsArea, 200, 255).rgb();
    areas.reinterpretAsFormat(QImage::Format_Indexed8);
    areas.setColorTable(palette);
    return encodePng(areas);
}

QImage makeWalkBehindMask(const BaselinePartition& partition, QSize size) {
    QImage mask(size, QImage::Format_Grayscale8);
    const auto getArea = [&](int bandIndex) { return uchar(bandIndex < 0 ? 0 : partition.bands[bandIndex].area); };
    for (int y = 0; y < size.height(); ++y)
        std::ranges::transform(std::span(partition.bandIndices).subspan(size_t(y) * size.width(), size.width()),
                               mask.scanLine(y), getArea);
    return mask;
}

/// Assigns free numbers to the areas whose numbers exceed the engine's limit. Once none is free, they share the last.
void renumberAreas(QImage& areas, Warnings& warnings) {
    const auto getRow = [&](int y) { return std::span(areas.scanLine(y), size_t(areas.width())); };
    std::array<uchar, 256> newNumbers{};
    for (int y = 0; y < areas.height(); ++y)
        for (const uchar area : getRow(y))
            newNumbers[area] = area;
    int renumberedCount = 0;
    int mergedCount = 0;
    int nextFree = 1;
    for (uchar& number : std::span(newNumbers).subspan(maxAgsArea + 1)) {
        if (number == 0)
            continue;
        while (nextFree <= maxAgsArea && newNumbers[nextFree] != 0)
            ++nextFree;
        ++renumberedCount;
        mergedCount += int(nextFree > maxAgsArea);
        number = uchar(std::min(nextFree++, maxAgsArea));
    }
    if (renumberedCount == 0)
        return;
    for (int y = 0; y < areas.height(); ++y)
        for (uchar& area : getRow(y))
            area = newNumbers[area];
    warnings.push_back(
        {u"walkable areas with numbers above %1 (%2) are renumbered"_s.arg(maxAgsArea).arg(renumberedCount) +
         (mergedCount > 0 ? u", and %1 of them join area %2"_s.arg(mergedCount).arg(maxAgsArea) : QString())});
}

AgsData::Scaling getScaling(int number, const AreaRowRanges& scales, Warnings& warnings) {
    const auto toPercent = [](double encoded) { return qRound(encoded / 10); };
    const auto clampScaling = [&](double encoded) { return std::clamp(toPercent(encoded), minScaling, maxScaling); };
    const AreaRowRanges::Range range = scales.getTotalRange();
    AgsData::Scaling scaling{clampScaling(scales.getTopValue()), clampScaling(scales.getBottomValue())};
    if (scaling.top > scaling.bottom) // The engine does not support a scale that decreases downward.
        scaling = {clampScaling(range.getMidpoint()), clampScaling(range.getMidpoint())};
    const double error = scales.computeError(scaling.top * 10, scaling.bottom * 10);
    if (toPercent(range.min) < minScaling || toPercent(range.max) > maxScaling)
        warnings.push_back({u"walkable area %1 has scales from %2 to %3 percent, and the engine allows %4 to %5, so "
                            u"actors are up to %6 points off"_s.arg(number)
                                .arg(toPercent(range.min))
                                .arg(toPercent(range.max))
                                .arg(minScaling)
                                .arg(maxScaling)
                                .arg(toPercent(error))});
    else if (error >= 10)
        warnings.push_back({u"the scale in walkable area %1 does not grow evenly from top to bottom as the engine's "
                            u"does, so actors are up to %2 percentage points off"_s.arg(number)
                                .arg(toPercent(error)),
                            u"Split the area"_s});
    return scaling;
}

Json makeWalkBehindTable(const Room& room, const BaselinePartition& partition) {
    std::map<int, Json> areas;
    for (const BaselinePartition::Band& band : partition.bands) {
        Json& area = areas[band.area];
        if (area.is_null())
            area = {{"area", band.area}, {"baseline", band.baseline}, {"error", 0}};
        area["error"] = std::max(area["error"].get<int>(), band.error);
        area["regions"].push_back(room.regions[band.regionIndex].name);
    }
    return areas | std::views::values | std::ranges::to<Json::array_t>();
}

QByteArray formatAgsInstructions(const Json& table) {
    QString editor = u"Type these into the room editor's properties, with MaskResolution 1:1.\n\n"_s;
    QString script = u"\nOr call these from the room's \"before fade-in\" event in Adventure Game Studio 3:\n\n"_s;
    for (const Json& area : table["walkBehinds"]) {
        const int number = area["area"].get<int>();
        const int baseline = area["baseline"].get<int>();
        QStringList regions;
        for (const Json& name : area["regions"])
            regions << asText(name).simplified();
        editor += u"Walk-behind %1: Baseline %2 (%3)\n"_s.arg(number).arg(baseline).arg(regions.join(u", "_s));
        script += u"  SetWalkBehindBase(%1, %2);\n"_s.arg(number).arg(baseline);
    }
    for (const Json& area : table["walkableAreas"]) {
        const int number = area["area"].get<int>();
        const int top = area["minScaling"].get<int>();
        const int bottom = area["maxScaling"].get<int>();
        editor += u"Walkable area %1: "_s.arg(number) +
                  (top == bottom
                       ? u"ScalingLevel %1\n"_s.arg(top)
                       : u"UseContinuousScaling True, MinScalingLevel %1, MaxScalingLevel %2\n"_s.arg(top).arg(bottom));
        script += u"  SetAreaScaling(%1, %2, %3);\n"_s.arg(number).arg(top).arg(bottom);
    }
    return (editor + script).toUtf8();
}

} // namespace

std::vector<OutputFile> encodeAgsFiles(const Room& room, const RoomMaps& maps, const QDir& parentDirectory,
                                       const QString& stem, Warnings& warnings) {
    const QDir directory(parentDirectory.filePath(stem));
    auto background = std::async(std::launch::async, [&] { return encodePng(maps.image().toImage()); });
    QImage walkable = makeWalkableAreaImage(maps);
    const AreaLimits areaLimits{maxAgsArea, maxAgsArea, true,
                                u"Adventure Game Studio has %1 walk-behind areas"_s.arg(maxAgsArea)};
    const BaselinePartition partition = partitionByBaseline(room, maps, walkable, areaLimits, warnings);
    renumberAreas(walkable, warnings);

    Json table{{"format", "celsmith.ags"}, {"version", 1}, {"name", room.name}};
    table.update({{"width", room.size().width()}, {"height", room.size().height()}});
    table["walkBehinds"] = makeWalkBehindTable(room, partition);
    for (const auto& [number, scales] : computeAreaRowRanges(walkable, maps.floor().scales())) {
        const AgsData::Scaling scaling = getScaling(number, scales, warnings);
        table["walkableAreas"].push_back(
            {{"area", number}, {"minScaling", scaling.top}, {"maxScaling", scaling.bottom}});
    }
    addActorWarnings(room, maps, warnings);

    return {{directory.filePath(u"walkbehinds.png"_s), encodeMask(makeWalkBehindMask(partition, room.size()))},
            {directory.filePath(u"walkableareas.png"_s), encodeMask(std::move(walkable))},
            {directory.filePath(u"background0.png"_s), background.get()},
            {directory.filePath(u"areas.txt"_s), formatAgsInstructions(table)},
            {directory.filePath(u"areas.json"_s), formatJson(table)}};
}

} // namespace cel
