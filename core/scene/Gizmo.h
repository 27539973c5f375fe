#pragma once

#include "core/scene/Camera.h"

namespace cel {

/// The handles that move, rotate and scale objects. Screen positions are in rendered pixels.
class Gizmo {
public:
    enum class Mode : uint8_t { Move, Rotate, Scale };
    /// The axis index of the central square, which moves along the ground or scales uniformly.
    static constexpr int centerHandle = 3;

    /// The polyline on screen of the handle for one axis.
    struct Handle {
        int axis = 0;
        std::vector<glm::dvec2> path;
    };

    /// The gizmo is centred on `primaryObject`, and its radius is `size` pixels.
    Gizmo(Mode mode, const Camera& camera, const SceneObject& primaryObject, double size);

    /// Returns the visible handles. An axis that points at the viewer has no handle.
    [[nodiscard]] std::vector<Handle> computeHandles() const;
    /// Returns the axis of the nearest handle within `tolerance` pixels of `pixel`, or -1.
    [[nodiscard]] int findHandleAt(glm::dvec2 pixel, double tolerance) const;
    /// Transforms `object` for a drag of the handle `axis` between the pixels `from` and `to`. If `gridSize` is above
    /// 0, the primary object snaps to the grid, rotations snap to 15 degrees, and scale factors snap to 0.25.
    void applyDrag(SceneObject& object, int axis, glm::dvec2 from, glm::dvec2 to, double gridSize) const;

private:
    /// Returns the intersection of the ray through `pixel` and the plane through the pivot with `normal`.
    [[nodiscard]] glm::dvec3 intersectPlane(glm::dvec2 pixel, glm::dvec3 normal) const;
    /// Returns the signed length along `axis`, in world units, of a drag between the pixels `from` and `to`.
    [[nodiscard]] double measureDragAlongAxis(int axis, glm::dvec2 from, glm::dvec2 to) const;
    [[nodiscard]] glm::dvec3 computeTranslation(int axis, glm::dvec2 from, glm::dvec2 to, double gridSize) const;
    [[nodiscard]] double computeRotation(int axis, glm::dvec2 from, glm::dvec2 to) const;
    /// Whether a plane with `normal` is seen at too shallow an angle to drag in.
    [[nodiscard]] bool isEdgeOn(glm::dvec3 normal) const { return std::abs(glm::dot(normal, m_toViewer)) < 0.15; }

    Mode m_mode;
    Camera m_camera;
    glm::dvec3 m_pivot;
    glm::dmat3 m_axes; ///< The world axes, or the primary object's local axes for scaling.
    glm::dvec3 m_toViewer;
    double m_size;
    double m_worldSize; ///< `m_size` in world units.
};

} // namespace cel
