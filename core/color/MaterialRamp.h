#pragma once

#include "core/color/Ramps.h"

namespace cel {

/// Returns `color` in a space where the distance between two colours tells whether they are shades of one material:
/// the Oklab lightness at reduced weight, then a and b divided by the lightness.
glm::vec3 toMaterialSpace(Rgb color);

/// Two colours that are closer than this in toMaterialSpace() share a ramp.
inline constexpr float materialTolerance = 0.062F;

/// Whether any of `colors` is closer to `color` than `tolerance`, in toMaterialSpace().
bool hasColorWithin(const Palette& colors, Rgb color, float tolerance);

/// Returns the hue-shifted ramp of a material, from dark to light: an outline colour, three shades, `base` and a
/// highlight.
Palette generateMaterialRamp(Rgb base);

/// Returns one ramp for each entry of `palette`, with that entry as its base colour, darkest base first. Its other
/// colours are the entries that best match generateMaterialRamp() in hue.
Ramps findMaterialRamps(const Palette& palette);

/// Returns the position of the base colour in a material ramp of `length` entries.
constexpr int getBasePosition(int length) {
    return length > 1 ? length - 2 : 0;
}

} // namespace cel
