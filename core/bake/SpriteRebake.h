#pragma once

#include "core/sprite/Sprite.h"

namespace cel {

/// Returns the digest of the name, poses and timing of `animation`, for Animation::bakedDigest.
QString computeArrangementDigest(const Animation& animation);

/// Merges the frames of `baked`, a newer bake, into `sprite`, matched by pose. Preserves skins, layers, and frames that
/// the user drew, rearranged or retimed, and remaps them if the UV layout changed. Paint on baked frames is preserved
/// only if the scale and the map are unchanged.
void mergeRebakedSprite(Sprite& sprite, Sprite baked);

} // namespace cel
