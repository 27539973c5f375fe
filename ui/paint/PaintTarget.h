#pragma once

#include "core/document/Document.h"
#include "core/paint/PaintStroke.h"

namespace cel {

/// An image that the PaintController can paint on or pick from.
class PaintTarget {
public:
    /// Selects the brush value that a target is painted with: `color`, `mapColor` or `strength`.
    enum class ValueType : uint8_t { Color, MapColor, Strength };

    PaintTarget() = default;
    virtual ~PaintTarget() = default;
    Q_DISABLE_COPY_MOVE(PaintTarget)

    /// Returns the raster in `document` that strokes modify, prepared for painting; null for a read-only target, which
    /// supports only picking and copying.
    [[nodiscard]] virtual Raster* getRaster(Document& document) const = 0;
    /// Returns a copy of getRaster() without modifying the caller's `document`; nullopt for a read-only target.
    [[nodiscard]] std::optional<Raster> copyRaster(Document document) const {
        const Raster* raster = getRaster(document);
        return raster ? std::optional(*raster) : std::nullopt;
    }
    /// Returns the target's size, displayed pixels and mapping from pixels to texels.
    [[nodiscard]] virtual PaintSurface surface() const = 0;
    [[nodiscard]] virtual ValueType valueType() const { return ValueType::Color; }
};

} // namespace cel
