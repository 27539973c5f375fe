#include "render/passes/PaletteUploader.h"

namespace cel {

void PaletteUploader::run(FrameContext& frame) {
    const PaletteParams& palette = frame.request.look.palette;
    if (palette.mode.is(PaletteMode::Off))
        return;
    const Palette& matchedColors = palette.getQuantizationPalette();
    if (const std::tuple cacheKey(matchedColors, palette.colors, palette.metric, palette.shadeCount);
        cacheKey != m_tableCacheKey) {
        m_tableCacheKey = cacheKey;
        PaletteTable table(matchedColors, palette.metric.get(), palette.shadeCount);
        table.setDisplayPalette(palette.colors);
        frame.gpu.uploadFloatTexture(m_table, table.texels, PaletteTable::width);
    }
    frame.inputs.setTexture("paletteMap", m_table.toInput());
    if (!palette.usesRamps())
        return;
    if (const std::tuple cacheKey(matchedColors, palette.ramps, palette.mode); cacheKey != m_rampCacheKey) {
        m_rampCacheKey = cacheKey;
        m_ramps = palette.listEffectiveRamps();
        frame.gpu.uploadFloatTexture(m_rampTable, buildRampTable(matchedColors, m_ramps), 256);
    }
    frame.inputs.setTexture("rampMap", m_rampTable.toInput());
}

} // namespace cel
