#include "core/io/assets/PointJson.h"

#include "core/io/assets/JsonArray.h"
#include "core/room/Room.h"

#include <QtMath>

namespace cel {

Json pointToJson(QPoint point) {
    return Json::array({point.x(), point.y()});
}

Json pointsToJson(std::span<const QPoint> points) {
    return mapToJsonArray(points, &pointToJson);
}

QPoint asPoint(const Json& json) {
    // Halves round down, as they do when a pixel centre is mapped to a texel.
    const auto readCoordinate = [&](size_t axis) {
        return qCeil(asNumber(asList(json, 2, 2)[axis], -maxRoomCoordinate, maxRoomCoordinate) - 0.5);
    };
    return {readCoordinate(0), readCoordinate(1)};
}

} // namespace cel
