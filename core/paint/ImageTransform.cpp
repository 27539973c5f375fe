#include "core/paint/ImageTransform.h"

#include <QtMath>

namespace cel {

QPoint ImageTransform::getTexelAt(QPoint pixel) const {
    const auto mapAxis = [&](int offset, int sign) {
        return qFloor((2.0 * offset + 1) * sign * 5000 / getFixedPointScale());
    };
    return pivot + QPoint(mapAxis(pixel.x() - position.x(), mirrored ? -1 : 1), mapAxis(pixel.y() - position.y(), 1));
}

QPointF ImageTransform::mapToTarget(QPointF imagePoint) const {
    const QPointF offset = (imagePoint - pivot) * (getFixedPointScale() / 10000.0);
    return position + QPointF(mirrored ? -offset.x() : offset.x(), offset.y());
}

QRect ImageTransform::computeBounds(QSize size) const {
    return QRectF(mapToTarget({}), mapToTarget(QPoint(size.width(), size.height()))).normalized().toAlignedRect();
}

} // namespace cel
