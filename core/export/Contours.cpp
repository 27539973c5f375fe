#include "core/export/Contours.h"

#include "core/image/PixelRange.h"

#include <QLineF>

namespace cel {
namespace {

double computeDistanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF delta = to - from;
    const double projection =
        QPointF::dotProduct(point - from, delta) / std::max(QPointF::dotProduct(delta, delta), 1.0);
    return QLineF(point, from + delta * std::clamp(projection, 0.0, 1.0)).length();
}

/// Simplifies the closed polygon `ring` with the Douglas-Peucker algorithm.
QPolygon simplifyRing(const QPolygon& ring, double tolerance) {
    QPolygon simplified;
    std::vector<std::pair<qsizetype, qsizetype>> stack{{0, ring.size()}};
    while (!stack.empty()) {
        const auto [from, to] = stack.back();
        stack.pop_back();
        qsizetype farthest = from;
        double maxDistance = tolerance;
        for (qsizetype i = from + 1; i < to; ++i) {
            if (const double distance = computeDistanceToSegment(ring[i], ring[from], ring[to % ring.size()]);
                distance > maxDistance) {
                farthest = i;
                maxDistance = distance;
            }
        }
        if (farthest == from)
            simplified << ring[from];
        else
            stack.insert(stack.end(), {{farthest, to}, {from, farthest}});
    }
    return simplified.size() < 3 || ring.size() == 4 ? ring : simplified; // A thin shape would vanish.
}

} // namespace

std::vector<Polygon> findContours(const QImage& mask, double tolerance) {
    const QRect rect = mask.rect();
    const uchar* bytes = mask.constBits();
    const qsizetype stride = mask.bytesPerLine();
    const auto isInside = [&](QPoint pixel) {
        return rect.contains(pixel) && bytes[pixel.y() * stride + pixel.x()] != 0;
    };
    // Returns the pixel that touches `corner` in the direction `diagonal`.
    const auto getAdjacentPixel = [](QPoint corner, QPoint diagonal) {
        return corner + QPoint(diagonal.x() < 0 ? -1 : 0, diagonal.y() < 0 ? -1 : 0);
    };
    std::vector<bool> traced(size_t(rect.width()) * (rect.height() + 1)); // Horizontal edges, by left corner.
    const auto getTracedFlag = [&](QPoint corner) { return traced[size_t(corner.y()) * rect.width() + corner.x()]; };

    // The interior is kept on the right, so an outer contour starts rightward and a hole leftward.
    const auto traceRing = [&](QPoint start, QPoint startDirection) {
        QPolygon ring;
        QPoint corner = start;
        QPoint direction = startDirection;
        do {
            if (direction.x() != 0)
                getTracedFlag(corner + QPoint(std::min(direction.x(), 0), 0)) = true;
            corner += direction;
            const QPoint right(-direction.y(), direction.x());
            const QPoint nextDirection = !isInside(getAdjacentPixel(corner, direction + right))  ? right
                                         : isInside(getAdjacentPixel(corner, direction - right)) ? -right
                                                                                                 : direction;
            if (std::exchange(direction, nextDirection) != nextDirection)
                ring << corner;
        } while (corner != start || direction != startDirection);
        return ring;
    };

    std::vector<Polygon> polygons;
    for (const QPoint pixel : PixelRange(rect)) {
        const bool isHole = !isInside(pixel);
        if (isHole != isInside(pixel - QPoint(0, 1)) || getTracedFlag(pixel))
            continue;
        const QPolygon ring = isHole ? traceRing(pixel + QPoint(1, 0), {-1, 0}) : traceRing(pixel, {1, 0});
        polygons.emplace_back(simplifyRing(ring, tolerance), isHole);
    }
    return polygons;
}

} // namespace cel
