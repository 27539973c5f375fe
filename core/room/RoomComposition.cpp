#include "core/room/RoomComposition.h"

#include "core/image/PixelRange.h"
#include "core/room/WalkAnimation.h"

namespace cel {
namespace {

/// Returns the fraction of an actor's pixels whose visibility changes when its depth changes by `depthDelta`.
double computeVisibilityChange(std::span<const ActorBillboard> parts, int depthDelta, const RoomMaps& maps,
                               std::span<const ActorBillboard> occluders) {
    int pixelCount = 0;
    int changedCount = 0;
    for (const ActorBillboard& part : parts) {
        const QRect area = part.bounds() & maps.mask().rect();
        const int stride = 1 + parts[0].bounds().height() / 96;
        for (int y = area.top(); y <= area.bottom(); y += stride) {
            for (int x = area.left(); x <= area.right(); x += stride) {
                if (!part.coversPixel({x, y}))
                    continue;
                int occluderDepth = maps.getDepthAt({x, y});
                for (const ActorBillboard& occluder : occluders)
                    if (occluder.coversPixel({x, y})) // At equal depth, the later actor is drawn on top.
                        occluderDepth =
                            std::min(occluderDepth, occluder.depth - int(occluder.actorIndex > part.actorIndex));
                ++pixelCount;
                changedCount += int((part.depth <= occluderDepth) != (part.depth + depthDelta <= occluderDepth));
            }
        }
    }
    return double(changedCount) / std::max(pixelCount, 1);
}

} // namespace

ActorPose ActorPose::makeIdle(const Actor& actor) {
    return {actor.position, actor.findAnimation(actor.idleAnimation).name, 0, actor.mirrored};
}

ActorPose ActorPose::fromWalkPath(const WalkPath& walk, const Actor& actor, double time, qint64 animationTime) {
    const QPoint heading = walk.getHeadingAt(time);
    const QPoint arrivalHeading = time > 0 ? walk.getFinalHeading() : QPoint();
    const auto [animation, mirrored] = !heading.isNull() ? selectWalkAnimation(actor, heading)
                                       : !arrivalHeading.isNull()
                                           ? selectIdleAnimation(actor, arrivalHeading)
                                           : WalkAnimation{&actor.findAnimation(actor.idleAnimation), actor.mirrored};
    return {walk.samples[walk.getSampleIndexAt(time)].position, animation->name,
            animation->getFrameAt(animationTime).first, mirrored};
}

std::vector<ActorBillboard> makeBillboards(const Actor& actor, const ActorPose& actorPose, const RoomMaps& maps) {
    const Animation& animation = actor.findAnimation(actorPose.animation);
    const int depth = actor.depth.value_or(maps.floor().getDepthAt(actorPose.position));
    const double scale = actor.scale.value_or(maps.floor().getScaleAt(actorPose.position));
    const ImageTransform transform{actorPose.position, actor.pivot, scale, actorPose.mirrored};
    const int frame = std::min(actorPose.frame, int(animation.frames.size()) - 1);
    std::vector<ActorBillboard> billboards{
        {animation.frames[frame].raster.pixels, transform, depth + actor.depthOffset}};
    for (int index = 0; index < std::ssize(actor.parts); ++index) {
        const ActorPart& part = actor.parts[index];
        if (part.animation != animation.name || part.frame != frame)
            continue;
        ActorBillboard billboard{part.image, transform, depth + part.depthOffset, 0, index};
        if (part.lasso.isEmpty()) {
            billboard.transform.pivot = part.pivot;
        } else {
            Raster& remainder = billboards[0].image;
            billboard.image = Raster(remainder.size());
            for (const Span& span : rasterizePolygon(part.lasso, remainder.rect())) {
                for (QPoint texel(span.from, span.y); texel.x() <= span.to; ++texel.rx()) {
                    billboard.image.setPixel(texel, remainder.getPixel(texel));
                    remainder.setPixel(texel, {});
                }
            }
        }
        billboards.push_back(std::move(billboard));
    }
    return billboards;
}

std::vector<ActorBillboard> makeRoomBillboards(const Room& room, const RoomMaps& maps,
                                               std::span<const ActorPose> actorPoses) {
    std::vector<ActorBillboard> billboards;
    for (size_t index = 0; index < room.actors.size(); ++index) {
        const Actor& actor = room.actors[index];
        for (ActorBillboard& billboard :
             makeBillboards(actor, actorPoses.empty() ? ActorPose::makeIdle(actor) : actorPoses[index], maps))
            billboards.emplace_back(std::move(billboard)).actorIndex = int(index);
    }
    std::ranges::stable_sort(billboards, std::greater(), &ActorBillboard::depth);
    return billboards;
}

CompositeRequest makeRoomRequest(const RoomMaps& maps, std::span<const ActorBillboard> billboards) {
    CompositeRequest request{.canvasSize = maps.image().size(), .mask = maps.mask(), .farthestDepth = maps.maxDepth()};
    request.layers.push_back({.raster = maps.image()});
    for (const ActorBillboard& billboard : billboards)
        request.layers.push_back({.type = CompositeRequest::Layer::LayerType::Billboard,
                                  .raster = billboard.image,
                                  .transform = billboard.transform,
                                  .depth = billboard.depth});
    return request;
}

InputImage makeInputImage(const QImage& image, const RoomMaps& maps, std::span<const ActorBillboard> billboards) {
    // Assume that the floor spans the default depth range of an input image, in world units.
    constexpr float depthRange = 10;
    const int width = image.width();
    const float unitsPerLevel = depthRange / float(std::max(maps.floor().getDepthAt({width / 2, 0}), 1));
    InputImage input{.color = image, .depthRange = depthRange};
    input.depth.reserve(size_t(width) * image.height());
    Raster::forEachRun(image.rect(), [&](QPoint pixel, size_t length) {
        for (const Rgba encoded : maps.mask().getRun(pixel, length)) {
            const int depth = encoded.a > 0 ? decodeNumber(encoded) : maps.floor().getDepthAt(pixel);
            input.depth.push_back(std::min(unitsPerLevel * float(depth), depthRange));
            ++pixel.rx();
        }
    });
    for (const ActorBillboard& billboard : billboards) {
        const float depth = std::clamp(unitsPerLevel * float(billboard.depth), 0.0F, depthRange);
        for (const QPoint pixel : PixelRange(billboard.bounds() & image.rect()))
            if (billboard.coversPixel(pixel) && billboard.depth <= maps.getDepthAt(pixel))
                input.depth[size_t(pixel.y()) * width + pixel.x()] = depth;
    }
    return input;
}

std::vector<DepthPop> findDepthPops(const Room& room, const RoomMaps& maps, std::span<const WalkPath> walks) {
    constexpr double minPixelFraction = 0.02;
    const auto getBillboardsAt = [&](size_t index, double time) {
        std::vector<ActorBillboard> billboards = makeBillboards(
            room.actors[index], ActorPose::fromWalkPath(walks[index], room.actors[index], time, 0), maps);
        for (ActorBillboard& billboard : billboards)
            billboard.actorIndex = int(index);
        return billboards;
    };
    std::vector<DepthPop> pops;
    for (size_t index = 0; index < walks.size(); ++index) {
        const std::vector<WalkPath::Sample>& samples = walks[index].samples;
        double lastTime = -1;
        for (size_t i = 1; i < samples.size() && !room.actors[index].depth; ++i) {
            const int depthDelta =
                maps.floor().getDepthAt(samples[i - 1].position) - maps.floor().getDepthAt(samples[i].position);
            if (depthDelta == 0)
                continue;
            const std::vector<ActorBillboard> parts = getBillboardsAt(index, samples[i].time);
            std::vector<ActorBillboard> occluders;
            for (size_t otherIndex = 0; otherIndex < walks.size(); ++otherIndex)
                if (otherIndex != index)
                    for (const ActorBillboard& billboard : getBillboardsAt(otherIndex, samples[i].time))
                        if (billboard.bounds().intersects(parts[0].bounds()))
                            occluders.push_back(billboard);
            const DepthPop pop{int(index), samples[i].position, samples[i].time,
                               computeVisibilityChange(parts, depthDelta, maps, occluders)};
            if (pop.pixelFraction < minPixelFraction)
                continue;
            // Merge pops that are at most 0.25 s apart, keeping the largest.
            if (pop.time - std::exchange(lastTime, pop.time) > 0.25)
                pops.push_back(pop);
            else if (pop.pixelFraction > pops.back().pixelFraction)
                pops.back() = pop;
        }
    }
    return pops;
}

} // namespace cel
