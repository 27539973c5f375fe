#include "core/io/aseprite/AsepriteBlend.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>
#include <cmath>

// The modes are those of W3C Compositing and Blending, in Aseprite's arithmetic.
namespace cel {
namespace {

using enum AsepriteBlend;

/// Returns `a`·255/`b`, rounded and clamped to 255. 0/0 is 0.
int divideLevels(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

int blendSoftLight(double backdrop, double source) {
    const double lightened = backdrop > 0.25 ? std::sqrt(backdrop) : ((16 * backdrop - 12) * backdrop + 4) * backdrop;
    const double delta = source > 0.5 ? lightened - backdrop : backdrop * (1 - backdrop);
    return int(std::lround(255 * (backdrop + (2 * source - 1) * delta)));
}

int blendChannel(AsepriteBlend mode, int backdrop, int source) {
    switch (mode) {
    case Multiply:
        return multiplyLevels(backdrop, source);
    case Screen:
        return backdrop + source - multiplyLevels(backdrop, source);
    case Overlay:
        return blendChannel(HardLight, source, backdrop);
    case Darken:
        return std::min(backdrop, source);
    case Lighten:
        return std::max(backdrop, source);
    case ColorDodge:
        return divideLevels(backdrop, 255 - source);
    case ColorBurn:
        return 255 - divideLevels(255 - backdrop, source);
    case HardLight:
        return source < 128 ? blendChannel(Multiply, backdrop, 2 * source)
                            : blendChannel(Screen, backdrop, 2 * source - 255);
    case SoftLight:
        return blendSoftLight(backdrop / 255.0, source / 255.0);
    case Difference:
        return std::abs(backdrop - source);
    case Exclusion:
        return backdrop + source - 2 * multiplyLevels(backdrop, source);
    case Addition:
        return std::min(backdrop + source, 255);
    case Subtract:
        return std::max(backdrop - source, 0);
    case Divide:
        return divideLevels(backdrop, source);
    default:
        return source;
    }
}

double computeLuminosity(glm::dvec3 color) {
    return glm::dot(color, {0.3, 0.59, 0.11});
}

glm::dvec3 setLuminosity(glm::dvec3 color, glm::dvec3 reference) {
    const double gray = computeLuminosity(reference);
    glm::dvec3 chroma = color - computeLuminosity(color);
    const double minimum = glm::compMin(chroma);
    const double maximum = glm::compMax(chroma);
    if (gray + minimum < 0)
        chroma *= gray / -minimum;
    if (maximum > 0 && gray + maximum > 1)
        chroma *= (1 - gray) / maximum;
    return gray + chroma;
}

glm::dvec3 setSaturation(glm::dvec3 color, glm::dvec3 reference) {
    const glm::dvec3 shifted = color - glm::compMin(color);
    const double range = glm::compMax(shifted);
    glm::dvec3 result =
        range > 0 ? shifted * (glm::compMax(reference) - glm::compMin(reference)) / range : glm::dvec3(0);
    // If green ties for the minimum, Aseprite selects one channel twice and leaves another channel unchanged.
    if (shifted.g == 0 && shifted.r == 0)
        result.r = color.r;
    else if (shifted.g == 0 && shifted.b == 0)
        result.g = color.g;
    return result;
}

glm::ivec3 blendColors(AsepriteBlend mode, glm::ivec3 backdrop, glm::ivec3 source) {
    if (mode < Hue || mode > Luminosity)
        return {blendChannel(mode, backdrop.r, source.r), blendChannel(mode, backdrop.g, source.g),
                blendChannel(mode, backdrop.b, source.b)};
    const glm::dvec3 base = glm::dvec3(backdrop) / 255.0;
    const glm::dvec3 top = glm::dvec3(source) / 255.0;
    const glm::dvec3 blended = mode == Hue          ? setLuminosity(setSaturation(top, base), base)
                               : mode == Saturation ? setLuminosity(setSaturation(base, top), base)
                               : mode == Color      ? setLuminosity(top, base)
                                                    : setLuminosity(base, top);
    return glm::clamp(blended * 255.0, 0.0, 255.0); // Truncated, not rounded.
}

glm::ivec3 lerpLevels(glm::ivec3 from, glm::ivec3 to, int weight) {
    const glm::ivec3 delta = to - from;
    return from + glm::ivec3(multiplyLevels(delta.r, weight), multiplyLevels(delta.g, weight),
                             multiplyLevels(delta.b, weight));
}

} // namespace

glm::u8vec4 blendAsepritePixel(AsepriteBlend mode, glm::u8vec4 backdrop, glm::u8vec4 source, int opacity) {
    const int coverage = multiplyLevels(source.a, opacity);
    if (coverage == 0)
        return backdrop;
    if (backdrop.a == 0 || (mode == Normal && coverage == 255))
        return {source.r, source.g, source.b, coverage};
    const int overlap = multiplyLevels(backdrop.a, coverage);
    const int alpha = backdrop.a + coverage - overlap;
    const glm::ivec3 base(backdrop);
    const auto composite = [&](glm::ivec3 color) { return base + (color - base) * coverage / alpha; };
    const glm::ivec3 normal = composite(glm::ivec3(source));
    if (mode == Normal)
        return {normal, alpha};
    // Interpolates from the normal to the blended result by the backdrop's alpha, and again by `overlap`.
    const glm::ivec3 blended = composite(blendColors(mode, base, glm::ivec3(source)));
    return {lerpLevels(lerpLevels(normal, blended, backdrop.a), blended, overlap), alpha};
}

} // namespace cel
