#pragma once

#include "core/export/FloorRows.h"

namespace cel {

/// A room's mask, divided into segments.
struct MaskSegmentation {
    /// The pixels of one region that have the same depth rank.
    struct Segment {
        enum class Shape : uint8_t {
            Level, ///< A whole region, or painted depths with no adjoining slope.
            /// Painted depths that are constant except at the border, such as a wall between two receding walls.
            Plateau,
            Slope,
        };
        int regionIndex = 0;
        int rank = 0;
        int depth = 0; ///< Of its first pixel.
        QRect bounds;
        Shape shape = Shape::Slope;
    };

    std::vector<Segment> segments;   ///< Sorted by first pixel.
    std::vector<int> segmentIndices; ///< Per pixel, in row-major order; -1 for uncovered floor.

    MaskSegmentation(const Room& room, const RoomMaps& maps, const FloorRows& rows);
};

} // namespace cel
