#pragma once

#include <QImage>

#include <vector>

namespace cel {

/// A colour image with optional depth, which is rendered instead of a scene.
struct InputImage {
    QImage color;             ///< RGBA8888.
    std::vector<float> depth; ///< In world units, in row-major order. Empty if there is no depth image.
    /// The depth of white in the depth image, in world units.
    double depthRange = 0;
};

} // namespace cel
