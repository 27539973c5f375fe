#pragma once

#include "core/room/Actor.h"
#include "core/room/FloorModel.h"
#include "core/room/Region.h"

namespace cel {

/// Maximum absolute x or y coordinate of a point in a room, in pixels.
inline constexpr int maxRoomCoordinate = 32768;

/// Drawing aids for finding the background's perspective. The horizon runs through `vanishingPoint`.
struct PerspectiveGuides {
    std::optional<QPoint> vanishingPoint;
    std::vector<QLine> lines; ///< At most two.
    bool operator==(const PerspectiveGuides&) const = default;
};

/// The camera that a room was baked with, and the distances that the room's depths represent.
struct RoomCamera {
    double yaw = 0;
    double pitch = 0;
    double pixelsPerUnit = 1;
    glm::dvec3 center{0}; ///< World position at the centre of the image.
    /// Horizontal distances from `center` along the view direction, at depth 0 and at the maximum depth.
    double nearDistance = 0;
    double farDistance = 0;
    double fieldOfView = 0; ///< 0 for an orthographic camera.
    /// Both change when the background is resized: the actor scale at `center`, and the ratio of the room's aspect
    /// ratio to the camera's.
    double actorScale = 1;
    double horizontalStretch = 1;
    int samplesPerSide = 0; ///< Each pixel is baked from this many samples squared. 0 is automatic.
    bool operator==(const RoomCamera&) const = default;
};

/// A 2D location of an adventure game: a background image, masked regions that occlude the actors (its characters) by
/// depth, and a floor that they walk on. Larger depths are farther.
struct Room {
    QString name;
    LinkedRaster background;
    int depthBits = 8; ///< 8 or 16.
    Floor floor;
    PerspectiveGuides guides;
    Region walkable;             ///< Its raster holds area numbers, from 1. If it is empty, the whole room is walkable.
    std::vector<Region> regions; ///< Ordered from bottom to top.
    std::vector<Actor> actors;
    std::optional<RoomCamera> camera;
    QString exportDirectory;                       ///< Directory of the last export.
    QString exportTarget = QStringLiteral("json"); ///< The name of the last export's Exporter.

    /// Creates a room whose floor depth is the number of rows from the bottom, with the smallest bit depth that fits.
    static Room fromBackground(LinkedRaster background, const QString& name);
    /// Returns a region with no shape and a name that is unique in this room.
    [[nodiscard]] Region makeEmptyRegion(const QString& requestedName) const;

    [[nodiscard]] QSize size() const { return background.pixels.size(); }
    [[nodiscard]] QRect rect() const { return background.pixels.rect(); }
    /// The largest depth value, which the mask uses for uncovered floor.
    [[nodiscard]] int maxDepth() const { return (1 << depthBits) - 1; }
    /// Returns one entry for each linked source file.
    [[nodiscard]] std::vector<ImageSource> getLinkedFiles() const;
    bool operator==(const Room&) const = default;
};

} // namespace cel
