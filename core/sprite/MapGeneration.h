#pragma once

#include <QImage>

namespace cel {

/// Returns a map with a unique opaque colour for each non-transparent texel of `shape`. Each body part has one hue,
/// with alternating row brightness; value decreases downward and saturation to the right. Throws if `shape` is larger
/// than 256x256.
QImage generateMap(const QImage& shape);

/// Returns `map` with unused colours assigned to the texels of `shape` that it lacks and to each texel that repeats an
/// earlier colour. A new colour is close to its neighbours; a new connected component is coloured as by generateMap().
/// The result is large enough for both images.
QImage completeMap(const QImage& map, const QImage& shape);

} // namespace cel
