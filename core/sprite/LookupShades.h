#pragma once

#include "core/base/Json.h"
#include "core/color/Rgb.h"
#include "core/image/Raster.h"

#include <unordered_map>

namespace cel {

/// Applies the "shades", "ramps" and "palette" of a lookup sheet's "meta" to a skin's colours.
class LookupShades {
public:
    /// Throws if `meta` is invalid. The Error's location starts with "meta".
    explicit LookupShades(const Json& meta);

    [[nodiscard]] int shadeCount() const { return int(m_shades.size()); }
    /// Returns `color` shaded and quantized to the palette. `shade` is a lookup pixel's blue value, from 0 (unshaded)
    /// to shadeCount().
    Rgb applyShade(Rgb color, int shade);
    /// Returns the colour that `shade` multiplies by, or white if it is not a multiply shade.
    [[nodiscard]] Rgb getLightColor(int shade) const {
        return shade > 0 && m_shades[shade - 1].type == ShadeType::Multiply ? m_shades[shade - 1].color
                                                                            : Rgb{255, 255, 255};
    }

    /// Returns an atlas of `skin`, first unshaded and then in each shade, with 16 variants per row, for shaders that
    /// only look colours up.
    Raster makeVariantAtlas(const Raster& skin);

private:
    enum class ShadeType : uint8_t { Multiply, Ink, Steps };
    struct Shade {
        ShadeType type{};
        Rgb color;
        int steps = 0;
    };

    [[nodiscard]] Shade parseShade(const Json& json) const;
    [[nodiscard]] Palette parseRamp(const Json& json) const;
    [[nodiscard]] Rgb computeShadedColor(Rgb color, const Shade& shade) const;

    Palette m_palette;
    std::vector<Palette> m_ramps;
    std::vector<Shade> m_shades;
    std::unordered_map<uint32_t, Rgb> m_colorCache; ///< Keyed by 0xssrrggbb, where ss is the shade.
};

} // namespace cel
