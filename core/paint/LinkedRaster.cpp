#include "core/paint/LinkedRaster.h"

namespace cel {

LinkedRaster LinkedRaster::fromImage(const QImage& image, ImageSource source) {
    const Raster raster(image);
    return {raster, std::move(source), raster};
}

void LinkedRaster::rebase(const QImage& image) {
    Raster updated = original;
    updated.paste({}, image);
    rebase(updated);
}

void LinkedRaster::rebase(const Raster& updated) {
    Raster merged = updated;
    for (const QRect& area : pixels.findChangedAreas(original))
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                if (!pixels.getPixel({x, y}).isEquivalent(original.getPixel({x, y})))
                    merged.setPixel({x, y}, pixels.getPixel({x, y}));
    if (updated != original)
        *this = {merged, source, updated};
}

} // namespace cel
