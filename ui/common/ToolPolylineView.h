#pragma once

#include "ui/common/Tool.h"

#include <QQuickPaintedItem>

namespace cel {

/// Draws the polylines of a tool. The parent's coordinates must be device pixels; the item shrinks to the polylines'
/// bounds.
class ToolPolylineView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(cel::Tool* tool MEMBER m_tool WRITE setTool REQUIRED)
    /// Indexed by ToolPolyline::ColorRole.
    Q_PROPERTY(QList<QColor> colors MEMBER m_colors REQUIRED)

public:
    void setTool(Tool* tool);
    void paint(QPainter* painter) override;

protected:
    void updatePolish() override;

private:
    QPointer<Tool> m_tool;
    QList<QColor> m_colors;
    QList<ToolPolyline> m_polylines;
};

} // namespace cel
