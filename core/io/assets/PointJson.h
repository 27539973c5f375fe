#pragma once

#include "core/base/Json.h"

#include <QPolygon>

/// In JSON, a point is a list of two numbers, which are rounded to integers.
namespace cel {

Json pointToJson(QPoint point);
Json pointsToJson(std::span<const QPoint> points);

QPoint asPoint(const Json& json);

} // namespace cel
