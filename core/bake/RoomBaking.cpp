#include "core/bake/RoomBaking.h"

#include "core/bake/Supersampling.h"
#include "core/base/Limits.h"
#include "core/image/PixelRange.h"
#include "core/room/FloorFitting.h"
#include "core/room/RoomEdits.h"
#include "core/scene/PartStyleResolver.h"

#include <map>

namespace cel {
namespace {

constexpr int maxBakedDepth = 65534; // 65535 is reserved for uncovered floor.

/// Returns true if `pixel` shows a scene object, and not the ground plane or the sky.
bool isObjectAt(const FrameReadback& readback, QPoint pixel) {
    const FrameReadback::PartInfo* part = readback.getPartAt(pixel);
    return part && !part->object.isEmpty();
}

glm::dvec3 getWorldPositionAt(const FrameReadback& readback, QPoint pixel) {
    return readback.camera.unproject({pixel.x() + 0.5, pixel.y() + 0.5}, readback.getDepthAt(pixel));
}

/// Returns the y component of the world-space normal at `pixel`: 1 for a horizontal surface, 0 for a vertical one.
double getNormalYAt(const FrameReadback& readback, QPoint pixel) {
    return (readback.camera.axes * (readback.getColorAt(ReadbackLayer::Normal, pixel).toNormalized() * 2.0 - 1.0)).y;
}

/// Hides the character objects, which actors replace, unless the scene has no background objects.
void hideCharacters(Scene& scene, const Look& look) {
    PartStyleResolver styles(look, scene);
    const auto isBackground = [&](const SceneObject& object) {
        return object.model && object.visible && styles.getCategory(object) == ObjectCategory::Background;
    };
    if (std::ranges::any_of(scene.objects, isBackground))
        for (SceneObject& object : scene.objects)
            object.visible = object.light ? object.visible : isBackground(object);
}

struct FloorLevel {
    double height = 0;
    double tolerance = 0; ///< Surfaces within this height difference, such as rugs, count as floor.
};

/// Returns the height of most upward-facing pixels. Falls back to the ground plane if they cover too little of the
/// image.
FloorLevel findFloorLevel(const FrameReadback& readback) {
    const Aabb& box = readback.request.sceneBounds->box;
    const double binSize = std::max(0.025 * box.size().y, 1 / readback.camera.pixelsPerUnit);
    std::map<qint64, std::pair<int, double>> histogram; // Pixel count and sum of heights, per height bin.
    int objectPixelCount = 0;
    for (const QPoint pixel : PixelRange(readback.rect())) {
        if (!isObjectAt(readback, pixel))
            continue;
        ++objectPixelCount;
        if (getNormalYAt(readback, pixel) < 0.95)
            continue;
        const double height = getWorldPositionAt(readback, pixel).y;
        auto& [count, sum] = histogram[std::llround(height / binSize)];
        ++count;
        sum += height;
    }
    // Ignore high surfaces, so that a table top above the ground plane is not taken for the floor.
    const double ground = readback.request.sceneBounds->groundLevel;
    std::erase_if(histogram, [&](const auto& bin) {
        return readback.request.scene.hasGround && double(bin.first) * binSize > ground + 0.3 * (box.max.y - ground);
    });
    const auto largestBin = std::ranges::max_element(histogram, {}, [](const auto& bin) { return bin.second.first; });
    const bool hasFloor = largestBin != histogram.end() && largestBin->second.first * 20 > objectPixelCount;
    return {hasFloor ? largestBin->second.second / largestBin->second.first : ground, binSize};
}

/// Returns the point where the camera ray through `imagePosition` intersects the horizontal plane at `height`.
std::optional<glm::dvec3> intersectFloor(const Camera& camera, glm::dvec2 imagePosition, double height) {
    const glm::dvec3 origin = camera.unproject(imagePosition, camera.perspective ? 0 : camera.distance);
    const glm::dvec3 ray = camera.getRayDirection(imagePosition);
    if (ray.y > -1e-3 || (camera.perspective && origin.y <= height))
        return std::nullopt;
    return origin + ray * ((height - origin.y) / ray.y);
}

/// Marks a pixel as walkable if it shows the floor, or if the floor behind it is unobstructed in a top-down view.
Raster computeWalkableMask(const FrameReadback& cameraView, FloorLevel floor, const BakeContext& context) {
    RenderRequest request{
        .scene = cameraView.request.scene, .sceneBounds = cameraView.request.sceneBounds, .size = {1024, 1024}};
    request.look.camera.pitch = 90;
    const FrameReadback topView = context.render(request, {ReadbackLayer::Parts, ReadbackLayer::Depth});
    const bool groundIsFloor =
        request.scene.hasGround && std::abs(request.sceneBounds->groundLevel - floor.height) < 1e-6;
    const auto isFloor = [&](const FrameReadback& readback, QPoint pixel) {
        const FrameReadback::PartInfo* part = readback.getPartAt(pixel);
        return part && (part->object.isEmpty()
                            ? groundIsFloor
                            : std::abs(getWorldPositionAt(readback, pixel).y - floor.height) <= floor.tolerance);
    };
    Raster walkable(cameraView.rect().size());
    for (const QPoint pixel : PixelRange(cameraView.rect())) {
        const auto point = intersectFloor(cameraView.camera, {pixel.x() + 0.5, pixel.y() + 0.5}, floor.height);
        if (!point)
            continue;
        const glm::ivec2 projected = glm::clamp(glm::floor(topView.camera.project(*point)), -1.0, 1e6);
        const QPoint topPixel(projected.x, projected.y);
        if (isFloor(cameraView, pixel) ||
            (topView.rect().contains(topPixel) ? isFloor(topView, topPixel) : groundIsFloor))
            walkable.setPixel(pixel, encodeNumber(1));
    }
    walkable.shareUniformTiles();
    return walkable;
}

RenderRequest makeRoomBakeRequest(const Scene& scene, Look look, const RoomCamera& roomCamera, QSize size) {
    look.pixel.antialias = look.pixel.antialias && look.pixel.scale == 1;
    look.pixel.scale = 1;
    look.camera.projection = roomCamera.fieldOfView > 0 ? Projection::Perspective : Projection::Orthographic;
    look.camera.fieldOfView = roomCamera.fieldOfView > 0 ? roomCamera.fieldOfView : look.camera.fieldOfView;
    look.camera.yaw = roomCamera.yaw;
    look.camera.pitch = roomCamera.pitch;
    look.camera.pixelsPerUnit = roomCamera.pixelsPerUnit;
    RenderRequest request{.look = std::move(look), .size = size};
    request.setScene(scene);
    request.cameraOverride.targetOffset = roomCamera.center - request.camera().anchor;
    request.cameraOverride.pan = -request.camera().panRemainder;
    return request;
}

FrameReadback renderRoomLayers(const RenderRequest& request, int requestedSamples, const BakeContext& context) {
    const ReadbackLayers layers{ReadbackLayer::FinalColor, ReadbackLayer::Parts, ReadbackLayer::Depth,
                                ReadbackLayer::Normal};
    const int automaticCount = 1920 / std::max({request.size.width(), request.size.height(), 480});
    const int samplesPerSide = chooseSamplesPerSide(requestedSamples, automaticCount, request.look, request.size);
    return samplesPerSide > 1
               ? shadeResolvedImage(resolveStill(request, samplesPerSide, context), request, layers, context)
               : context.render(request, layers);
}

} // namespace

RoomCamera makeRoomCamera(const RenderRequest& request) {
    const Camera camera = request.camera();
    return {.yaw = camera.yaw,
            .pitch = camera.pitch,
            .pixelsPerUnit = camera.pixelsPerUnit,
            .center = camera.unproject(camera.center(), camera.distance),
            .fieldOfView = camera.perspective ? request.look.camera.fieldOfView : 0};
}

QSize getBakedSize(const Room& room) {
    const double width = room.size().width() / room.camera.value_or(RoomCamera()).horizontalStretch;
    return {int(std::clamp(std::round(width), 1.0, 1.0 * limits::imageSide)), room.size().height()};
}

Room bakeRoom(Scene scene, Look look, RoomCamera roomCamera, QSize size, const BakeContext& context) {
    hideCharacters(scene, look);
    const RenderRequest request = makeRoomBakeRequest(scene, std::move(look), roomCamera, size);
    const FrameReadback readback = renderRoomLayers(request, roomCamera.samplesPerSide, context);
    context.reportProgress(0.4);
    const Camera& camera = readback.camera;
    const FloorLevel floor = findFloorLevel(readback);
    const auto computeDistance = [&](glm::dvec3 point) {
        return glm::dot(point - roomCamera.center, camera.getGroundForward());
    };
    const auto getFloorPoint = [&](int row) { return intersectFloor(camera, {size.width() / 2.0, row}, floor.height); };
    const std::optional<glm::dvec3> nearestFloorPoint = getFloorPoint(size.height());
    if (!nearestFloorPoint)
        throw Error(u"the camera does not look down on any floor"_s, u"Tilt the camera down, and bake again"_s);
    if (roomCamera.farDistance <= roomCamera.nearDistance) {
        Aabb distanceRange;
        for (const glm::dvec3& corner : readback.request.sceneBounds->box.getCorners())
            distanceRange.add(glm::dvec3(computeDistance(corner)));
        distanceRange.add(glm::dvec3(computeDistance(*nearestFloorPoint)));
        if (!camera.perspective)
            distanceRange.add(glm::dvec3(computeDistance(getFloorPoint(0).value_or(*nearestFloorPoint))));
        // Add a margin, so that painted depths stay valid in later bakes.
        roomCamera.nearDistance = distanceRange.min.x - distanceRange.size().x / 4;
        roomCamera.farDistance = distanceRange.max.x + distanceRange.size().x / 2;
    }
    const double depthRange = roomCamera.farDistance - roomCamera.nearDistance;
    const auto getDepth = [&](glm::dvec3 point) {
        const double fraction = (computeDistance(point) - roomCamera.nearDistance) / depthRange;
        return int(std::lround(maxBakedDepth * std::clamp(fraction, 0.0, 1.0)));
    };

    Room room =
        Room::fromBackground(LinkedRaster::fromImage(readback.layers.at(ReadbackLayer::FinalColor), {}), u"Scene"_s);
    room.depthBits = 16;
    room.camera = roomCamera;
    Raster mask(size);
    Raster depths(size);
    Raster scales(size);
    std::optional<glm::dvec3> floorPoint;
    for (const QPoint pixel : PixelRange(readback.rect())) {
        floorPoint = pixel.x() == 0 ? getFloorPoint(pixel.y()) : floorPoint;
        depths.setPixel(pixel, encodeNumber(floorPoint ? getDepth(*floorPoint) : maxBakedDepth));
        const double scale =
            floorPoint
                ? roomCamera.actorScale / (camera.getPixelSizeAt(camera.getDepth(*floorPoint)) * camera.pixelsPerUnit)
                : 0;
        scales.setPixel(pixel, encodeNumber(int(std::lround(1000 * std::clamp(scale, minActorScale, maxActorScale)))));
        if (isObjectAt(readback, pixel))
            if (const glm::dvec3 point = getWorldPositionAt(readback, pixel);
                point.y > floor.height + (getNormalYAt(readback, pixel) > 0.7 ? floor.tolerance : 0))
                mask.setPixel(pixel, encodeNumber(getDepth(point)));
    }
    setFloorDepths(room, depths);
    setFloorScales(room, scales);
    if (camera.perspective)
        room.guides.vanishingPoint =
            QPoint(size.width() / 2, int(std::clamp(size.height() / 2.0 - camera.pixelsPerUnit * camera.distance *
                                                                              std::tan(glm::radians(camera.pitch)),
                                                    -1.0 * maxRoomCoordinate, 1.0 * maxRoomCoordinate)));
    Region& region = room.regions.emplace_back(room.makeEmptyRegion(u"Scene"_s));
    region.raster = {mask, {}, mask};
    region.depthSource = Region::DepthSource::Painted;
    region.depth = getDepth(roomCamera.center);
    region.sourceType = Region::SourceType::Scene;
    context.reportProgress(0.7);
    room.walkable.raster.original = room.walkable.raster.pixels = computeWalkableMask(readback, floor, context);
    return room;
}

void mergeRebakedRoom(Room& room, Room baked) {
    if (getBakedSize(room) != baked.size())
        return;
    if (room.size() != baked.size())
        replaceBackground(baked, {baked.background.pixels.createScaled(room.size())});
    setDepthBits(baked, room.depthBits);
    const auto mergeRaster = [](LinkedRaster& current, const LinkedRaster& rebaked) {
        if (!current.original.size().isEmpty() && current.source.file.isEmpty())
            current.rebase(rebaked.pixels);
    };
    mergeRaster(room.background, baked.background); // A background linked to a file is kept.
    mergeRaster(room.walkable.raster, baked.walkable.raster);
    for (Region& region : room.regions)
        if (region.sourceType == Region::SourceType::Scene)
            mergeRaster(region.raster, baked.regions[0].raster);
    baked.floor.speedFollowsScale = room.floor.speedFollowsScale;
    room.floor = baked.floor;
}

} // namespace cel
