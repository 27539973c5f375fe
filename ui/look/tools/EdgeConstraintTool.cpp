#include "ui/look/tools/EdgeConstraintTool.h"

namespace cel {

EdgeConstraintTool::EdgeConstraintTool(const ViewportToolDependencies& dependencies, bool keepsEdges)
    : m_model(dependencies.edgeThresholds), m_scope(dependencies.scope), m_viewportModel(dependencies.viewportModel),
      m_keepsEdges(keepsEdges) {
    connect(&m_model, &EdgeThresholdModel::changed, this, &Tool::polylinesChanged);
}

bool EdgeConstraintTool::press(const PointerEvent& pointer) {
    m_stroke.clear();
    drag(pointer);
    return true;
}

void EdgeConstraintTool::drag(const PointerEvent& pointer) {
    m_stroke.push_back(m_viewportModel.getPixelAt(pointer.position));
    emit polylinesChanged();
}

void EdgeConstraintTool::release() {
    const std::vector<glm::dvec2> stroke = std::exchange(m_stroke, {});
    const auto isClicked = [&](glm::dvec3 point) {
        return glm::distance(m_viewportModel.camera().project(point), stroke[0]) <= 1.2 * brushRadius();
    };
    for (int i = m_model.constraintCount() - 1; i >= 0 && stroke.size() == 1; --i)
        if (std::ranges::any_of(m_model.constraints()[i].points, isClicked))
            return m_model.removeConstraint(i);
    m_model.addConstraint(stroke, brushRadius(), m_keepsEdges);
}

QList<ToolPolyline> EdgeConstraintTool::getPolylines() const {
    using enum ToolPolyline::ColorRole;
    const Camera& camera = m_viewportModel.camera();
    const double width = 2 * brushRadius() / m_viewportModel.toRenderedPixels(1);
    QList<ToolPolyline> result;
    for (const auto& [index, constraint] : std::views::enumerate(m_model.constraints())) {
        ToolPolyline& polyline = result.emplace_back(ToolPolyline{{}, constraint.keep ? Keep : Drop, width});
        for (const glm::dvec3& point : constraint.points)
            if (camera.getPixelSizeAt(camera.getDepth(point)) > 0)
                polyline.points << m_viewportModel.mapPixelToPoint(camera.project(point));
        if (!polyline.points.isEmpty() && m_model.hasConflict(int(index))) {
            const QRectF bounds = QPolygonF(polyline.points).boundingRect();
            const double radius = std::hypot(bounds.width(), bounds.height()) / 2 + width;
            result << ToolPolyline::makeCircle(bounds.center(), radius, Active, false);
        }
    }
    ToolPolyline& activeStroke = result.emplace_back(ToolPolyline{{}, m_keepsEdges ? Keep : Drop, width});
    for (const glm::dvec2& pixel : m_stroke)
        activeStroke.points << m_viewportModel.mapPixelToPoint(pixel);
    return result;
}

} // namespace cel
