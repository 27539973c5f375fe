#pragma once

#include "core/room/Room.h"

/// Sets a floor's depths or scales from a room-sized raster of encoded numbers. The values become draggable depth or
/// scale references if those reproduce them exactly, and otherwise the floor's depth or scale image.
namespace cel {

void setFloorDepths(Room& room, const Raster& depths);
void setFloorScales(Room& room, const Raster& scales);

} // namespace cel
