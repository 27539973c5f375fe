#include "core/scene/ExtremePoints.h"

#include "core/scene/Aabb.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace cel {

std::vector<uint32_t> findExtremePoints(std::span<const glm::vec3> points) {
    if (points.empty())
        return {};
    // Every direction with integer components from -2 to 2, stored by axis so that the loop below is vectorized.
    constexpr size_t directionCount = 98;
    std::array<std::array<float, directionCount>, 3> directions{};
    const Aabb box(points);
    const glm::vec3 center = box.center();
    const glm::vec3 size = glm::max(box.size(), glm::length(box.size()) * 0.05 + 1e-20);
    for (int i = 0, d = 0; i < 125; ++i) {
        const glm::ivec3 step = glm::ivec3(i % 5, i / 5 % 5, i / 25) - 2;
        if (std::gcd(step.x, std::gcd(step.y, step.z)) != 1)
            continue;
        for (int axis = 0; axis < 3; ++axis)
            directions[axis][d] = float(step[axis]) / size[axis];
        ++d;
    }

    std::array<float, directionCount> maxProjections{};
    maxProjections.fill(-HUGE_VALF);
    std::array<uint32_t, directionCount> extremeIndices{};
    for (uint32_t i = 0; i < points.size(); ++i) {
        const glm::vec3 p = points[i] - center;
        for (size_t d = 0; d < directionCount; ++d) {
            const float projection = p.x * directions[0][d] + p.y * directions[1][d] + p.z * directions[2][d];
            extremeIndices[d] = projection > maxProjections[d] ? i : extremeIndices[d];
            maxProjections[d] = std::max(maxProjections[d], projection);
        }
    }
    std::ranges::sort(extremeIndices);
    return {extremeIndices.begin(), std::unique(extremeIndices.begin(), extremeIndices.end())};
}

} // namespace cel
