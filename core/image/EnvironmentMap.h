#pragma once

#include <QImage>
#include <glm/glm.hpp>

#include <array>

namespace cel {

/// Returns the faces +X, -X, +Y, -Y, +Z and -Z of a cube map, in the layout of graphics APIs. `panorama` is
/// equirectangular with -Z at its centre. If it is null, the faces show soft studio lighting: bright above and toward
/// `sunAzimuth` (in degrees), dark below, with a fill light opposite. A `faceSize` of 0 selects a default.
std::array<QImage, 6> buildEnvironmentFaces(const QImage& panorama, double sunAzimuth, int faceSize = 0);

} // namespace cel
