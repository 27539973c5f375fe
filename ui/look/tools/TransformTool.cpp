#include "ui/look/tools/TransformTool.h"

namespace cel {
namespace {

// In logical pixels.
constexpr double gizmoSize = 84;
constexpr double hitRadius = 9;

} // namespace

TransformTool::TransformTool(const ViewportToolDependencies& dependencies, Gizmo::Mode mode)
    : m_store(dependencies.store), m_sceneTree(dependencies.sceneTree), m_viewportModel(dependencies.viewportModel),
      m_readbackQueue(dependencies.readbackQueue), m_notifications(dependencies.notifications), m_mode(mode) {
    connect(&dependencies.sceneTree, &SceneTree::selectionChanged, this, &Tool::polylinesChanged);
}

std::optional<Gizmo> TransformTool::createGizmo() const {
    const SceneObject* primary = m_sceneTree.selectedObject();
    if (!primary || m_viewportModel.renderRequest().scene != m_store.document().scene)
        return std::nullopt;
    // A light has no orientation or size.
    const bool isSingleLight = primary->light && m_sceneTree.selectedNames().size() == 1;
    return Gizmo(isSingleLight ? Gizmo::Mode::Move : m_mode, m_viewportModel.camera(), *primary,
                 m_viewportModel.toRenderedPixels(gizmoSize));
}

int TransformTool::getHandleAt(QPointF point) const {
    const std::optional<Gizmo> gizmo = createGizmo();
    return gizmo ? gizmo->findHandleAt(m_viewportModel.getPixelAt(point), m_viewportModel.toRenderedPixels(hitRadius))
                 : -1;
}

void TransformTool::hover(const PointerEvent& pointer) {
    if (const int axis = getHandleAt(pointer.position); std::exchange(m_axis, axis) != axis)
        emit polylinesChanged();
}

bool TransformTool::press(const PointerEvent& pointer) {
    hover(pointer);
    const std::optional<Gizmo> gizmo = createGizmo();
    if (m_axis < 0 || !gizmo)
        return false;
    m_dragStart = {*gizmo, pointer.position, m_viewportModel.getPixelAt(pointer.position), {}};
    for (const QString& name : m_sceneTree.selectedNames())
        m_dragStart->objects.push_back(*m_store.document().scene.findObject(name));
    m_store.beginUndoGroup();
    emit polylinesChanged();
    return true;
}

void TransformTool::drag(const PointerEvent& pointer) {
    if (!m_dragStart)
        return;
    const DragStart& start = *m_dragStart;
    const double documentStep = m_store.document().gridSize;
    const double snapStep = !pointer.modifiers.testFlag(Qt::ControlModifier) ? documentStep : documentStep > 0 ? 0 : 1;
    // The image stays fixed during the drag, but its pixel origin may have changed, so the delta is taken from the
    // points.
    const QPointF delta = (pointer.position - start.point) / m_viewportModel.pixelScale();
    const glm::dvec2 targetPixel = start.pixel + glm::dvec2(delta.x(), delta.y());
    m_store.edit(QStringList{tr("Move"), tr("Rotate"), tr("Scale")}[int(m_mode)], [&](Document& document) {
        for (SceneObject object : start.objects) {
            start.gizmo.applyDrag(object, m_axis, start.pixel, targetPixel, snapStep);
            if (SceneObject* edited = document.scene.findObject(object.name))
                std::tie(edited->position, edited->rotation, edited->scale) =
                    std::tie(object.position, object.rotation, object.scale);
        }
    });
    if (const SceneObject* primary = m_sceneTree.selectedObject()) {
        const glm::dvec3 value =
            std::array{primary->position, primary->rotation, primary->scale}[primary->light ? 0 : size_t(m_mode)];
        m_notifications.showStatusMessage(
            tr("X %1   Y %2   Z %3").arg(value.x, 0, 'g', 4).arg(value.y, 0, 'g', 4).arg(value.z, 0, 'g', 4));
    }
}

void TransformTool::release() {
    m_dragStart.reset();
    m_store.endUndoGroup();
    m_notifications.showStatusMessage({});
    emit polylinesChanged();
}

void TransformTool::click(const PointerEvent& pointer) {
    const auto selectObject = [this, modifiers = pointer.modifiers](const QString& name) {
        if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
            m_sceneTree.toggleSelection(name);
        else
            m_sceneTree.selectObjects({name});
    };
    for (const SceneObject& object : m_store.document().scene.objects)
        for (const QPointF& screenPoint : projectLight(object))
            if (QLineF(screenPoint, pointer.position).length() < hitRadius * m_viewportModel.pixelRatio())
                return selectObject(object.name);
    const QPoint pixel = m_viewportModel.getIntegerPixelAt(pointer.position);
    const auto selectPart = [selectObject, pixel](const FrameReadback& readback) {
        const FrameReadback::PartInfo* part = readback.rect().contains(pixel) ? readback.getPartAt(pixel) : nullptr;
        selectObject(part ? part->object : QString());
    };
    m_readbackQueue.requestReadback({ReadbackLayer::Parts}, selectPart, QRect(pixel, pixel));
}

QList<QPointF> TransformTool::projectPoints(std::initializer_list<glm::dvec3> points) const {
    const Camera& camera = m_viewportModel.camera();
    QList<QPointF> screenPoints;
    for (const glm::dvec3& point : points) {
        if (camera.perspective && camera.getDepth(point) < 0.01 * camera.distance)
            return {};
        screenPoints << m_viewportModel.mapPixelToPoint(camera.project(point));
    }
    return screenPoints;
}

QList<QPointF> TransformTool::projectLight(const SceneObject& object) const {
    return object.light && object.visible ? projectPoints({object.position}) : QList<QPointF>();
}

void TransformTool::appendGrid(glm::dvec3 position, QList<ToolPolyline>& polylines) const {
    constexpr int gridRadius = 6;
    const double step = m_store.document().gridSize;
    if (step * m_viewportModel.camera().pixelsPerUnit < m_viewportModel.toRenderedPixels(6))
        return;
    const glm::dvec3 center(std::round(position.x / step) * step, position.y, std::round(position.z / step) * step);
    for (int line = 1 - gridRadius; line < gridRadius; ++line) {
        const glm::dvec2 end = glm::dvec2(line, std::sqrt(gridRadius * gridRadius - line * line)) * step;
        polylines.append({projectPoints({center + glm::dvec3(end.x, 0, -end.y), center + glm::dvec3(end.x, 0, end.y)}),
                          ColorRole::Faint, 1});
        polylines.append({projectPoints({center + glm::dvec3(-end.y, 0, end.x), center + glm::dvec3(end.y, 0, end.x)}),
                          ColorRole::Faint, 1});
    }
}

void TransformTool::appendObjectMarkers(const SceneObject& object, bool selected,
                                        QList<ToolPolyline>& polylines) const {
    for (const QPointF& screenPoint : projectLight(object)) {
        const ColorRole colorRole = selected ? ColorRole::Active : ColorRole::Normal;
        polylines << ToolPolyline::makeCircle(screenPoint, 2.5 * m_viewportModel.pixelRatio(), colorRole, true)
                  << ToolPolyline::makeCircle(screenPoint, 7 * m_viewportModel.pixelRatio(), colorRole, false);
    }
    if (!selected || !object.model)
        return;
    // Draws a bracket at each corner of the object's local bounding box.
    const Aabb bounds = SceneBounds({{{.model = object.model, .hiddenNodes = object.hiddenNodes}}}).box;
    const glm::dmat4 transform = object.getWorldTransform();
    for (const glm::dvec3& corner : bounds.getCorners()) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::dvec3 innerPoint = corner;
            innerPoint[axis] = std::lerp(corner[axis], bounds.center()[axis], 0.4);
            polylines.append({projectPoints({transform * glm::dvec4(corner, 1), transform * glm::dvec4(innerPoint, 1)}),
                              ColorRole::Active});
        }
    }
}

void TransformTool::appendHandle(const Gizmo::Handle& handle, QList<ToolPolyline>& polylines) const {
    const bool isActive = handle.axis == m_axis;
    ToolPolyline polyline{{}, isActive ? ColorRole::Active : ColorRole(handle.axis), isActive ? 3.5 : 2.5};
    for (const glm::dvec2& pixel : handle.path)
        polyline.points << m_viewportModel.mapPixelToPoint(pixel);
    polylines << polyline;
    if (handle.path.size() > 2)
        return;
    const QPointF end = polyline.points[1];
    const QPointF tangent = QLineF({}, end - polyline.points[0]).unitVector().p2() * 5 * m_viewportModel.pixelRatio();
    const QPointF normal(-tangent.y(), tangent.x());
    const QPointF base = end - tangent;
    // A scale handle ends in a square, and a move handle in an arrowhead.
    if (m_mode == Gizmo::Mode::Scale && !m_sceneTree.selectedObject()->light)
        polyline.points = {base - normal, end + tangent - normal, end + tangent + normal, base + normal};
    else
        polyline.points = {base - normal, end + tangent * 1.6, base + normal};
    polyline.filled = true;
    polylines << polyline;
}

QList<ToolPolyline> TransformTool::getPolylines() const {
    QList<ToolPolyline> polylines;
    const Scene& scene = m_store.document().scene;
    if (m_viewportModel.renderRequest().scene != scene)
        return polylines;
    const std::optional<Gizmo> gizmo = createGizmo();
    if (gizmo && m_dragStart && m_mode == Gizmo::Mode::Move)
        appendGrid(m_sceneTree.selectedObject()->position, polylines);
    const QStringList selected = m_sceneTree.selectedNames();
    const bool isLargeSelection = selected.size() > 64; // So many brackets would hide the objects and be slow to draw.
    for (const SceneObject& object : scene.objects) {
        const bool isSelected = selected.contains(object.name);
        if (isSelected && isLargeSelection && object.model)
            polylines.append({projectPoints({object.position}), ColorRole::Active, 5});
        else
            appendObjectMarkers(object, isSelected, polylines);
    }
    for (const Gizmo::Handle& handle : gizmo ? gizmo->computeHandles() : std::vector<Gizmo::Handle>())
        appendHandle(handle, polylines);
    return polylines;
}

} // namespace cel
