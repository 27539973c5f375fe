#pragma once

#include "core/room/RoomMaps.h"

namespace cel {

/// Finds paths through the walkable area. Searches horizontal runs, so its cost grows with the rows, not the pixels.
class Pathfinder {
public:
    /// If `walkable` is blank, all pixels are walkable.
    explicit Pathfinder(const Raster& walkable);

    /// Returns the vertices of a short path, including both ends; the rasterized line between consecutive vertices is
    /// walkable. The path starts at the walkable pixel nearest to `from`, and ends at the reachable pixel nearest to
    /// `to`.
    [[nodiscard]] std::vector<QPoint> findPath(QPoint from, QPoint to) const;

private:
    /// Returns the index of the run that contains `pixel`, or -1.
    [[nodiscard]] int findRunAt(QPoint pixel) const;
    [[nodiscard]] std::span<const Span> getRowRuns(int row) const;
    [[nodiscard]] bool hasLineOfSight(QPoint from, QPoint to) const;
    /// Reduces a `path` of adjacent pixels to vertices that have line of sight to their successors.
    [[nodiscard]] std::vector<QPoint> simplifyPath(const std::vector<QPoint>& path) const;

    Spans m_runs; ///< In row-major order.
};

/// An actor's timed path through its stops.
struct WalkPath {
    /// One pixel of the path, with its arrival time.
    struct Sample {
        QPoint position;
        double time = 0; ///< Seconds from the start.
    };
    std::vector<Sample> samples;   ///< Never empty.
    std::vector<QPoint> waypoints; ///< End points of the path's straight segments.

    /// `pathfinder` may be null if `actor` has no stops.
    WalkPath(const Actor& actor, const FloorModel& floor, const Pathfinder* pathfinder);
    [[nodiscard]] double duration() const { return samples.back().time; }
    /// Returns the index of the last sample at or before `time`, in seconds.
    [[nodiscard]] size_t getSampleIndexAt(double time) const;
    /// Returns the direction of movement at `time`, smoothed over 8 samples. Null at the start and after arrival.
    [[nodiscard]] QPoint getHeadingAt(double time) const;
    /// Returns the heading over the last 8 samples, or a null point if the actor does not walk.
    [[nodiscard]] QPoint getFinalHeading() const;
};

/// Returns one path for each actor of `room`.
std::vector<WalkPath> planWalkPaths(const Room& room, const RoomMaps& maps);

} // namespace cel
