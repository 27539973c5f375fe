#pragma once

#include "core/base/Error.h"
#include "core/room/RoomMaps.h"

namespace cel {

/// The rows on which an actor can stand, for engines that sort actors by row only. The rank of a depth is the number of
/// these rows that lie behind it. Depths of equal rank share one baseline, and rank 0 needs none.
class FloorRows {
public:
    /// `areas` is the result of makeWalkableAreaImage(). Adds to `warnings` if the floor's depth cannot be expressed by
    /// rows.
    FloorRows(const Room& room, const RoomMaps& maps, const QImage& areas, Warnings& warnings);

    [[nodiscard]] int rowCount() const { return int(m_rows.size()); }
    [[nodiscard]] int getRank(int depth) const;
    /// Returns the rank of `baseline`, which occludes an actor whose y is less.
    [[nodiscard]] int getBaselineRank(int baseline) const;
    [[nodiscard]] int computeBaseline(int rank) const { return rank < rowCount() ? m_rows[rank] : m_rows.back() + 1; }
    /// Returns the height in pixels of the band in which an actor is behind one of the ranks `a` and `b` and in front
    /// of the other.
    [[nodiscard]] int computeRankError(int a, int b) const {
        return a == b ? 0 : m_rows[std::max(a, b) - 1] - m_rows[std::min(a, b)] + 1;
    }

private:
    std::vector<int> m_rows;   ///< Ascending; never empty.
    std::vector<int> m_depths; ///< Descending.
};

/// Adds a warning for each actor property that is lost in an engine that draws an actor as one sprite, at the floor's
/// depth and scale.
void addActorWarnings(const Room& room, const RoomMaps& maps, Warnings& warnings);

} // namespace cel
