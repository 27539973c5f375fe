#pragma once

#include "core/color/Rgb.h"

namespace cel {

/// The colour space in which the distance to a palette colour is measured.
enum class ColorMetric : uint8_t { Oklab, Rgb, Hue };

/// Returns the integer coordinates of `color` in the space of `metric`. ColorMetric::Hue is Oklab with the lightness at
/// a reduced weight.
glm::dvec3 toMetricSpace(Rgb color, ColorMetric metric);

/// The texture that lets lib/palette.glsl find the exact nearest colour in a few steps, for any palette size.
///
/// The sRGB cube is divided into 32x32x32 cells, and each lists the only palette colours that can be nearest to a
/// colour inside it. Texels are four floats that hold integers, in rows of `width`:
///   from 0            palette entry i:  r, g, b, number of colours
///   from 256          the entries, sorted stably by r + g + b; with `shadeCount`, the greyest of each group
///   from 512          the display colour of entry i, after setDisplayPalette()
///   from `firstCell`  cell b + 32 g + 1024 r:  first candidate's texel, number of candidates, and the first
///                     candidate's fourth component and 0xrrggbb
///   after the cells   candidate:  its three coordinates in the metric, index + 256 * the index it dithers with
/// A cell's candidates are in palette order.
struct PaletteTable {
    static constexpr int width = 1024;
    static constexpr int firstCell = width;
    static constexpr int cellsPerSide = 32;
    /// Oklab coordinates are multiplied by this factor and rounded. The error is below 0.0001, and a squared distance
    /// still fits a signed 32-bit integer.
    static constexpr double oklabScale = 40000;

    /// A `shadeCount` above 0 limits the number of sorted entries, which the palette mode "gray" uses.
    PaletteTable(const Palette& palette, ColorMetric metric, size_t shadeCount = 0);

    /// Makes entry i display as `displayPalette[i mod N]`, where N is the size of `displayPalette`.
    void setDisplayPalette(const Palette& displayPalette);

    [[nodiscard]] int height() const { return int(texels.size() / width); }

    std::vector<glm::vec4> texels;
};

} // namespace cel
