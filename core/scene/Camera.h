#pragma once

#include "core/look/Look.h"
#include "core/scene/SceneBounds.h"

#include <QSize>

namespace cel {

/// The user's orbit, zoom and pan relative to the look's camera. It is not part of the look.
struct CameraOverride {
    std::optional<glm::dvec2> angles; ///< Yaw and pitch in degrees, instead of the look's.
    double zoom = 1;
    glm::dvec3 targetOffset{0}; ///< Moves the look-at point, in world units.
    glm::dvec2 pan{0};          ///< Moves the camera right and down, in rendered pixels.

    glm::dvec3 walkOffset{0}; ///< How far an object has walked since the SceneBounds were computed, in world units.

    bool operator==(const CameraOverride&) const = default;
};

/// Returns the unit vector for `yaw` and `elevation` in degrees. Yaw 0 is +Z, and yaw 90 is +X.
glm::dvec3 computeDirection(double yaw, double elevation);

/// A fully resolved camera. View space has `anchor` at its origin, with x right, y up and z toward the viewer. Pixel
/// coordinates start at the image's top left corner.
struct Camera {
    Camera() = default;
    /// `outputSize` is the size of the upscaled image.
    Camera(const Look& look, const SceneBounds& sceneBounds, QSize outputSize,
           const CameraOverride& cameraOverride = {});

    bool perspective = false;
    double yaw = 0;
    double pitch = 0;
    glm::dmat3 axes{1};       ///< Right, up and back, in world space.
    glm::dvec3 anchor{0};     ///< Projects to center() before any pan. On the world's pixel grid.
    double pixelsPerUnit = 1; ///< At the anchor's distance.
    double distance = 0;      ///< From the eye to the anchor. Depth is `distance` minus view-space z.
    double nearDepth = 0;     ///< The scene lies between these two depths.
    double farDepth = 1;
    glm::ivec2 size{1}; ///< In rendered pixels.
    int scale = 1;
    glm::ivec2 pan{0};          ///< Integer pixels. Orthographic only; in perspective, `anchor` moves.
    glm::dvec2 panRemainder{0}; ///< The fractional part of the pan, from -0.5 to 0.5 pixels.

    [[nodiscard]] glm::ivec2 center() const { return size / 2; }
    [[nodiscard]] glm::dmat4 getViewFromWorld() const;
    /// Returns the image position of the point `world`, in rendered pixels.
    [[nodiscard]] glm::dvec2 project(glm::dvec3 world) const;
    [[nodiscard]] double getDepth(glm::dvec3 world) const { return distance - glm::dot(world - anchor, axes[2]); }
    /// Returns the size of a rendered pixel at `depth`, in world units.
    [[nodiscard]] double getPixelSizeAt(double depth) const {
        return (perspective ? depth / distance : 1) / pixelsPerUnit;
    }
    /// The inverse of project() and getDepth().
    [[nodiscard]] glm::dvec3 unproject(glm::dvec2 pixel, double depth) const;
    /// Returns the unit direction of the view ray through `pixel`, in world space.
    [[nodiscard]] glm::dvec3 getRayDirection(glm::dvec2 pixel) const;
    /// Returns the offset that rounds `translation` to an integer number of pixels. It is parallel to the ground where
    /// possible, so that objects neither sink into the floor nor lift off it.
    [[nodiscard]] glm::dvec3 computeSnapOffset(glm::dvec3 translation) const;
    /// Returns the horizontal unit vector that points away from the viewer.
    [[nodiscard]] glm::dvec3 getGroundForward() const { return -computeDirection(yaw, 0); }

    bool operator==(const Camera&) const = default;
};

} // namespace cel
