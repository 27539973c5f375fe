#pragma once

#include "core/color/Ramps.h"
#include "core/image/Raster.h"

namespace cel {

/// Computes a painted pixel from the raster's pixel before the stroke and the composite of all layers there.
using PixelOperator = std::function<Rgba(Rgba original, Rgba composited)>;

/// Paints `color`. A transparent `color` erases.
PixelOperator makeSolidOperator(Rgba color);
/// Paints `to` only where the composited pixel is `from`.
PixelOperator makeReplaceOperator(Rgba from, Rgba to);
/// Moves each colour `steps` toward the dark end of its ramp, starting at the nearest entry of `palette`.
PixelOperator makeShadeOperator(const Palette& palette, const Ramps& ramps, int steps);
/// Wraps `pixelOperator` so that transparent pixels stay transparent and other pixels keep their alpha.
PixelOperator withLockedAlpha(PixelOperator pixelOperator);

/// Composites `top` over `bottom`, with straight alpha.
Rgba blendOver(Rgba top, Rgba bottom);

} // namespace cel
