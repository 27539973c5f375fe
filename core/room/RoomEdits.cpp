#include "core/room/RoomEdits.h"

#include "core/image/PixelRange.h"

namespace cel {
namespace {

using DepthSource = Region::DepthSource;

/// Calls `transform` on each number that is encoded in `raster`, and stores the result.
void transformNumbers(Raster& raster, const std::function<void(int&)>& transform) {
    for (const QPoint pixel : PixelRange(raster.computeWrittenBounds())) {
        if (const Rgba encoded = raster.getPixel(pixel); Region::isCovered(encoded)) {
            int number = decodeNumber(encoded);
            transform(number);
            raster.setPixel(pixel, encodeNumber(number));
        }
    }
}

void transformDepths(Room& room, const std::function<void(int&)>& transform) {
    transform(room.floor.farDepthReference.depth);
    transform(room.floor.nearDepthReference.depth);
    transformNumbers(room.floor.depthImage, transform);
    for (Region& region : room.regions) {
        for (int* depth : {&region.depth, &region.ramp.from, &region.ramp.to})
            transform(*depth);
        if (region.depthSource == DepthSource::Painted || region.sourceType == Region::SourceType::Scene)
            transformNumbers(region.raster.pixels, transform);
    }
    for (Actor& actor : room.actors)
        if (actor.depth)
            transform(*actor.depth);
}

} // namespace

void replaceBackground(Room& room, LinkedRaster background) {
    const QSize size = background.pixels.size();
    const QSize oldSize = std::exchange(room.background, std::move(background)).pixels.size();
    if (size == oldSize)
        return;
    const glm::dvec2 factor = glm::dvec2(size.width(), size.height()) / glm::dvec2(oldSize.width(), oldSize.height());
    const auto scalePoint = [&](QPoint point) {
        const glm::ivec2 scaled = glm::clamp(glm::round(glm::dvec2(point.x(), point.y()) * factor),
                                             -1.0 * maxRoomCoordinate, 1.0 * maxRoomCoordinate);
        return QPoint(scaled.x, scaled.y);
    };
    const auto scaleLine = [&](QLine line) { return QLine(scalePoint(line.p1()), scalePoint(line.p2())); };
    const auto resizeRaster = [&](Raster& raster) {
        raster = raster.size().isEmpty() ? raster : raster.createScaled(size);
    };
    const auto scaleRegion = [&](Region& region) {
        resizeRaster(region.raster.pixels);
        resizeRaster(region.raster.original);
        resizeRaster(region.cutOutImage);
        for (Polygon& polygon : region.polygons)
            std::ranges::transform(polygon.points, polygon.points.begin(), scalePoint);
        region.baseline = scaleLine(region.baseline);
        region.ramp.line = scaleLine(region.ramp.line);
    };
    scaleRegion(room.walkable);
    std::ranges::for_each(room.regions, scaleRegion);
    for (Floor::DepthReference* reference : {&room.floor.farDepthReference, &room.floor.nearDepthReference})
        reference->row = scalePoint({0, reference->row}).y();
    const auto adjustScale = [&](double scale) { return std::clamp(scale * factor.y, minActorScale, maxActorScale); };
    for (Floor::ScaleReference* reference : {&room.floor.farScaleReference, &room.floor.nearScaleReference})
        *reference = {scalePoint(reference->position), adjustScale(reference->scale)};
    resizeRaster(room.floor.depthImage);
    resizeRaster(room.floor.scaleImage);
    transformNumbers(room.floor.scaleImage,
                     [&](int& scale) { scale = int(std::lround(1000 * adjustScale(scale / 1000.0))); });
    if (room.camera) {
        room.camera->pixelsPerUnit *= factor.y;
        room.camera->actorScale *= factor.y;
        room.camera->horizontalStretch *= factor.x / factor.y;
    }
    room.guides.vanishingPoint = room.guides.vanishingPoint.transform(scalePoint);
    std::ranges::transform(room.guides.lines, room.guides.lines.begin(), scaleLine);
    for (Actor& actor : room.actors) {
        actor.position = scalePoint(actor.position);
        actor.scale = actor.scale.transform(adjustScale);
        std::ranges::transform(actor.stops, actor.stops.begin(), scalePoint);
    }
}

void setDepthBits(Room& room, int bits) {
    const int oldMaxDepth = room.maxDepth();
    room.depthBits = bits;
    int largestDepth = room.floor.depthImage.size().isEmpty() ? room.floor.getRowDepth(0, 65535) : 0;
    if (room.camera) // A bake always uses the full depth range, so rescale the full range.
        largestDepth = oldMaxDepth;
    else if (bits == 8)
        transformDepths(room, [&](int& depth) { largestDepth = std::max(largestDepth, depth); });
    if (room.camera ? largestDepth == room.maxDepth() : largestDepth <= room.maxDepth())
        return;
    const double factor = double(room.maxDepth()) / largestDepth;
    const auto scaleDepth = [&](int& depth) { depth = std::min(int(std::lround(depth * factor)), room.maxDepth()); };
    transformDepths(room, scaleDepth);
    const auto scaleOffset = [&](int& offset) { // A non-zero offset stays non-zero.
        offset = glm::sign(offset) * std::min(int(std::ceil(std::abs(offset) * factor)), room.maxDepth());
    };
    for (Actor& actor : room.actors) {
        scaleOffset(actor.depthOffset);
        for (ActorPart& part : actor.parts)
            scaleOffset(part.depthOffset);
    }
    for (Region& region : room.regions) {
        if (region.sourceType == Region::SourceType::Scene)
            transformNumbers(region.raster.original, scaleDepth);
        else if (region.depthSource == DepthSource::Painted)
            region.raster.unlink();
    }
}

void setDepthSource(Region& region, Region::DepthSource source, const RoomMaps& maps) {
    const Region oldRegion = region;
    if (std::exchange(region.depthSource, source) == source)
        return;
    const QRect bounds = region.computeBounds();
    if (source == DepthSource::Ramp && region.ramp.from == region.ramp.to && !bounds.isEmpty()) {
        const QLine centerLine(bounds.left(), bounds.center().y(), bounds.right(), bounds.center().y());
        region.ramp = {centerLine, maps.getDepth(oldRegion, centerLine.p1()),
                       maps.getDepth(oldRegion, centerLine.p2())};
    }
    if (source == DepthSource::Number || source == DepthSource::Painted)
        region.depth = maps.getDepth(oldRegion, bounds.center());
    if (source == DepthSource::Painted) {
        oldRegion.forEachSpan(bounds, [&](Span span) {
            for (QPoint pixel(span.from, span.y); pixel.x() <= span.to; ++pixel.rx())
                region.raster.pixels.setPixel(pixel, encodeNumber(maps.getDepth(oldRegion, pixel)));
        });
        region.raster.pixels.shareUniformTiles();
        region.polygons.clear();
    }
    updateAutoBaseline(region);
}

void updateAutoBaseline(Region& region) {
    if (!region.autoBaseline || region.depthSource != DepthSource::Baseline)
        return;
    if (const QRect bounds = region.computeBounds(); !bounds.isEmpty())
        region.baseline = {bounds.left(), bounds.bottom() + 1, bounds.right() + 1, bounds.bottom() + 1};
}

void addPolygon(Region& region, const Polygon& polygon) {
    region.polygons.push_back(polygon);
    Raster& paint = region.raster.pixels;
    for (const Span& span : rasterizePolygon(polygon.points, paint.computeWrittenBounds()))
        for (QPoint pixel(span.from, span.y); pixel.x() <= span.to; ++pixel.rx())
            if (polygon.isHole || region.depthSource == DepthSource::Painted ||
                !Region::isCovered(paint.getPixel(pixel)))
                paint.setPixel(pixel, {});
    updateAutoBaseline(region);
}

void rasterizePolygons(Region& region) {
    Raster paint = region.raster.pixels;
    region.forEachSpan(paint.rect(), [&](Span span) {
        for (QPoint pixel(span.from, span.y); pixel.x() <= span.to; ++pixel.rx())
            if (!Region::isCovered(paint.getPixel(pixel)))
                paint.setPixel(pixel, encodeNumber(region.depth));
    });
    paint.shareUniformTiles();
    region.raster.pixels = paint;
    region.polygons.clear();
}

std::optional<std::pair<int, int>> findDepthRange(const Region& region, const RoomMaps& maps) {
    if (region.depthSource == DepthSource::Painted)
        return std::nullopt;
    const QLine line = region.depthSource == DepthSource::Ramp ? region.ramp.line : region.baseline;
    return std::minmax({maps.getDepth(region, line.p1()), maps.getDepth(region, line.p2())});
}

bool findVanishingPoint(PerspectiveGuides& guides) {
    if (guides.lines.size() > 2)
        guides.lines.erase(guides.lines.begin(), guides.lines.end() - 2);
    QPointF point;
    if (guides.lines.size() < 2 ||
        QLineF(guides.lines[0]).intersects(guides.lines[1], &point) == QLineF::NoIntersection ||
        std::max(std::abs(point.x()), std::abs(point.y())) > maxRoomCoordinate)
        return false;
    guides.vanishingPoint = point.toPoint();
    return true;
}

bool fitScaleToHorizon(Room& room) {
    if (!room.guides.vanishingPoint)
        return false;
    const int farDistance = room.floor.farScaleReference.position.y() - room.guides.vanishingPoint->y();
    const int nearDistance = room.floor.nearScaleReference.position.y() - room.guides.vanishingPoint->y();
    if (farDistance <= 0 || nearDistance <= 0)
        return false;
    room.floor.farScaleReference.scale =
        std::clamp(room.floor.nearScaleReference.scale * farDistance / nearDistance, minActorScale, maxActorScale);
    room.floor.scaleImage = {};
    return true;
}

} // namespace cel
