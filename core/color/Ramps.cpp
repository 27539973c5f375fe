#include "core/color/Ramps.h"

#include "core/color/MaterialRamp.h"

#include <algorithm>
#include <ranges>

namespace cel {
namespace {

std::vector<glm::dvec3> convertToOklab(const Palette& palette) {
    return palette | std::views::transform(oklab::fromRgb) | std::ranges::to<std::vector>();
}

/// Returns the cost of `dark` as the next shade of `light`. A hue difference weighs more than a lightness difference.
double computeStepCost(glm::dvec3 dark, glm::dvec3 light) {
    constexpr double minLightnessStep = 0.03;
    const glm::dvec3 step = light - dark;
    return step.x < minLightnessStep ? HUGE_VAL : step.x + 2.5 * std::hypot(step.y, step.z);
}

/// Whether entries `dark` and `light` are adjacent in the palette and similar in hue. Artists list a ramp's colours
/// consecutively, so adjacent entries of distant hues belong to different ramps.
bool areAdjacentShades(const std::vector<glm::dvec3>& points, int dark, int light) {
    constexpr double maxNeutralChroma = 0.03;
    constexpr double maxHueDifference = 75; // In degrees.
    const glm::dvec2 from(points[dark].y, points[dark].z);
    const glm::dvec2 to(points[light].y, points[light].z);
    const bool hasSimilarHue =
        std::min(glm::length(from), glm::length(to)) < maxNeutralChroma ||
        glm::dot(glm::normalize(from), glm::normalize(to)) > std::cos(glm::radians(maxHueDifference));
    return std::abs(dark - light) == 1 && hasSimilarHue;
}

} // namespace

Ramps findRamps(const Palette& palette) {
    const std::vector<glm::dvec3> points = convertToOklab(palette);
    const int count = int(points.size());
    constexpr double maxStepCost = 0.22;
    std::vector<std::tuple<double, int, int>> steps;
    for (int dark = 0; dark < count; ++dark) {
        for (int light = 0; light < count; ++light) {
            const double adjacencyFactor = areAdjacentShades(points, dark, light) ? 0.4 : 1;
            if (const double cost = computeStepCost(points[dark], points[light]) * adjacencyFactor; cost < maxStepCost)
                steps.emplace_back(cost, dark, light);
        }
    }
    std::ranges::sort(steps);
    std::vector<int> darker(count, -1);
    std::vector<int> lighter(count, -1);
    for (const auto& [cost, dark, light] : steps) {
        if (lighter[dark] < 0 && darker[light] < 0) {
            lighter[dark] = light;
            darker[light] = dark;
        }
    }

    Ramps ramps;
    for (int darkestIndex = 0; darkestIndex < count; ++darkestIndex) {
        if (darker[darkestIndex] >= 0)
            continue;
        std::vector<int>& colors = ramps.emplace_back(QString::number(ramps.size() + 1)).colors;
        for (int index = darkestIndex; index >= 0; index = lighter[index])
            colors.push_back(index);
        for (int extensionCount = 0; extensionCount < 3; ++extensionCount) {
            const auto computeCost = [&](int index) { return computeStepCost(points[index], points[colors.front()]); };
            const int next = std::ranges::min(std::views::iota(0, count), {}, computeCost);
            if (std::isfinite(computeCost(next)))
                colors.insert(colors.begin(), next);
        }
    }
    return ramps;
}

void remapRampIndices(Ramps& ramps, const std::function<int(int)>& mapIndex) {
    for (Ramp& ramp : ramps) {
        std::ranges::transform(ramp.colors, ramp.colors.begin(), mapIndex);
        std::erase_if(ramp.colors, [](int index) { return index < 0 || index > UINT8_MAX; });
    }
    std::erase_if(ramps, [](const Ramp& ramp) { return ramp.colors.empty(); });
}

Ramps selectEffectiveRamps(const Palette& palette, Ramps requested, Ramps (*findDefault)(const Palette&)) {
    remapRampIndices(requested, [&](int index) { return index < std::ssize(palette) ? index : -1; });
    return requested.empty() ? findDefault(palette) : requested;
}

std::vector<glm::vec4> buildRampTable(const Palette& palette, const Ramps& ramps) {
    constexpr size_t width = 256;
    const std::vector<glm::dvec3> points = convertToOklab(palette);
    std::vector<glm::vec4> texels((ramps.size() + 1) * width);
    // A colour in several ramps belongs to the ramp in which its position is highest. It only extends the others.
    std::vector<std::pair<double, int>> bestScores(palette.size(), {HUGE_VAL, 0});
    for (size_t r = 0; r < ramps.size(); ++r) {
        const std::vector<int>& colors = ramps[r].colors;
        for (int position = 0; position < std::ssize(colors); ++position) {
            const Rgb color = palette[colors[position]];
            texels[(r + 1) * width + position] = glm::vec4(color.r, color.g, color.b, colors.size());
            for (size_t i = 0; i < palette.size(); ++i) {
                const std::pair score(glm::distance(points[i], points[colors[position]]), -position);
                if (score < bestScores[i]) {
                    bestScores[i] = score;
                    texels[i] = glm::vec4(r, position, 0, 0);
                }
            }
        }
    }
    for (size_t i = 0; i < palette.size(); ++i) {
        const auto computeDistanceToBase = [&, point = toMaterialSpace(palette[i])](const Ramp& ramp) {
            return glm::distance(point,
                                 toMaterialSpace(palette[ramp.colors[getBasePosition(int(ramp.colors.size()))]]));
        };
        texels[i].z = float(std::ranges::min_element(ramps, {}, computeDistanceToBase) - ramps.begin());
    }
    return texels;
}

} // namespace cel
