#pragma once

#include "core/sprite/SheetAnimation.h"

namespace cel {

/// Encodes the colour layer of `animation` as an animated GIF. Up to 255 colours are exact; more are quantized to 255.
QByteArray encodeGif(const SheetAnimation& animation);

} // namespace cel
