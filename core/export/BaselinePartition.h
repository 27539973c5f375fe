#pragma once

#include "core/base/Error.h"
#include "core/room/RoomMaps.h"

namespace cel {

/// An engine's limits on the number of areas, each of which has one baseline.
struct AreaLimits {
    int maxAreas = 0;
    int maxSlopeAreas = 0; ///< How many of `maxAreas` may be used only to subdivide sloped regions.
    /// True if the areas are a fixed set of numbers. Regions then keep their numbers, and every area that reduces the
    /// error is used.
    bool hasFixedNumbers = false;
    QString description; ///< For messages, such as "Adventure Game Studio has 15 walk-behind areas".
};

/// A room's mask as areas with horizontal baselines. An area occludes an actor whose y is less than its baseline.
struct BaselinePartition {
    /// The pixels of one region that belong to one area.
    struct Band {
        int regionIndex = 0;
        int area = 0; ///< Starts at 1.
        int baseline = 0;
        QRect bounds;
        int error = 0; ///< Maximum number of rows in which an actor is sorted wrongly against a pixel.
    };

    std::vector<Band> bands;      ///< Sorted by region, then by baseline.
    std::vector<int> bandIndices; ///< Per pixel, in row-major order; -1 where no actor can be occluded.
};

/// Partitions the mask of `room`. Regions with a horizontal baseline are exact; sloped regions share the remaining
/// areas so as to minimize the largest error. Throws if the horizontal regions alone exceed `areaLimits`. `walkable` is
/// the result of makeWalkableAreaImage().
BaselinePartition partitionByBaseline(const Room& room, const RoomMaps& maps, const QImage& walkable,
                                      const AreaLimits& areaLimits, Warnings& warnings);

} // namespace cel
