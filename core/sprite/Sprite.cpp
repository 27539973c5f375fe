#include "core/sprite/Sprite.h"

#include "core/image/PixelRange.h"
#include "core/paint/PixelOperator.h"

#include <QSet>

namespace cel {
namespace {

/// Calls `callback` for each non-transparent pixel of `raster`.
void forEachPaintedPixel(const Raster& raster, const std::function<void(QPoint, Rgba)>& callback) {
    for (const QRect& area : raster.findChangedAreas(Raster(raster.size())))
        for (const QPoint pixel : PixelRange(area))
            if (const Rgba color = raster.getPixel(pixel); color.a > 0)
                callback(pixel, color);
}

} // namespace

std::pair<int, qint64> Animation::getFrameAt(qint64 time) const {
    const std::vector<int> order = getPlaybackOrder({.to = int(frames.size()) - 1, .direction = direction});
    qint64 totalDuration = 0;
    for (const int frame : order)
        totalDuration += frames[frame].duration;
    time %= std::max<qint64>(totalDuration, 1);
    for (const int frame : order)
        if (time -= frames[frame].duration; time < 0)
            return {frame, -time};
    return {0, 1000};
}

Sprite Sprite::makeBlank(const QString& name, QSize skinSize, QSize frameSize) {
    return {.name = name,
            .map = {Raster(skinSize)},
            .skins = {{u"Skin"_s, {Raster(skinSize)}}},
            .animations = {{u"idle"_s, {{.raster = {Raster(frameSize)}}}}}};
}

int Sprite::frameCount() const {
    int count = 0;
    for (const Animation& animation : animations)
        count += int(animation.frames.size());
    return count;
}

size_t Sprite::findSkinIndex(const QString& skinName) const {
    return (std::ranges::find(skins, skinName, &SkinImage::name) - skins.begin()) % skins.size();
}

Raster Sprite::compositeSkin(size_t skinIndex, bool withMud) const {
    Raster result = skins[skinIndex].raster.pixels;
    for (const SkinImage& layer : layers) {
        if (!layer.visible || (layer.isMud && !withMud))
            continue;
        forEachPaintedPixel(layer.raster.pixels, [&](QPoint texel, Rgba color) {
            const Rgba backdrop = result.getPixel(texel);
            if (!layer.isMud || backdrop.a > 0)
                result.setPixel(texel, layer.isMud ? Rgba::fromRgb(blendOver(color, backdrop).rgb(), backdrop.a)
                                                   : blendOver(color, backdrop));
        });
    }
    return result;
}

QImage Sprite::computeShape() const {
    Raster result(skinSize());
    for (const std::vector<SkinImage>* images : {&skins, &layers})
        for (const SkinImage& image : *images)
            forEachPaintedPixel(image.raster.pixels, [&](QPoint texel, Rgba color) {
                if (result.getPixel(texel).a == 0 && !image.isMud)
                    result.setPixel(texel, Rgba::fromRgb(color.rgb()));
            });
    return result.toImage();
}

std::vector<LinkedRaster*> Sprite::getSkinRasters() {
    std::vector<LinkedRaster*> rasters{&map};
    for (std::vector<SkinImage>* images : {&skins, &layers})
        for (SkinImage& image : *images)
            rasters.push_back(&image.raster);
    return rasters;
}

std::vector<LinkedRaster*> Sprite::getFrameRasters() {
    std::vector<LinkedRaster*> rasters;
    for (Animation& animation : animations)
        for (SourceFrame& frame : animation.frames)
            for (LinkedRaster* raster : {&frame.raster, &frame.guide})
                if (!raster->pixels.size().isEmpty())
                    rasters.push_back(raster);
    return rasters;
}

std::vector<ImageSource> Sprite::getLinkedFiles() const {
    auto& self = const_cast<Sprite&>(*this);
    std::vector<ImageSource> files;
    QSet<std::pair<QString, qint64>> visited;
    for (const std::vector<LinkedRaster*>& rasters : {self.getSkinRasters(), self.getFrameRasters()}) {
        for (const LinkedRaster* raster : rasters) {
            const ImageSource& source = raster->source;
            const std::pair key(source.file, qint64(source.cellSize.width()) * 65536 + source.cellSize.height());
            if (!source.file.isEmpty() && !visited.contains(key)) {
                visited.insert(key);
                files.push_back({source.file, source.cellSize});
            }
        }
    }
    return files;
}

} // namespace cel
