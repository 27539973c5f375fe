#include "ui/look/tools/SunDirectionTool.h"

#include <QLineF>

namespace cel {

bool SunDirectionTool::press(const PointerEvent& pointer) {
    if (QLineF(dialCenter(), pointer.position).length() > 1.2 * dialRadius())
        return false;
    m_store.beginUndoGroup();
    drag({pointer.position});
    return true;
}

void SunDirectionTool::drag(const PointerEvent& pointer) {
    const QLineF offset(dialCenter(), pointer.position);
    const double step = pointer.modifiers.testFlag(Qt::ControlModifier) ? 15 : 1;
    // Adding 0.0 turns -0.0 into 0.0.
    const auto snapAngle = [&](double degrees) { return std::round(degrees / step) * step + 0.0; };
    m_scope.editLook(tr("Sun"), [&](Look& look) {
        look.light.azimuth = snapAngle(std::remainder(m_viewportModel.camera().yaw + offset.angle() + 90, 360));
        look.light.elevation = snapAngle(90 * std::max(1 - offset.length() / dialRadius(), 0.0));
    });
}

QList<ToolPolyline> SunDirectionTool::getPolylines() const {
    using enum ToolPolyline::ColorRole;
    const LightParams& light = m_scope.look().light;
    const double pixelRatio = m_viewportModel.pixelRatio();
    const double sunAngle = light.azimuth - m_viewportModel.camera().yaw - 90;
    const QPointF sun = dialCenter() + QLineF::fromPolar(dialRadius() * (1 - light.elevation / 90), sunAngle).p2();
    const QPointF viewer = dialCenter() + QPointF(0, dialRadius() + 5 * pixelRatio);
    QList<ToolPolyline> polylines{
        ToolPolyline::makeCircle(dialCenter(), dialRadius(), Backing, true),
        ToolPolyline::makeCircle(dialCenter(), dialRadius(), Normal, false),
        ToolPolyline::makeCircle(dialCenter(), dialRadius() / 3, Faint, false),
        ToolPolyline::makeCircle(dialCenter(), dialRadius() * 2 / 3, Faint, false),
        {{viewer, viewer + QPointF(6, 9) * pixelRatio, viewer + QPointF(-6, 9) * pixelRatio}, Normal, 1, true},
        {{dialCenter(), sun}, Faint},
        ToolPolyline::makeCircle(sun, 6 * pixelRatio, Active, true)};
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const QPointF ray = QLineF::fromPolar(pixelRatio, degrees).p2();
        polylines.append({{sun + ray * 10, sun + ray * 13}, Active});
    }
    return polylines;
}

} // namespace cel
