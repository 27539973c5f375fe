#include "ui/common/Tool.h"

#include <QLineF>

namespace cel {

ToolPolyline ToolPolyline::makeCircle(QPointF center, double radius, ColorRole colorRole, bool filled) {
    ToolPolyline polyline{.colorRole = colorRole, .filled = filled};
    for (int degrees = 0; degrees <= 360; degrees += 6)
        polyline.points << center + QLineF::fromPolar(radius, degrees).p2();
    return polyline;
}

} // namespace cel
