#include "core/paint/FloatingSelection.h"

#include <QTransform>

namespace cel {

FloatingSelection FloatingSelection::cutFromRaster(Raster raster, QRect area) {
    const QImage pixels = raster.toImage(area);
    raster.paste(area.topLeft(), Raster().toImage(area));
    return {raster, pixels, area.topLeft()};
}

void FloatingSelection::flip(Qt::Orientation orientation) {
    pixels.flip(orientation);
}

Raster FloatingSelection::flatten() const {
    Raster raster = background;
    const QRect clippedArea = (area() & background.rect()).translated(-topLeft);
    for (int y = clippedArea.top(); y <= clippedArea.bottom(); ++y)
        for (int x = clippedArea.left(); x <= clippedArea.right(); ++x)
            if (const Rgba pixel = reinterpret_cast<const Rgba*>(pixels.constScanLine(y))[x]; pixel.a > 0)
                raster.setPixel(topLeft + QPoint(x, y), pixel);
    return raster;
}

} // namespace cel
