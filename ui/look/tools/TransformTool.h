#pragma once

#include "core/scene/Gizmo.h"
#include "ui/common/Tool.h"
#include "ui/look/tools/ViewportToolDependencies.h"
#include "ui/look/viewport/ReadbackQueue.h"
#include "ui/services/NotificationModel.h"

namespace cel {

/// Selects objects by a click, and moves, rotates or scales them with a gizmo. Control inverts snapping.
class TransformTool : public Tool {
    Q_OBJECT

public:
    TransformTool(const ViewportToolDependencies& dependencies, Gizmo::Mode mode);

    void activate() override { m_axis = -1; }
    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override;
    void click(const PointerEvent& pointer) override;
    void hover(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    using ColorRole = ToolPolyline::ColorRole;

    struct DragStart {
        Gizmo gizmo;
        QPointF point;
        glm::dvec2 pixel;
        std::vector<SceneObject> objects; ///< The selected objects at the start of the drag.
    };

    /// Returns nullopt if nothing is selected, or in play mode.
    [[nodiscard]] std::optional<Gizmo> createGizmo() const;
    /// The axis of the gizmo handle at `point`, or -1.
    [[nodiscard]] int getHandleAt(QPointF point) const;
    /// Projects world-space `points` to device pixels. Returns an empty list if any of them is behind the camera.
    [[nodiscard]] QList<QPointF> projectPoints(std::initializer_list<glm::dvec3> points) const;
    /// The marker position of `object` in device pixels if it is a visible light in front of the camera, or else empty.
    [[nodiscard]] QList<QPointF> projectLight(const SceneObject& object) const;
    void appendGrid(glm::dvec3 position, QList<ToolPolyline>& polylines) const;
    void appendObjectMarkers(const SceneObject& object, bool selected, QList<ToolPolyline>& polylines) const;
    void appendHandle(const Gizmo::Handle& handle, QList<ToolPolyline>& polylines) const;

    DocumentStore& m_store;
    SceneTree& m_sceneTree;
    ViewportModel& m_viewportModel;
    ReadbackQueue& m_readbackQueue;
    NotificationModel& m_notifications;
    Gizmo::Mode m_mode;
    int m_axis = -1; ///< The axis of the hovered or dragged handle, or -1.
    std::optional<DragStart> m_dragStart;
};

} // namespace cel
