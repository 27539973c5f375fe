#pragma once

#include <QImage>

#include <span>
#include <vector>

namespace cel {

/// Returns the RGBA8888 `image` and its mip levels down to 1x1. They are computed on the CPU because GPUs filter
/// differently. With `hasCoverage`, colours are weighted by alpha, so that transparent texels leave no fringe.
std::vector<QImage> generateMipmaps(const QImage& image, bool hasCoverage);

/// Scales the alpha of each level after the first, so that the same fraction of its texels is at least `alphaCutoff` as
/// in the first. Without that, a cut-out thins out or fills in as it gets smaller.
void preserveAlphaCoverage(std::span<QImage> levels, float alphaCutoff);

} // namespace cel
