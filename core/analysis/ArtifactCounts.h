#pragma once

#include "core/sprite/SheetAnimation.h"

namespace cel {

/// Counts of noisy pixels in the colour frames of a sheet. docs/sprites.md has the definitions.
struct ArtifactCounts {
    qint64 isolatedPixels = 0;   ///< Pixels whose colour no neighbour has, except dither and stable features.
    qint64 flickeringPixels = 0; ///< Pixels that differ for one frame and then return, alone or in a pair.
    qint64 visiblePixels = 0;    ///< Pixels that are not fully transparent.

    /// Adds the counts of all frames of `animation`.
    void addAnimation(const SheetAnimation& animation);
};

/// Replaces isolated and flickering pixels by a spatial or temporal neighbour, in all layers. It adds no new colour.
void removeArtifacts(SheetAnimation& animation);

} // namespace cel
