#pragma once

#include "core/look/Look.h"

namespace cel {

/// Returns the pixelation mask in greyscale: `look.maskPaint` composited over the linked image, at the size of
/// `maskPaint`.
QImage flattenPixelationMask(const Look& look);
/// Returns a diagnostic if `look` uses a painted pixelation mask but has neither a linked image nor paint.
std::optional<Diagnostic> diagnoseMissingMask(const Look& look);

} // namespace cel
