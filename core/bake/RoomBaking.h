#pragma once

#include "core/bake/BakeContext.h"
#include "core/room/Room.h"

namespace cel {

/// Returns the room camera that matches the camera of `request`. Its depth range is not yet set.
RoomCamera makeRoomCamera(const RenderRequest& request);
/// Returns the size in pixels at which `room` is rebaked.
QSize getBakedSize(const Room& room);

/// Bakes `scene`, without its characters, into a room of `size`. Depth is the horizontal distance along the view
/// direction, independent of height, so that an actor is occluded like an upright billboard. Throws if no floor is
/// visible.
Room bakeRoom(Scene scene, Look look, RoomCamera roomCamera, QSize size, const BakeContext& context);

/// Merges `baked`, a newer bake of the same size, into `room`. Preserves the user's painting and additions.
void mergeRebakedRoom(Room& room, Room baked);

} // namespace cel
