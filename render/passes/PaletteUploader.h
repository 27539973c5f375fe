#pragma once

#include "render/frame/FrameContext.h"

namespace cel {

/// Uploads the look's PaletteTable and ramps when they change. Writes "paletteMap" and "rampMap". A ramp is a
/// sequence of palette colours that shading steps through.
class PaletteUploader {
public:
    void run(FrameContext& frame);

    /// The ramps in the order of "rampMap". Empty unless the palette mode uses ramps.
    [[nodiscard]] const Ramps& ramps() const { return m_ramps; }

private:
    std::tuple<Palette, Palette, Choice<ColorMetric>, int> m_tableCacheKey;
    std::tuple<Palette, Ramps, Choice<PaletteMode>> m_rampCacheKey;
    Ramps m_ramps;
    VersionedTexture m_table;
    VersionedTexture m_rampTable;
};

} // namespace cel
