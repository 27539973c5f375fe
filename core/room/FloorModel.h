#pragma once

#include "core/room/Region.h"

namespace cel {

inline constexpr double minActorScale = 0.001;
inline constexpr double maxActorScale = 65.535;

/// The saved, editable definition of a room's floor. Depth and actor scale are linear in the row, like the scale on a
/// level floor in perspective, unless an image overrides them.
struct Floor {
    /// The floor's depth at one pixel row.
    struct DepthReference {
        int row = 0;
        int depth = 0;
        bool operator==(const DepthReference&) const = default;
    };
    /// The actor scale at one position.
    struct ScaleReference {
        QPoint position; ///< Of the feet.
        double scale = 1;
        bool operator==(const ScaleReference&) const = default;
    };

    DepthReference farDepthReference;
    DepthReference nearDepthReference;
    ScaleReference farScaleReference;
    ScaleReference nearScaleReference;
    Raster depthImage; ///< Encoded depths that override the references; empty if unused.
    Raster scaleImage; ///< Encoded scales, where 1000 is full size; empty if unused.
    bool speedFollowsScale = true;

    /// Returns the depth interpolated at `row`, clamped to the range from 0 to `maxDepth`.
    [[nodiscard]] int getRowDepth(int row, int maxDepth) const;
    /// Returns the actor scale interpolated at `row`.
    [[nodiscard]] double getRowScale(int row) const;
    bool operator==(const Floor&) const = default;
};

/// Evaluates a Floor: the depth, scale and walking speed at every position of a room, including behind objects. All
/// code that places actors or exports a floor reads it through this class.
class FloorModel {
public:
    FloorModel() = default;
    /// `rowCount` is the room's height. Depths are clamped to `maxDepth`.
    FloorModel(const Floor& floor, int rowCount, int maxDepth);

    /// Encoded numbers for getNumberAt(). Each raster is one column wide unless the floor has an image for it.
    [[nodiscard]] const Raster& depths() const { return m_depths; }
    [[nodiscard]] const Raster& scales() const { return m_scales; }
    /// Whether the depth depends only on the row.
    [[nodiscard]] bool isLevel() const { return m_depths.size().width() == 1; }
    /// Whether getDepthAt() and getBaselineDepthAt() return the same values as those of `other`.
    [[nodiscard]] bool hasSameDepths(const FloorModel& other) const;

    /// `position` is the top left corner of the pixel that is read, clamped to the room.
    [[nodiscard]] int getDepthAt(QPoint position) const { return getNumberAt(m_depths, position); }
    /// As getDepthAt(), but extrapolates outside the room, so that a region with its baseline below the image occludes
    /// an actor on the last row.
    [[nodiscard]] int getBaselineDepthAt(QPoint position) const;
    [[nodiscard]] double getScaleAt(QPoint position) const { return getNumberAt(m_scales, position) / 1000.0; }
    /// Returns the factor of an actor's speed at `position`. `fixedScale` is the actor's own scale, if it has one.
    [[nodiscard]] double getSpeedFactorAt(QPoint position, std::optional<double> fixedScale) const;

private:
    Floor m_floor;
    int m_maxDepth = 0;
    Raster m_depths;
    Raster m_scales;
};

} // namespace cel
