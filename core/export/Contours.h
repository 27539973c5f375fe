#pragma once

#include "core/room/Region.h"

namespace cel {

/// Returns the contours of the non-zero pixels of `mask`, which has one byte per pixel. Each hole follows its enclosing
/// contour. The contours are simplified, and may deviate by up to `tolerance` pixels.
std::vector<Polygon> findContours(const QImage& mask, double tolerance);

} // namespace cel
