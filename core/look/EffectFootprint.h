#pragma once

#include <span>

namespace cel {

struct Look;

/// How far from a pixel an effect reads and draws, in rendered pixels. It determines the content scissor, the margin
/// and batching of a sheet's cells, and whether an input image can be processed in bands. A filter sets only `radius`.
struct EffectFootprint {
    /// The radius within which the effect samples the image of the preceding effects. These radii add up.
    int radius = 0;
    /// The distance outside a silhouette within which the effect draws lines. The maximum applies.
    int lineRadius = 0;
    /// Whether a pixel depends on other pixels, even in an input image that has no depth.
    bool readsNeighbors = radius > 0;
    /// Whether a pixel depends on distant geometry or on its image position, so that cells cannot share an image.
    bool isLongRange = false;
    /// Whether the ground is not periodic, even far from all objects.
    bool variesGround = false;
    /// Whether the sky and the ground are not periodic, even far from all objects.
    bool variesBackdrop = radius > 0;

    /// Returns the distance outside a silhouette within which pixels can change.
    [[nodiscard]] int getTotalRadius() const { return radius + lineRadius; }
};

/// Returns the combined footprint of the effects that are enabled in any of `categoryLooks`, which have the overrides
/// of their category applied.
EffectFootprint computeFootprint(std::span<const Look> categoryLooks);

} // namespace cel
