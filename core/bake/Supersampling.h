#pragma once

#include "core/bake/BakeContext.h"
#include "core/sampling/ResolvedPixel.h"

namespace cel {

/// The largest width or height of a supersampled image, in samples.
inline constexpr int maxSampledSide = 4096;

/// Returns the samples along a pixel of an image of `size`: `requestedCount`, or if that is 0, `automaticCount` for a
/// `look` with a palette and 1 for another. The result is reduced to fit `maxSampledSide`.
int chooseSamplesPerSide(int requestedCount, int automaticCount, const Look& look, QSize size);

/// Returns the layers that the samples must have for a result with `layers`.
ReadbackLayers getSampledLayers(const ReadbackLayers& layers);

/// Renders the surfaces of `request` with `samplesPerSide` squared samples per pixel, and resolves them.
ResolvedImage resolveStill(const RenderRequest& request, int samplesPerSide, const BakeContext& context);

/// Returns `request` with the result of resolveStill() as its surface, or unchanged if chooseSamplesPerSide() gives 1.
RenderRequest supersampleStill(RenderRequest request, int requestedCount, const BakeContext& context);

/// Applies the look of `request` to the surfaces in `image`, and returns `layers` of the result.
FrameReadback shadeResolvedImage(const ResolvedImage& image, RenderRequest request, const ReadbackLayers& layers,
                                 const BakeContext& context);

} // namespace cel
