#pragma once

#include "core/sprite/SheetAnimation.h"

#include <set>

namespace cel {

/// Writes animations into one RGBA Aseprite file, with a tag for each. The colour layer is visible, and the other
/// layers are hidden above it. Only compressed pixels are kept in memory.
class AsepriteWriter {
public:
    /// Appends the frames of `animation`. All animations must have the same layers and the same frame size.
    void addAnimation(const SheetAnimation& animation);
    /// Returns the encoded file. Requires at least one frame.
    [[nodiscard]] QByteArray encode() const;

private:
    struct Frame {
        int duration = 0;
        QByteArrayList cels;
    };

    void collectPaletteColors(const QImage& image);
    /// Returns the palette, layer and tag chunks, which precede the cels of the first frame.
    [[nodiscard]] QByteArrayList encodeLeadingChunks() const;

    QSize m_size;
    QStringList m_layerNames;
    std::set<quint32> m_palette; ///< The first 256 distinct colours, as 0xaabbggrr.
    QByteArrayList m_tags;
    std::vector<Frame> m_frames;
};

} // namespace cel
