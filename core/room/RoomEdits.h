#pragma once

#include "core/room/RoomMaps.h"

/// Room edits that involve more than setting one value.
namespace cel {

/// Replaces the background and scales everything else, including the actors, to its size. A region's linked file is
/// reloaded once that file has the new size.
void replaceBackground(Room& room, LinkedRaster background);
/// Sets the bit depth to 8 or 16. When reducing to 8 `bits`, scales all depths down if any would overflow.
void setDepthBits(Room& room, int bits);

/// Changes the depth source of `region`, preserving its current depths as far as `source` can represent them.
void setDepthSource(Region& region, Region::DepthSource source, const RoomMaps& maps);
/// Places the baseline horizontally at the bottom of the shape, unless the user has dragged it.
void updateAutoBaseline(Region& region);
/// Adds `polygon` to `region`, and erases the paint that would override it.
void addPolygon(Region& region, const Polygon& polygon);
/// Converts the polygons of `region` to painted pixels at the region's `depth`.
void rasterizePolygons(Region& region);
/// Returns the minimum and maximum depth of `region`, or nullopt for painted depths.
std::optional<std::pair<int, int>> findDepthRange(const Region& region, const RoomMaps& maps);

/// Keeps the last two lines of `guides` and sets the vanishing point to their intersection. Returns false if there is
/// no intersection within the coordinate limit.
bool findVanishingPoint(PerspectiveGuides& guides);
/// Sets the far scale reference so that the scale reaches 0 at the horizon. Returns false if there is no vanishing
/// point, or if a reference is not below the horizon.
bool fitScaleToHorizon(Room& room);

} // namespace cel
