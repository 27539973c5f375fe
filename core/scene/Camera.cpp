#include "core/scene/Camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace cel {
namespace {

glm::dmat3 computeCameraAxes(double yaw, double pitch) {
    const glm::dvec3 back = computeDirection(yaw, pitch);
    const glm::dvec3 right = computeDirection(yaw + 90, 0);
    return {right, glm::cross(back, right), back};
}

/// Rounds `value` down to two or three significant digits, so that an exported value is readable.
double roundDownScale(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(value / 2)) - 1);
    return step < 1 ? std::floor(value / step) / std::round(1 / step) : std::floor(value / step) * step;
}

/// `focalLength` is in pixels, or 0 for an orthographic camera.
double fitPixelsPerUnit(const SceneBounds& sceneBounds, const glm::dmat3& axes, glm::dvec3 center, glm::dvec2 size,
                        double focalLength) {
    // A scene on the ground needs a margin for its shadow.
    const double fillFraction = sceneBounds.hasGround ? 0.76 : 0.94;
    double unitsPerPixel = 0;
    for (const glm::vec3& point : sceneBounds.points) {
        const glm::dvec3 p = (glm::dvec3(point) - center) * axes;
        const glm::dvec2 requiredScale = glm::abs(glm::dvec2(p)) / (size * fillFraction / 2.0);
        const double perspectiveTerm = focalLength > 0 ? p.z / focalLength : 0;
        unitsPerPixel = std::max(unitsPerPixel, std::max(requiredScale.x, requiredScale.y) + perspectiveTerm);
    }
    return unitsPerPixel > 1e-12 ? roundDownScale(1 / unitsPerPixel) : 1;
}

} // namespace

glm::dvec3 computeDirection(double yaw, double elevation) {
    const glm::dvec2 angles = glm::radians(glm::dvec2(yaw, elevation));
    const glm::dvec3 d{std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
                       std::cos(angles.x) * std::cos(angles.y)};
    return glm::mix(d, glm::dvec3(0), glm::lessThan(glm::abs(d), glm::dvec3(1e-12))); // Right angles are exact.
}

Camera::Camera(const Look& look, const SceneBounds& sceneBounds, QSize outputSize, const CameraOverride& cameraOverride)
    : perspective(look.camera.projection.is(Projection::Perspective)),
      yaw(cameraOverride.angles ? cameraOverride.angles->x : look.camera.yaw),
      pitch(cameraOverride.angles ? cameraOverride.angles->y : look.camera.pitch), axes(computeCameraAxes(yaw, pitch)),
      scale(look.pixel.scale) {
    size = glm::max((glm::ivec2(outputSize.width(), outputSize.height()) + scale - 1) / scale, 1);
    const double focalLength = perspective ? size.y / 2.0 / std::tan(glm::radians(look.camera.fieldOfView) / 2) : 0;

    // The framing follows the look's own angles, so that orbiting neither zooms nor drifts.
    const glm::dmat3 framingAxes = computeCameraAxes(look.camera.yaw, look.camera.pitch);
    anchor = framingAxes * Aabb(sceneBounds.points, glm::transpose(framingAxes)).center();
    pixelsPerUnit = look.camera.pixelsPerUnit > 0
                        ? look.camera.pixelsPerUnit
                        : fitPixelsPerUnit(sceneBounds, framingAxes, anchor, size, focalLength);
    pixelsPerUnit *= cameraOverride.zoom;
    const glm::dvec2 flip(1, -1);
    if (perspective) {
        anchor += cameraOverride.targetOffset + axes * glm::dvec3(cameraOverride.pan * flip / pixelsPerUnit, 0);
    } else {
        const glm::dvec2 anchorPixels = glm::dvec2(anchor * axes) * pixelsPerUnit;
        anchor += axes * glm::dvec3((glm::round(anchorPixels) - anchorPixels) / pixelsPerUnit, 0);
        const glm::dvec2 requestedPan = glm::clamp(
            cameraOverride.pan + glm::dvec2(cameraOverride.targetOffset * axes) * flip * pixelsPerUnit, -1e7, 1e7);
        pan = glm::round(requestedPan);
        panRemainder = requestedPan - glm::dvec2(pan);
    }

    const Aabb box = sceneBounds.computeBounds(getViewFromWorld(), cameraOverride.walkOffset);
    const double depthMargin = 2 * sceneBounds.margin;
    distance = perspective ? focalLength / pixelsPerUnit : box.max.z + depthMargin;
    farDepth = std::max(distance - box.min.z + depthMargin, distance * 0.01);
    nearDepth = perspective ? std::max(distance - box.max.z - depthMargin, std::min(distance, farDepth) * 0.02) : 0;
}

glm::dmat4 Camera::getViewFromWorld() const {
    return glm::translate(glm::dmat4(glm::transpose(axes)), -anchor);
}

glm::dvec2 Camera::project(glm::dvec3 world) const {
    const glm::dvec3 p = (world - anchor) * axes;
    const double pixels = perspective ? pixelsPerUnit * distance / (distance - p.z) : pixelsPerUnit;
    return glm::dvec2(center() - pan) + glm::dvec2(p.x, -p.y) * pixels;
}

glm::dvec3 Camera::unproject(glm::dvec2 pixel, double depth) const {
    const glm::dvec2 offset = (pixel - glm::dvec2(center() - pan)) * getPixelSizeAt(depth);
    return anchor + axes * glm::dvec3(offset.x, -offset.y, distance - depth);
}

glm::dvec3 Camera::getRayDirection(glm::dvec2 pixel) const {
    return perspective ? glm::normalize(unproject(pixel, distance) - unproject(pixel, 0)) : -axes[2];
}

glm::dvec3 Camera::computeSnapOffset(glm::dvec3 translation) const {
    if (perspective)
        return glm::dvec3(0);
    const glm::dvec2 pixels = glm::dvec2(translation * axes) * pixelsPerUnit;
    const glm::dvec2 correction = (glm::round(pixels) - pixels) / pixelsPerUnit;
    const double foreshortening = glm::dot(getGroundForward(), axes[1]);
    const glm::dvec3 screenUp = std::abs(foreshortening) > 0.2 ? getGroundForward() / foreshortening : axes[1];
    return axes[0] * correction.x + screenUp * correction.y;
}

} // namespace cel
