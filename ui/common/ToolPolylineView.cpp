#include "ui/common/ToolPolylineView.h"

#include <QPainter>
#include <QQuickWindow>

namespace cel {

void ToolPolylineView::setTool(Tool* tool) {
    if (m_tool)
        m_tool->disconnect(this);
    m_tool = tool;
    setVisible(false);
    if (tool)
        connect(tool, &Tool::polylinesChanged, this, &QQuickItem::polish);
}

void ToolPolylineView::updatePolish() {
    QList<ToolPolyline> polylines = m_tool ? m_tool->getPolylines() : QList<ToolPolyline>();
    polylines.removeIf([](const ToolPolyline& polyline) { return polyline.points.isEmpty(); });
    QRectF bounds;
    for (const ToolPolyline& polyline : std::as_const(polylines)) {
        const double padding = (polyline.width / 2 + 2) * window()->effectiveDevicePixelRatio();
        bounds |= QPolygonF(polyline.points).boundingRect().adjusted(-padding, -padding, padding, padding);
    }
    const QRectF area = (bounds & parentItem()->boundingRect()).toAlignedRect();
    if (std::exchange(m_polylines, polylines) == polylines && area == QRectF(position(), size()))
        return;
    setVisible(!area.isEmpty());
    setPosition(area.topLeft());
    setSize(area.size());
    update();
}

void ToolPolylineView::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(-position());
    const auto drawPolyline = [&](const ToolPolyline& polyline, const QColor& color, double width) {
        const Qt::PenStyle style = polyline.dashed && width == polyline.width ? Qt::DashLine : Qt::SolidLine;
        painter->setPen(QPen(color, width * window()->effectiveDevicePixelRatio(), style, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(color);
        if (polyline.filled)
            painter->drawPolygon(polyline.points);
        else if (polyline.points.size() == 1)
            painter->drawPoint(polyline.points[0]);
        else
            painter->drawPolyline(polyline.points);
    };
    // A dark outline keeps opaque lines visible on any background.
    for (const ToolPolyline& polyline : std::as_const(m_polylines))
        if (m_colors.value(int(polyline.colorRole)).alpha() == 255)
            drawPolyline(polyline, m_colors.value(int(ToolPolyline::ColorRole::Backing)), polyline.width + 2);
    for (const ToolPolyline& polyline : std::as_const(m_polylines))
        drawPolyline(polyline, m_colors.value(int(polyline.colorRole)), polyline.width);
}

} // namespace cel
