#include "core/color/MaterialRamp.h"

#include "core/color/PaletteOperations.h"

#include <ranges>

namespace cel {

glm::vec3 toMaterialSpace(Rgb color) {
    const glm::dvec3 lab = oklab::fromRgb(color);
    const double lightness = std::max(lab.x, 0.45); // The hue of a darker colour is hardly visible.
    return {0.45 * lab.x, lab.y / lightness, lab.z / lightness};
}

bool hasColorWithin(const Palette& colors, Rgb color, float tolerance) {
    return std::ranges::any_of(colors, [&, point = toMaterialSpace(color)](Rgb other) {
        return glm::distance(toMaterialSpace(other), point) < tolerance;
    });
}

Palette generateMaterialRamp(Rgb base) {
    const glm::dvec3 lab = oklab::fromRgb(base);
    const glm::dvec2 saturation = glm::dvec2(lab.y, lab.z) / std::max(lab.x, 0.3);
    // Unit vectors in the a-b plane. Warm colours shade toward red, because violet would turn them grey.
    const glm::dvec2 violet(0.26, -0.97);
    const glm::dvec2 crimson(0.99, -0.1);
    const glm::dvec2 yellow(-0.17, 0.98);
    const double warmth = glm::smoothstep(0.0, 0.04, saturation.y + 0.3 * saturation.x);
    const glm::dvec2 shadeDirection = glm::mix(violet, crimson, warmth);
    const auto makeColor = [](double lightness, glm::dvec2 relativeChroma) {
        const glm::dvec2 ab = relativeChroma * std::max(lightness, 0.3);
        return oklch::toRgb({lightness, glm::length(ab), glm::degrees(std::atan2(ab.y, ab.x))});
    };
    const auto makeShade = [&](double lightnessFactor, double shift) {
        return makeColor(lab.x * lightnessFactor, saturation * (1 + 0.5 * shift) + shadeDirection * shift);
    };
    return {
        makeColor(std::min(0.13 + 0.13 * lab.x, 0.5 * lab.x), 0.8 * saturation + 0.06 * shadeDirection + 0.04 * violet),
        makeShade(0.55, 0.06),
        makeShade(0.69, 0.046),
        makeShade(0.84, 0.026),
        base,
        makeColor(lab.x + std::min(0.095, 0.5 * (1 - lab.x)), 0.88 * saturation + 0.018 * (1 - 0.8 * warmth) * yellow)};
}

Ramps findMaterialRamps(const Palette& palette) {
    constexpr float minLightnessStep = 0.02F; // In toMaterialSpace(), as is the next.
    constexpr float maxHighlightError = 0.058F;
    const auto points = palette | std::views::transform(toMaterialSpace) | std::ranges::to<std::vector>();
    auto order = std::views::iota(0, int(palette.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, {}, [&](int index) { return points[index].x; });
    // Returns the error and the index of the entry nearest to `ideal` that is lighter (`direction` 1) or darker (-1)
    // than the entry `from`.
    const auto findNextEntry = [&](int from, float direction, Rgb ideal) {
        std::pair best(HUGE_VALF, -1);
        for (const glm::vec3 target = toMaterialSpace(ideal); const int index : order)
            if ((points[index].x - points[from].x) * direction > minLightnessStep)
                best = std::min(best, {glm::distance(points[index], target), index});
        return best;
    };
    Ramps ramps;
    for (const int base : order) {
        const Palette ideal = generateMaterialRamp(palette[base]);
        const auto [highlightError, highlight] = findNextEntry(base, 1, ideal.back());
        std::vector colors{highlightError < maxHighlightError ? highlight : base, base};
        for (const Rgb shade : ideal | std::views::reverse | std::views::drop(2))
            if (const int next = findNextEntry(colors.back(), -1, shade).second; next >= 0)
                colors.push_back(next);
        ramps.push_back({QString::number(base), {colors.rbegin(), colors.rend()}});
    }
    return ramps;
}

} // namespace cel
