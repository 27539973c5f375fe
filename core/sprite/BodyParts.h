#pragma once

#include <QImage>

#include <set>

namespace cel {

/// A group of skin texels that belong together, estimated from the skin's shape and colours.
struct BodyPart {
    std::vector<QPoint> texels;
    QRect bounds;            ///< At most 32x32 texels.
    std::set<int> neighbors; ///< Indices of the body parts that lie within 3 texels.
};

/// Partitions the non-transparent texels of the RGBA8888 image `shape` into body parts. A connected component is split
/// where its colour changes by more than a shading step, small details are merged into their surroundings, and regions
/// that are still large are split into grid cells.
std::vector<BodyPart> findBodyParts(const QImage& shape);

} // namespace cel
