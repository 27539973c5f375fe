#include "core/scene/Gizmo.h"

#include <glm/gtx/closest_point.hpp>
#include <glm/gtx/euler_angles.hpp>
#include <glm/gtx/rotate_vector.hpp>

#include <ranges>

namespace cel {
namespace {

template <class T>
T roundToStep(T value, double step) {
    return step > 0 ? glm::round(value / step) * step + 0.0 : value; // Adding 0 removes a negative zero.
}

/// Removes floating-point noise, so that a saved project is readable.
glm::dvec3 roundToMillionths(glm::dvec3 value) {
    return glm::round(value * 1e6) / 1e6 + 0.0;
}

} // namespace

Gizmo::Gizmo(Mode mode, const Camera& camera, const SceneObject& primaryObject, double size)
    : m_mode(mode), m_camera(camera), m_pivot(primaryObject.position),
      m_axes(mode == Mode::Scale ? primaryObject.getRotationMatrix() : glm::dmat3(1)),
      m_toViewer(-camera.getRayDirection(camera.project(m_pivot))), m_size(size),
      m_worldSize(size * camera.getPixelSizeAt(camera.getDepth(m_pivot))) {}

std::vector<Gizmo::Handle> Gizmo::computeHandles() const {
    std::vector<Handle> result;
    if (m_worldSize <= 0) // The pivot is behind the camera.
        return result;
    const auto projectOffset = [&](glm::dvec3 offset) { return m_camera.project(m_pivot + offset * m_worldSize); };
    const auto addLoop = [&](int axis, glm::dvec3 axisU, glm::dvec3 axisV, int segmentCount) {
        Handle& handle = result.emplace_back(axis);
        for (int i = 0; i <= segmentCount; ++i) {
            const double angle = glm::two_pi<double>() * (i + 0.5) / segmentCount;
            handle.path.push_back(projectOffset(axisU * std::cos(angle) + axisV * std::sin(angle)));
        }
    };
    for (int axis = 0; axis < 3; ++axis) {
        const double radius = axis == 1 ? 1 : 0.7; // Rotation about y is the most common, so its ring is largest.
        if (m_mode == Mode::Rotate)
            addLoop(axis, m_axes[(axis + 1) % 3] * radius, m_axes[(axis + 2) % 3] * radius, 48);
        else if (std::abs(glm::dot(m_axes[axis], m_toViewer)) < 0.97)
            result.push_back({axis, {projectOffset(m_axes[axis] * 0.25), projectOffset(m_axes[axis])}});
    }
    if (m_mode == Mode::Move && !isEdgeOn(m_axes[1]))
        addLoop(centerHandle, m_axes[0] * 0.3, m_axes[2] * 0.3, 4);
    else if (m_mode != Mode::Rotate)
        addLoop(centerHandle, m_camera.axes[0] * 0.16, m_camera.axes[1] * 0.16, 4);
    return result;
}

int Gizmo::findHandleAt(glm::dvec2 pixel, double tolerance) const {
    if (m_mode != Mode::Rotate && glm::distance(pixel, m_camera.project(m_pivot)) < 0.12 * m_size)
        return centerHandle;
    int nearest = -1;
    for (const Handle& handle : computeHandles()) {
        for (const auto& [from, to] : handle.path | std::views::pairwise) {
            const double distance = glm::distance(pixel, glm::closestPointOnLine(pixel, from, to));
            if (distance < tolerance) {
                tolerance = distance;
                nearest = handle.axis;
            }
        }
    }
    return nearest;
}

glm::dvec3 Gizmo::intersectPlane(glm::dvec2 pixel, glm::dvec3 normal) const {
    const glm::dvec3 start = m_camera.unproject(pixel, m_camera.getDepth(m_pivot));
    const glm::dvec3 ray = m_camera.getRayDirection(pixel);
    // Beyond the horizon, a ray meets the plane behind the camera, so the angle is clamped.
    const double side = glm::dot(m_toViewer, normal) > 0 ? -1 : 1;
    return start + ray * glm::dot(m_pivot - start, normal) / (side * std::max(side * glm::dot(ray, normal), 0.02));
}

double Gizmo::measureDragAlongAxis(int axis, glm::dvec2 from, glm::dvec2 to) const {
    const glm::dvec3 direction = m_axes[axis];
    const glm::dvec3 planeNormal = glm::normalize(m_toViewer - direction * glm::dot(direction, m_toViewer));
    return glm::dot(intersectPlane(to, planeNormal) - m_pivot, direction) -
           glm::dot(intersectPlane(from, planeNormal) - m_pivot, direction);
}

glm::dvec3 Gizmo::computeTranslation(int axis, glm::dvec2 from, glm::dvec2 to, double gridSize) const {
    const glm::dvec3 normal = isEdgeOn(m_axes[1]) ? m_camera.axes[2] : m_axes[1];
    const glm::dvec3 unsnapped = axis == centerHandle ? intersectPlane(to, normal) - intersectPlane(from, normal)
                                                      : m_axes[axis] * measureDragAlongAxis(axis, from, to);
    const glm::bvec3 movableAxes =
        axis == centerHandle ? glm::lessThan(glm::abs(normal), glm::dvec3(0.9)) : glm::bvec3(m_axes[axis]);
    return glm::mix(glm::dvec3(0), roundToStep(m_pivot + unsnapped, gridSize) - m_pivot, movableAxes);
}

double Gizmo::computeRotation(int axis, glm::dvec2 from, glm::dvec2 to) const {
    const glm::dvec3 normal = m_axes[axis];
    if (isEdgeOn(normal)) {
        const glm::dvec3 displacement = intersectPlane(to, m_toViewer) - intersectPlane(from, m_toViewer);
        return glm::dot(displacement, glm::cross(normal, m_toViewer)) / m_worldSize;
    }
    const glm::dvec3 a = intersectPlane(from, normal) - m_pivot;
    const glm::dvec3 b = intersectPlane(to, normal) - m_pivot;
    return std::atan2(glm::dot(glm::cross(a, b), normal), glm::dot(a, b));
}

void Gizmo::applyDrag(SceneObject& object, int axis, glm::dvec2 from, glm::dvec2 to, double gridSize) const {
    const glm::dvec3 offset = object.position - m_pivot;
    if (m_mode == Mode::Move) {
        object.position = roundToMillionths(object.position + computeTranslation(axis, from, to, gridSize));
    } else if (m_mode == Mode::Rotate) {
        const double degrees = roundToStep(glm::degrees(computeRotation(axis, from, to)), gridSize > 0 ? 15 : 0.1);
        const glm::dmat4 rotationMatrix = glm::rotate(glm::radians(degrees), m_axes[axis]);
        glm::dvec3 angles = glm::radians(object.rotation + glm::dvec3(0, degrees, 0));
        if (axis != 1)
            glm::extractEulerAngleYXZ(rotationMatrix * glm::dmat4(object.getRotationMatrix()), angles.y, angles.x,
                                      angles.z);
        object.rotation = roundToMillionths(glm::degrees(angles));
        object.rotation.y = std::remainder(object.rotation.y, 360);
        object.position = roundToMillionths(m_pivot + glm::dmat3(rotationMatrix) * offset);
    } else {
        const double unsnapped = axis == centerHandle ? std::exp2((to.x - from.x + from.y - to.y) / m_size)
                                                      : 1 + measureDragAlongAxis(axis, from, to) / m_worldSize;
        const double step = gridSize > 0 ? 0.25 : 0.01;
        const glm::dvec3 factors =
            glm::mix(glm::dvec3(1), glm::dvec3(std::clamp(roundToStep(unsnapped, step), step, 100.0)),
                     glm::bvec3(axis == 0, axis == 1, axis == 2) || glm::bvec3(axis == centerHandle));
        object.scale = glm::clamp(object.scale * factors, -1e6, 1e6);
        object.position = roundToMillionths(m_pivot + m_axes * (offset * m_axes * factors));
    }
    object.position = glm::clamp(object.position, -1e9, 1e9);
}

} // namespace cel
