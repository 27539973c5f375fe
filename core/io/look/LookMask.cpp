#include "core/io/look/LookMask.h"

#include "core/io/image/ImageFile.h"
#include "core/paint/PixelOperator.h"

namespace cel {

QImage flattenPixelationMask(const Look& look) {
    const QString& path = look.pixelate.image.path;
    const Raster background(path.isEmpty() ? QImage() : loadImage(path).scaled(look.maskPaint.size()));
    Raster flattened(look.maskPaint.size());
    for (int y = 0; y < flattened.size().height(); ++y) {
        for (int x = 0; x < flattened.size().width(); ++x) {
            const Rgba linked = background.getPixel({x, y});
            const auto level = uint8_t((std::max({linked.r, linked.g, linked.b}) * linked.a + 127) / 255);
            flattened.setPixel({x, y}, blendOver(look.maskPaint.getPixel({x, y}), {level, level, level, 255}));
        }
    }
    return flattened.toImage();
}

std::optional<Diagnostic> diagnoseMissingMask(const Look& look) {
    const PixelateParams& pixelate = look.pixelate;
    if (pixelate.mode.is(PixelateMode::Off) || !pixelate.mask.is(PixelateMask::Painted) ||
        !pixelate.image.path.isEmpty() || !look.maskPaint.size().isEmpty())
        return std::nullopt;
    return Diagnostic{u"the pixelation mask is painted, but has no image"_s,
                      u"Set pixelate.image, or paint one in the studio"_s};
}

} // namespace cel
