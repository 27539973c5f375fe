#include "core/color/PaletteOperations.h"

#include "core/color/Ramps.h"

#include <algorithm>
#include <ranges>

namespace cel {
namespace {

constexpr double maxGrayChroma = 0.02;

/// Rotates `hue` toward `target` along the shorter arc, by at most `maxDegrees`.
double rotateHueToward(double hue, double target, double maxDegrees) {
    return hue + std::clamp(std::remainder(target - hue, 360), -maxDegrees, maxDegrees);
}

} // namespace

glm::dvec3 oklch::fromRgb(Rgb color) {
    const glm::dvec3 lab = oklab::fromRgb(color);
    return {lab.x, std::hypot(lab.y, lab.z), std::fmod(glm::degrees(std::atan2(lab.z, lab.y)) + 360, 360)};
}

Rgb oklch::toRgb(glm::dvec3 lch) {
    const auto toLab = [&](double chroma) {
        return glm::dvec3(lch.x, chroma * std::cos(glm::radians(lch.z)), chroma * std::sin(glm::radians(lch.z)));
    };
    const auto isInGamut = [&](double chroma) {
        const glm::dvec3 linearRgb = oklab::toLinear(toLab(chroma));
        return glm::distance(linearRgb, glm::clamp(linearRgb, 0.0, 1.0)) < 1e-4;
    };
    double low = isInGamut(lch.y) ? lch.y : 0;
    for (double high = lch.y; high - low > 1e-5;)
        (isInGamut((low + high) / 2) ? low : high) = (low + high) / 2;
    return oklab::toRgb(toLab(low));
}

Palette generateRamp(Rgb base, const RampParams& params) {
    constexpr double violetHue = 285;
    constexpr double yellowHue = 100;
    constexpr double minLightness = 0.14;
    constexpr double maxLightness = 0.98;
    const glm::dvec3 lch = oklch::fromRgb(base);
    const int lastIndex = params.count - 1;
    // The index of `base` is proportional to its lightness. The step is reduced until both ends are within the limits.
    const int baseIndex =
        std::clamp(int(std::round((lch.x - minLightness) / (maxLightness - minLightness) * lastIndex)), 0, lastIndex);
    const double step =
        std::min({params.lightnessRange / lastIndex, baseIndex > 0 ? (lch.x - minLightness) / baseIndex : 1,
                  baseIndex < lastIndex ? (maxLightness - lch.x) / (lastIndex - baseIndex) : 1});
    Palette ramp;
    for (int offset = -baseIndex; offset <= lastIndex - baseIndex; ++offset) {
        const double target = offset < 0 ? violetHue : yellowHue;
        const double hueShift = params.hueShift * std::abs(offset);
        const bool isGray = lch.y < maxGrayChroma; // A grey has no hue to rotate, so it is tinted.
        const double chroma =
            isGray ? lch.y + hueShift / 1500 : lch.y * std::pow(offset < 0 ? 0.88 : 0.8, std::abs(offset));
        const double hue = isGray ? target : rotateHueToward(lch.z, target, hueShift);
        ramp.push_back(offset == 0 ? base : oklch::toRgb({lch.x + step * offset, chroma, hue}));
    }
    return ramp;
}

std::vector<int> computeSortOrder(const Palette& palette, SortBy criterion) {
    const std::vector<glm::vec4> rampPositions = criterion == SortBy::Ramp ? buildRampTable(palette, findRamps(palette))
                                                                           : std::vector<glm::vec4>(palette.size());
    std::vector<std::pair<double, double>> keys;
    for (const Rgb color : palette) {
        const glm::dvec3 lch = oklch::fromRgb(color);
        // Hues are quantized to 30 degrees, so that the shades of one colour stay together.
        const double hue = lch.y < maxGrayChroma ? -1 : std::floor(lch.z / 30);
        keys.emplace_back(std::array{0.0, hue, lch.y, double(rampPositions[keys.size()].x)}[size_t(criterion)], lch.x);
    }
    auto order = std::views::iota(0, int(palette.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, {}, [&](int index) { return keys[index]; });
    return order;
}

} // namespace cel
