#include "core/export/WalkableAreas.h"

namespace cel {
namespace {

AreaRowRanges::Range uniteRanges(AreaRowRanges::Range a, AreaRowRanges::Range b) {
    return {std::min(a.min, b.min), std::max(a.max, b.max)};
}

void extendRowRange(AreaRowRanges& area, int row, AreaRowRanges::Range range) {
    AreaRowRanges::Range& existing = area.rows.try_emplace(row, range).first->second;
    existing = uniteRanges(existing, range);
}

} // namespace

QImage makeWalkableAreaImage(const RoomMaps& maps) {
    const Raster& walkable = maps.walkable();
    QImage areas(walkable.size(), QImage::Format_Grayscale8);
    areas.fill(uint(walkable.isBlank()));
    Raster::forEachRun(walkable.computeWrittenBounds(), [&](QPoint runStart, size_t length) {
        uchar* area = areas.scanLine(runStart.y()) + runStart.x();
        for (const Rgba encoded : walkable.getRun(runStart, length)) {
            if (encoded.a > 0)
                *area = uchar(std::clamp(decodeNumber(encoded), 1, 255));
            ++area;
        }
    });
    return areas;
}

AreaRowRanges::Range AreaRowRanges::getTotalRange() const {
    Range total = rows.begin()->second;
    for (const auto& [row, rowRange] : rows)
        total = uniteRanges(total, rowRange);
    return total;
}

double AreaRowRanges::computeError(double top, double bottom) const {
    double error = 0;
    for (const auto& [row, rowRange] : rows) {
        const double expected = std::lerp(top, bottom, double(row - bounds.top()) / std::max(bounds.height() - 1, 1));
        error = std::max({error, expected - rowRange.min, rowRange.max - expected});
    }
    return error;
}

std::map<int, AreaRowRanges> computeAreaRowRanges(const QImage& areas, const Raster& numbers) {
    std::map<int, AreaRowRanges> result;
    for (int y = 0; y < areas.height(); ++y) {
        const std::span row(areas.constScanLine(y), size_t(areas.width()));
        for (auto from = row.begin(); from != row.end();) {
            const uchar number = *from;
            const auto to = std::find_if(from, row.end(), [&](uchar value) { return value != number; });
            const QRect run(int(from - row.begin()), y, int(to - from), 1);
            from = to;
            if (number == 0)
                continue;
            const int start = getNumberAt(numbers, run.topLeft());
            AreaRowRanges::Range range{start, start};
            Raster::forEachRun(run & numbers.rect(), [&](QPoint runStart, size_t length) {
                for (const Rgba encoded : numbers.getRun(runStart, length))
                    range = uniteRanges(range, {decodeNumber(encoded), decodeNumber(encoded)});
            });
            extendRowRange(result[number], y, range);
            result[number].bounds |= run;
        }
    }
    return result;
}

AreaRowRanges mergeAreaRowRanges(const std::map<int, AreaRowRanges>& areas) {
    AreaRowRanges total;
    for (const auto& [number, area] : areas) {
        total.bounds |= area.bounds;
        for (const auto& [row, range] : area.rows)
            extendRowRange(total, row, range);
    }
    return total;
}

} // namespace cel
