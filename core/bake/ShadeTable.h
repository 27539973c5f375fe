#pragma once

#include "core/look/Look.h"

#include <unordered_map>

namespace cel {

/// Collects the shades that a look gives the pixels of a lookup sheet. Once it holds 255, a new shade maps to the
/// nearest existing one.
class ShadeTable {
public:
    explicit ShadeTable(const Look& look);

    /// Returns the shade index, a lookup pixel's blue value, for the ReadbackLayer::Shade pixel `light` and its final
    /// colour `rendered`.
    uint8_t findShadeIndex(Rgba light, Rgb rendered, bool onSurface);
    /// Returns the "shades", "ramps" and "palette" members of the sheet's "meta".
    [[nodiscard]] Json toMetaJson() const;

private:
    enum class ShadeType : uint8_t { Multiply, Ink, Steps };
    uint8_t getShadeIndex(ShadeType type, Rgb value);

    Look m_look; ///< Resolved for the character category.
    std::vector<std::pair<ShadeType, Rgb>> m_shades;
    std::unordered_map<uint32_t, uint8_t> m_indices;
};

} // namespace cel
