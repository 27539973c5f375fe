#include "core/scene/Clipping.h"

#include <QVarLengthArray>

namespace cel {
namespace {

using Polygon = QVarLengthArray<glm::dvec4, 12>;

/// One step of the Sutherland-Hodgman algorithm.
Polygon clipPolygon(const Polygon& polygon, glm::dvec4 plane) {
    Polygon clipped;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const glm::dvec4& from = polygon[i];
        const glm::dvec4& to = polygon[(i + 1) % polygon.size()];
        const double fromDistance = glm::dot(plane, from);
        const double toDistance = glm::dot(plane, to);
        if (fromDistance >= 0)
            clipped << from;
        if ((fromDistance >= 0) != (toDistance >= 0))
            clipped << glm::mix(from, to, fromDistance / (fromDistance - toDistance));
    }
    return clipped;
}

} // namespace

void addClippedFaces(const std::array<glm::dvec3, 8>& corners, std::span<const glm::dvec4> planes,
                     const glm::dmat4& transform, Aabb& bounds) {
    // Each bit of a corner's index selects the lower or the upper end of one axis.
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}}};
    for (const std::array<int, 4>& face : faces) {
        Polygon polygon;
        for (const int corner : face)
            polygon << glm::dvec4(corners[corner], 1);
        for (const glm::dvec4& plane : planes)
            polygon = clipPolygon(polygon, plane);
        for (const glm::dvec4& point : polygon)
            bounds.add(transform * point);
    }
}

} // namespace cel
