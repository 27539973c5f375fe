#include "core/room/Actor.h"

#include "core/sprite/FrameMatching.h"

namespace cel {
namespace {

bool hasAnimation(const Actor& actor, const QString& animationName) {
    return std::ranges::contains(actor.animations, animationName, &Animation::name);
}

/// Returns the index of the frame in `newAnimation` that matches `frame` of `oldAnimation`, or `frame` if there is no
/// match.
int findMatchingFrame(int frame, const Animation& oldAnimation, const Animation& newAnimation) {
    std::map<int, Raster> oldFrames;
    for (const SourceFrame& sourceFrame : oldAnimation.frames)
        oldFrames.emplace(int(oldFrames.size()), sourceFrame.raster.pixels);
    const auto getPixels = [](const SourceFrame& sourceFrame) { return sourceFrame.raster.pixels; };
    const auto newFrames = newAnimation.frames | std::views::transform(getPixels) | std::ranges::to<std::vector>();
    const std::map<int, int> moves = matchFrames(oldFrames, newFrames);
    return moves.contains(frame) && moves.at(frame) >= 0 ? moves.at(frame) : frame;
}

} // namespace

void Actor::updateFrames(const Actor& updated) {
    const auto applyRename = [&](QString& reference) {
        for (const auto& [oldAnimation, newAnimation] : std::views::zip(animations, updated.animations))
            if (oldAnimation.name == reference && !hasAnimation(updated, reference) &&
                !hasAnimation(*this, newAnimation.name))
                reference = newAnimation.name;
    };
    applyRename(idleAnimation);
    applyRename(walkAnimation);
    const QPoint shift = anchor && updated.anchor ? *updated.anchor - *anchor : QPoint();
    for (ActorPart& part : parts) {
        const QString oldName = part.animation;
        applyRename(part.animation);
        if (hasAnimation(*this, oldName) && hasAnimation(updated, part.animation))
            part.frame = findMatchingFrame(part.frame, findAnimation(oldName), updated.findAnimation(part.animation));
        part.lasso.translate(shift);
    }
    animations = updated.animations;
    anchor = updated.anchor;
    pivot += shift;
}

} // namespace cel
