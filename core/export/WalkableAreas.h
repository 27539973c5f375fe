#pragma once

#include "core/room/RoomMaps.h"

#include <map>

namespace cel {

/// Returns a Grayscale8 image with each pixel's walkable area number, or 0. If nothing is painted, all pixels are area
/// 1.
QImage makeWalkableAreaImage(const RoomMaps& maps);

/// The range of a floor's depth or scale values in each row of one walkable area.
struct AreaRowRanges {
    /// An inclusive range of values.
    struct Range {
        int min = 0;
        int max = 0;
        [[nodiscard]] double getMidpoint() const { return (min + max) / 2.0; }
    };
    std::map<int, Range> rows; ///< Keyed by row; never empty.
    QRect bounds;

    [[nodiscard]] Range getTotalRange() const;
    [[nodiscard]] double getTopValue() const { return rows.begin()->second.getMidpoint(); }
    [[nodiscard]] double getBottomValue() const { return rows.rbegin()->second.getMidpoint(); }
    /// Returns the largest deviation of any value from a linear gradient, from `top` in the first row to `bottom` in
    /// the last.
    [[nodiscard]] double computeError(double top, double bottom) const;
};

/// Returns the row ranges of `numbers` for each area number in `areas`. `numbers` is read with getNumberAt().
std::map<int, AreaRowRanges> computeAreaRowRanges(const QImage& areas, const Raster& numbers);
/// Returns the union of all `areas`.
AreaRowRanges mergeAreaRowRanges(const std::map<int, AreaRowRanges>& areas);

} // namespace cel
