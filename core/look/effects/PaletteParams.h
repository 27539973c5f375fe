#pragma once

#include "core/color/MaterialRamp.h"
#include "core/color/PaletteTable.h"
#include "core/look/ParamTypes.h"

namespace cel {

enum class PaletteMode : uint8_t { Off, Nearest, Gray, Ramp, Material };

/// Returns the built-in palette "Hearth".
const Palette& getDefaultPalette();

/// The keys `palette.*`: quantization to a palette.
struct PaletteParams {
    Choice<PaletteMode> mode;
    Palette colors = getDefaultPalette();
    Palette matched;
    Choice<ColorMetric> metric;
    Ramps ramps;
    int rampSteps = 2;
    int shadeCount = 0;
    bool fromScene = false;
    Palette highPriority;
    Palette lowPriority;

    /// Whether pixels are quantized to `matched`, and then displayed with the same index in `colors`.
    [[nodiscard]] bool isSwapped() const { return !matched.empty() && !mode.is(PaletteMode::Off); }
    /// Whether light moves a surface along a ramp.
    [[nodiscard]] bool usesRamps() const { return mode.is(PaletteMode::Ramp) || mode.is(PaletteMode::Material); }
    /// Returns `ramps`, or the ramps that `mode` finds in the palette if there are none.
    [[nodiscard]] Ramps listEffectiveRamps() const {
        return selectEffectiveRamps(getQuantizationPalette(), ramps,
                                    mode.is(PaletteMode::Material) ? findMaterialRamps : findRamps);
    }
    /// Returns the colours that pixels are quantized to.
    [[nodiscard]] const Palette& getQuantizationPalette() const { return isSwapped() ? matched : colors; }
    bool operator==(const PaletteParams&) const = default;
};

} // namespace cel
