#pragma once

#include <glm/gtc/type_precision.hpp>

namespace cel {

/// Aseprite's layer blend modes. Each enumerator has the value that the file format stores.
enum class AsepriteBlend : uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// Returns `a`·`b`/255 for 8-bit channel values, rounded as Aseprite rounds. `a` may be negative.
constexpr int multiplyLevels(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Composites `source` over `backdrop` with the blend `mode`, as Aseprite does. Both have straight alpha. `opacity` is
/// from 0 to 255.
glm::u8vec4 blendAsepritePixel(AsepriteBlend mode, glm::u8vec4 backdrop, glm::u8vec4 source, int opacity);

} // namespace cel
