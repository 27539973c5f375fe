#pragma once

#include "core/bake/SheetBaker.h"

namespace cel {

/// Bakes an object's clips into a sprite for the Skin workspace, with the model's original colours as its only skin.
Sprite bakeSprite(SheetBakeRequest request, const BakeContext& context);

} // namespace cel
