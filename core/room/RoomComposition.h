#pragma once

#include "core/image/InputImage.h"
#include "core/paint/CompositeRequest.h"
#include "core/room/WalkPath.h"

/// Positions a room's actors and composites them with the room.
namespace cel {

/// An actor's position and animation frame at one time.
struct ActorPose {
    QPoint position;
    QString animation;
    int frame = 0;
    bool mirrored = false;

    /// Returns the pose of `actor` at its start position, in the first frame of its idle animation.
    static ActorPose makeIdle(const Actor& actor);
    /// Returns the pose of `actor` at `time` seconds along `walk`. `animationTime`, in ms, selects the frame.
    static ActorPose fromWalkPath(const WalkPath& walk, const Actor& actor, double time, qint64 animationTime);
    bool operator==(const ActorPose&) const = default;
};

/// One part of an actor, as a quad at one depth.
struct ActorBillboard {
    Raster image;
    ImageTransform transform;
    int depth = 0;
    int actorIndex = 0;
    int partIndex = -1; ///< -1 for the pixels that belong to no actor part.

    [[nodiscard]] QRect bounds() const { return transform.computeBounds(image.size()); }
    [[nodiscard]] bool coversPixel(QPoint pixel) const { return image.getPixel(transform.getTexelAt(pixel)).a > 0; }
    bool operator==(const ActorBillboard&) const = default;
};

/// Returns the billboards of `actor`: first the frame without its parts, then each part in order.
std::vector<ActorBillboard> makeBillboards(const Actor& actor, const ActorPose& actorPose, const RoomMaps& maps);
/// Returns the billboards of all actors, sorted from far to near; equal depths keep the room's order. If `actorPoses`
/// is empty, all actors are idle.
std::vector<ActorBillboard> makeRoomBillboards(const Room& room, const RoomMaps& maps,
                                               std::span<const ActorPose> actorPoses = {});

/// Returns a request that composites the room as a game shows it, at its native size.
CompositeRequest makeRoomRequest(const RoomMaps& maps, std::span<const ActorBillboard> billboards);
/// Combines the composited `image` with the depth of the room and the `billboards`, for a look's screen-space effects.
InputImage makeInputImage(const QImage& image, const RoomMaps& maps, std::span<const ActorBillboard> billboards);

/// A point on a walk path where an actor crosses the depth of something that it overlaps, so that some of its pixels
/// appear or disappear abruptly.
struct DepthPop {
    int actorIndex = 0;
    QPoint position;
    double time = 0;
    double pixelFraction = 0; ///< Fraction of the actor's pixels that change visibility.
    bool operator==(const DepthPop&) const = default;
};
/// Returns the depth pops along `walks`, which has one path for each actor of `room`.
std::vector<DepthPop> findDepthPops(const Room& room, const RoomMaps& maps, std::span<const WalkPath> walks);

} // namespace cel
