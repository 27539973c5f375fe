#pragma once

#include "core/color/Rgb.h"

namespace cel {

/// Assigns each albedo to the nearest of a few flat colours, its colour class.
class ColorClassifier {
public:
    /// Not a class. It marks samples and pixels that show no surface.
    static constexpr uint8_t skyClass = 255;

    /// Uses the first 255 of `classColors`, or black if there are none.
    explicit ColorClassifier(Palette classColors);

    [[nodiscard]] const Palette& classColors() const { return m_classColors; }
    /// Returns how strongly the class `feature` stands out on the class `surround`. Dark on light counts most.
    [[nodiscard]] float getContrast(int feature, int surround) const {
        const glm::vec3 difference = m_oklab[surround] - m_oklab[feature];
        return std::max(difference.x, -0.6F * difference.x) + 0.25F * std::hypot(difference.y, difference.z);
    }
    /// Returns the index of the class of the 24-bit `albedo`. Not thread-safe, because it caches.
    uint8_t classify(uint32_t albedo);

private:
    Palette m_classColors;
    std::vector<glm::vec3> m_points; ///< In toMaterialSpace().
    std::vector<glm::vec3> m_oklab;
    std::vector<uint32_t> m_cache; ///< Direct-mapped. An entry is the albedo in the high 24 bits, then its class.
};

} // namespace cel
