#pragma once

#include "core/sprite/Lookup.h"
#include "core/sprite/Sprite.h"

namespace cel {

/// Caches a sprite's lookup frames, whose pixels hold texel coordinates instead of colours. Rebakes only the frames
/// that have changed, or all frames if the map or the shading has changed.
class IncrementalBake {
public:
    /// A baked lookup frame, with the `source` and `shades` that it was baked from.
    struct Frame {
        Raster source;
        Raster shades;
        Raster lookup;
        std::vector<UnmappedPixel> unmappedPixels;
    };

    /// Rebakes outdated frames, starting with the animation at index `firstAnimation`. Frames of other animations that
    /// exceed `pixelBudget` stay transparent until the next call. Returns true if any frame changed.
    bool update(const Sprite& sprite, size_t firstAnimation = 0, qint64 pixelBudget = INT64_MAX);
    /// True if the last update() exceeded its pixel budget and left frames unbaked.
    [[nodiscard]] bool hasPendingFrames() const { return m_hasPendingFrames; }

    /// Indexed by animation, then by frame.
    [[nodiscard]] const std::vector<std::vector<Frame>>& frames() const { return m_frames; }
    [[nodiscard]] const MapIndex& mapIndex() const { return m_mapIndex; }
    [[nodiscard]] qsizetype countUnmappedPixels() const;
    /// True if any lookup frame refers to `texel`.
    [[nodiscard]] bool isTexelUsed(QPoint texel) const { return m_useCounts[texel.y() * 256 + texel.x()] > 0; }

private:
    void updateUseCounts(const Raster& lookup, int delta);

    bool m_hasPendingFrames = false;
    Raster m_map;
    Json m_shading;
    MapIndex m_mapIndex{Raster(QSize(1, 1)).toImage()};
    std::vector<std::vector<Frame>> m_frames;
    std::vector<int> m_useCounts = std::vector<int>(size_t(256) * 256);
};

/// Bakes `frame` into a lookup frame with shade indices in blue. An index that `shading` does not define becomes 0.
BakedFrame bakeFrame(const SourceFrame& frame, const MapIndex& map, const Json& shading);

/// Returns the texel that the frame `lookup` refers to at `pixel`, or nullopt if the pixel is transparent.
std::optional<QPoint> getTexelAt(const Raster& lookup, QPoint pixel);

} // namespace cel
