#pragma once

#include "core/sprite/Sprite.h"

namespace cel {

/// Derives a skin and a map from frames that are drawn in their final colours, and converts the frames to the map's
/// colours. With that skin, every frame looks unchanged. The original drawings become the frames' guides. The skin
/// contains the first pose of each animation that differs from the earlier poses. A pixel maps to the texel of its
/// colour that has the same position or the same neighbourhood, so paint on that texel moves with the figure.
void extractSkinFromFrames(Sprite& sprite);

} // namespace cel
