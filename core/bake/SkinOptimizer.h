#pragma once

#include "core/bake/BakeContext.h"
#include "core/base/Json.h"
#include "core/evaluation/ModelUnwrapper.h"

namespace cel {

/// Renders the model's original colours into `layout`. The result is opaque wherever a surface can map, plus a margin
/// of one texel.
Raster renderModelSkin(const ModelUnwrapper& unwrapper, const UvLayout& layout, const BakeContext& context);

/// Collects the colour that each texel must have in each shade for the lookup sheet to match the colour sheet, and
/// optimizes a skin toward those colours.
class SkinOptimizer {
public:
    /// Records the target colours from one `lookup` frame and the matching frame `colors`.
    void addFrame(const QImage& lookup, const QImage& colors);

    /// Returns `skin` with each texel changed as little as needed to match the most pixels. Mismatches arise because a
    /// lookup sheet may quantize with a different metric than the look, and because overlapping surfaces can share a
    /// texel. If `baseColors` is not empty, every texel takes one of them.
    [[nodiscard]] Raster optimizeSkin(Raster skin, const Json& shading, const Palette& baseColors) const;
    /// Returns the fraction of the recorded pixels that `skin` reproduces exactly.
    [[nodiscard]] double measureMatch(const Raster& skin, const Json& shading) const;

private:
    struct ColorTarget {
        uint8_t shade = 0;
        Rgb color;
        int pixelCount = 0;
    };
    std::vector<std::vector<ColorTarget>> m_targets = std::vector<std::vector<ColorTarget>>(size_t(256) * 256);
    qint64 m_pixelCount = 0;
};

} // namespace cel
