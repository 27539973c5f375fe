#include "core/sampling/ColorClassifier.h"

#include "core/color/MaterialRamp.h"

namespace cel {

ColorClassifier::ColorClassifier(Palette classColors)
    : m_classColors(std::move(classColors)), m_cache(1 << 16, skyClass) {
    m_classColors.resize(std::clamp<size_t>(m_classColors.size(), 1, skyClass));
    for (const Rgb color : m_classColors) {
        m_points.push_back(toMaterialSpace(color));
        m_oklab.emplace_back(oklab::fromRgb(color));
    }
}

uint8_t ColorClassifier::classify(uint32_t albedo) {
    uint32_t& entry = m_cache[albedo * 2654435761U >> 16];
    if (entry >> 8 != albedo || uint8_t(entry) == skyClass) {
        const glm::vec3 point = toMaterialSpace(Rgb::fromPacked(albedo));
        const auto nearest =
            std::ranges::min_element(m_points, {}, [&](glm::vec3 center) { return glm::distance(center, point); });
        entry = albedo << 8 | uint32_t(nearest - m_points.begin());
    }
    return uint8_t(entry);
}

} // namespace cel
