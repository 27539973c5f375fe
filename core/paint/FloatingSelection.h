#pragma once

#include "core/image/Raster.h"

namespace cel {

/// Pixels that are being moved over a raster, without overwriting the pixels beneath them.
struct FloatingSelection {
    Raster background;
    QImage pixels; ///< RGBA8888.
    QPoint topLeft;

    /// Returns a selection of `area`, whose background is `raster` with `area` made transparent.
    static FloatingSelection cutFromRaster(Raster raster, QRect area);

    [[nodiscard]] QRect area() const { return {topLeft, pixels.size()}; }
    void flip(Qt::Orientation orientation);
    /// Returns `background` with the pixels that are not fully transparent copied onto it.
    [[nodiscard]] Raster flatten() const;
};

} // namespace cel
