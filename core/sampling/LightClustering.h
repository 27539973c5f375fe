#pragma once

#include "core/sampling/ResolvedPixel.h"

namespace cel {

/// How a look quantizes the sun's light.
struct LightBands {
    glm::vec3 sunDirection{0, 0, 1}; ///< Toward the sun, in view space.
    float shadowStrength = 1;
    bool lightensCharacterShadows = false; ///< The key `cel.clusters`.
    std::vector<float> thresholds;         ///< The light levels at which the shade changes. Empty for smooth shading.
};

/// Adjusts the lighting of each pixel of `image`, so that the bands form clusters with no isolated pixel, and so that a
/// pixel keeps its band of the frame `previous` until its light changes clearly. `categoryBands` is indexed by
/// ObjectCategory, and `unitsPerPixel` is the pixel size.
void clusterLighting(ResolvedImage& image, const ResolvedImage& previous,
                     const std::array<LightBands, 2>& categoryBands, float unitsPerPixel);

/// Where the band of a pixel of `image` lasts for that frame alone, gives it the band of the frames around it.
void removeBandFlicker(const ResolvedImage& previous, ResolvedImage& image, const ResolvedImage& next);

} // namespace cel
