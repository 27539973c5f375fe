#pragma once

#include "core/color/Rgb.h"

namespace cel {

/// OKLCH: Oklab as lightness from 0 to 1, chroma, and hue in degrees.
namespace oklch {
glm::dvec3 fromRgb(Rgb color);
/// Converts `lch` to sRGB. Out of gamut, the chroma is reduced, and the lightness and hue are preserved.
Rgb toRgb(glm::dvec3 lch);
} // namespace oklch

/// The parameters of generateRamp().
struct RampParams {
    int count = 5;
    /// In degrees per step: darker colours shift toward violet, lighter ones toward yellow.
    double hueShift = 12;
    double lightnessRange = 0.55; ///< The lightness difference between the darkest and the lightest colour.
};

/// Returns a hue-shifted ramp from dark to light, in equal steps of lightness. `base` is one of its colours.
Palette generateRamp(Rgb base, const RampParams& params);

/// The sort criterion of computeSortOrder().
enum class SortBy : uint8_t { Lightness, Hue, Chroma, Ramp };

/// Returns the indices of `palette`, sorted by `criterion`. In hue order, the greys come first.
std::vector<int> computeSortOrder(const Palette& palette, SortBy criterion);

} // namespace cel
