#include "core/room/RoomMaps.h"

#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"
#include "core/paint/PixelOperator.h"

#include <numeric>

namespace cel {
namespace {

using DepthSource = Region::DepthSource;

auto getDepthParams(const Region& region, bool isFloorLevel) {
    const QLine line = region.baseline;
    return std::tuple(region.polygons, region.depthSource, region.depth, region.ramp,
                      isFloorLevel && line.dy() == 0 ? QLine(0, line.y1(), 0, line.y1()) : line);
}

/// Returns the rectangles in which `newRegions` and `oldRegions` may produce different masks.
std::vector<QRect> findDirtyRects(std::span<const Region> newRegions, std::span<const Region> oldRegions,
                                  bool isFloorLevel, bool floorChanged) {
    std::vector<QRect> dirtyRects;
    QRect mergedRect;
    for (size_t i = 0; i < std::max(newRegions.size(), oldRegions.size()); ++i) {
        if (i < std::min(newRegions.size(), oldRegions.size()) &&
            getDepthParams(newRegions[i], isFloorLevel) == getDepthParams(oldRegions[i], isFloorLevel) &&
            !(floorChanged && newRegions[i].depthSource == DepthSource::Baseline))
            dirtyRects.append_range(newRegions[i].raster.pixels.findChangedAreas(oldRegions[i].raster.pixels));
        else
            mergedRect |= (i < newRegions.size() ? newRegions[i].getConservativeBounds() : QRect()) |
                          (i < oldRegions.size() ? oldRegions[i].getConservativeBounds() : QRect());
    }
    if (dirtyRects.size() > 256)
        return {std::accumulate(dirtyRects.begin(), dirtyRects.end(), mergedRect, std::bit_or())};
    if (!mergedRect.isEmpty())
        dirtyRects.push_back(mergedRect);
    return dirtyRects;
}

/// Returns a function that maps a pixel to its depth on `ramp`, for use in loops. Assumes non-negative depths.
auto makeDepthFunction(const DepthRamp& ramp) {
    const QPointF delta = ramp.line.p2() - ramp.line.p1();
    return [ramp, delta, squaredLength = std::max(QPointF::dotProduct(delta, delta), 1.0)](QPoint pixel) {
        const double fraction =
            std::clamp(QPointF::dotProduct(pixel - ramp.line.p1(), delta), 0.0, squaredLength) / squaredLength;
        return int(ramp.from + (ramp.to - ramp.from) * fraction + 0.5); // NOLINT(bugprone-incorrect-roundings)
    };
}

} // namespace

int DepthRamp::getDepthAt(QPoint pixel) const {
    return makeDepthFunction(*this)(pixel);
}

void RoomMaps::update(const Room& room) {
    if (room.size() != m_room.size() || room.depthBits != m_room.depthBits) {
        *this = {};
        m_mask = m_walkable = m_room.walkable.raster.pixels = Raster(room.size());
    }
    const FloorModel oldFloor = m_floor;
    if (room.floor != m_room.floor || oldFloor.depths().size().isEmpty())
        m_floor = FloorModel(room.floor, room.size().height(), room.maxDepth());
    updateImage(room);
    const Room oldRoom = std::exchange(m_room, room);
    updateMask(m_mask, room.regions, oldRoom.regions, !m_floor.hasSameDepths(oldFloor));
    updateMask(m_walkable, {&room.walkable, 1}, {&oldRoom.walkable, 1}, false);
}

void RoomMaps::updateImage(const Room& room) {
    const auto getLayers = [](const Room& source) {
        std::vector<Raster> layers{source.background.pixels};
        for (const Region& region : source.regions)
            if (!region.cutOutImage.size().isEmpty())
                layers.push_back(region.cutOutImage);
        return layers;
    };
    const std::vector<Raster> layers = getLayers(room);
    if (layers == getLayers(m_room))
        return;
    m_image = layers[0];
    for (const Raster& cutOut : std::span(layers).subspan(1))
        for (const QRect& area : cutOut.findChangedAreas(Raster(cutOut.size())))
            for (const QPoint pixel : PixelRange(area))
                m_image.setPixel(pixel, blendOver(cutOut.getPixel(pixel), m_image.getPixel(pixel)));
}

int RoomMaps::getDepth(const Region& region, QPoint pixel) const {
    int depth = region.depth;
    if (region.depthSource == DepthSource::Ramp)
        depth = region.ramp.getDepthAt(pixel);
    if (region.depthSource == DepthSource::Baseline) {
        const auto [left, right] = std::minmax({region.baseline.x1(), region.baseline.x2()});
        depth = m_floor.getBaselineDepthAt({std::clamp(pixel.x(), left, right), region.getBaselineRowAt(pixel.x())});
    }
    if (region.depthSource == DepthSource::Painted)
        if (const Rgba paint = region.raster.pixels.getPixel(pixel); Region::isCovered(paint))
            depth = decodeNumber(paint);
    return std::min(depth, maxDepth());
}

void RoomMaps::writeSpanDepths(const Region& region, int tag, Span span, std::span<Rgba> row, int left,
                               std::vector<Rgba>& columnCache) const {
    const auto encodeDepth = [&](int depth) { return encodeNumber(depth, tag); };
    if (region.depthSource == DepthSource::Ramp) {
        const auto getRampDepth = makeDepthFunction(region.ramp);
        const int depthLimit = maxDepth();
        for (int x = span.from; x <= span.to; ++x)
            row[x - left] = encodeDepth(std::min(getRampDepth({x, span.y}), depthLimit));
    } else if (region.depthSource == DepthSource::Painted) {
        const auto encodePaint = [&](Rgba paint) {
            return encodeDepth(std::min(Region::isCovered(paint) ? decodeNumber(paint) : region.depth, maxDepth()));
        };
        Raster::forEachRun({QPoint(span.from, span.y), QPoint(span.to, span.y)}, [&](QPoint start, size_t length) {
            std::ranges::transform(region.raster.pixels.getRun(start, length), &row[start.x() - left], encodePaint);
        });
    } else {
        while (columnCache.size() < row.size())
            columnCache.push_back(encodeDepth(getDepth(region, {left + int(columnCache.size()), 0})));
        std::copy_n(&columnCache[span.from - left], span.to - span.from + 1, &row[span.from - left]);
    }
}

void RoomMaps::updateMask(Raster& target, std::span<const Region> regions, std::span<const Region> oldRegions,
                          bool floorChanged) const {
    for (const QRect& area : findDirtyRects(regions, oldRegions, m_floor.isLevel(), floorChanged)) {
        std::vector<std::vector<Rgba>> columnCache(regions.size());
        std::vector<QRect> regionBounds;
        for (const Region& region : regions)
            regionBounds.push_back(area.height() > 2 * Raster::tileSide ? region.getConservativeBounds() : area);
        // Process in bands that fit in the CPU cache.
        for (QRect band(area.topLeft(), QSize(area.width(), Raster::tileSide)); band.intersects(area);
             band.translate(0, band.height())) {
            QImage image = makeZeroedImage((band & area).size());
            for (size_t index = 0; index < regions.size(); ++index)
                regions[index].forEachSpan(band & area & regionBounds[index], [&](Span span) {
                    const std::span row(reinterpret_cast<Rgba*>(image.scanLine(span.y - band.y())),
                                        size_t(area.width()));
                    writeSpanDepths(regions[index], int(index) + 1, span, row, area.x(), columnCache[index]);
                });
            target.paste(band.topLeft(), image);
        }
    }
}

} // namespace cel
