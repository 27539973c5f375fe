#pragma once

#include "core/color/Rgb.h"

#include <QImage>

namespace cel {

/// Returns the `count` colours that best represent the RGBA8888 `image`, by squared distance in Oklab, from dark to
/// light. Pixels with alpha below 128 are ignored. An image with at most `count` colours yields exactly those.
Palette extractPalette(const QImage& image, int count);

} // namespace cel
