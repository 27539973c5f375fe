#include "core/sprite/SpriteEdits.h"

#include "core/image/PixelRange.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/MapGeneration.h"
#include "core/sprite/SkinExtraction.h"

namespace cel {

void replaceMap(Sprite& sprite, const Raster& map, const std::function<QPoint(QPoint)>& remapTexel) {
    const MapIndex oldIndex(sprite.map.pixels.toImage());
    const MapIndex newIndex(map.toImage());
    sprite.map = {map};
    for (Animation& animation : sprite.animations) {
        for (SourceFrame& frame : animation.frames) {
            Raster pixels = frame.raster.pixels;
            for (const QPoint pixel : PixelRange(pixels.computeWrittenBounds())) {
                const Rgba oldColor = pixels.getPixel(pixel);
                if (oldColor.a == 0)
                    continue;
                const Rgba newColor =
                    map.getPixel(oldIndex.findTexel(oldColor.rgb()).transform(remapTexel).value_or(QPoint(-1, -1)));
                Rgb color = newColor.a > 0 ? newColor.rgb() : oldColor.rgb();
                while (newColor.a == 0 && newIndex.findTexel(color))
                    color = Rgb::fromPacked(color.toPacked() + 1);
                pixels.setPixel(pixel, Rgba::fromRgb(color, oldColor.a));
            }
            if (pixels != frame.raster.pixels) {
                frame.raster = {pixels};
                animation.tag.reset();
            }
        }
    }
}

void regenerateMap(Sprite& sprite) {
    Raster shape(sprite.computeShape());
    if (shape.isBlank() && !sprite.map.pixels.isBlank())
        throw Error(u"there is no skin to take the shape from"_s, u"Paint or import one first"_s);
    if (shape.isBlank())
        return extractSkinFromFrames(sprite);
    for (const QPoint texel : PixelRange(shape.rect())) // Frames may use texels that no skin has yet.
        if (shape.getPixel(texel).a == 0)
            shape.setPixel(texel, sprite.map.pixels.getPixel(texel));
    replaceMap(sprite, Raster(generateMap(shape.toImage())), std::identity());
}

void extendMap(Sprite& sprite) {
    sprite.map.pixels.paste({}, completeMap(sprite.map.pixels.toImage(), sprite.computeShape()));
}

void resizeSkins(Sprite& sprite, QSize size, ResizeMode mode) {
    checkSkinSize(size, u"skin"_s);
    const QSize oldSize = sprite.skinSize();
    if (size == oldSize)
        return;
    if (sprite.model)
        throw Error(u"the skin has the layout of the model %1"_s.arg(sprite.model->object.name),
                    u"Change its scale and make a new layout, under Bake in the Look workspace"_s);
    // Returns the texel at size `to` that lies under the centre of `texel` at size `from`.
    const auto convertTexel = [mode](QPoint texel, QSize from, QSize to) {
        if (mode == ResizeMode::Scale)
            return QPoint((2 * texel.x() + 1) * to.width() / (2 * from.width()),
                          (2 * texel.y() + 1) * to.height() / (2 * from.height()));
        return texel + (mode == ResizeMode::AnchorCenter
                            ? QPoint((to.width() - from.width()) / 2, (to.height() - from.height()) / 2)
                            : QPoint());
    };
    const auto remapTexel = [&](QPoint texel) { return convertTexel(texel, oldSize, size); };
    // Copies each texel of `source` to its remapped position in `target`, if that is transparent.
    const auto scatterTexels = [&](const Raster& source, Raster target) {
        for (const QPoint texel : PixelRange(QRect({}, oldSize)))
            if (target.getPixel(remapTexel(texel)).a == 0)
                target.setPixel(remapTexel(texel), source.getPixel(texel));
        return target;
    };
    const auto resizeRaster = [&](const Raster& raster) {
        Raster result(size);
        for (const QPoint texel : PixelRange(result.rect()))
            result.setPixel(texel, raster.getPixel(convertTexel(texel, size, oldSize)));
        return scatterTexels(raster, std::move(result)); // Preserves thin features when downscaling.
    };
    const Raster map = scatterTexels(sprite.map.pixels, Raster(size));
    replaceMap(sprite, Raster(completeMap(map.toImage(), resizeRaster(sprite.map.pixels).toImage())), remapTexel);
    for (LinkedRaster* raster : sprite.getSkinRasters())
        if (raster != &sprite.map)
            *raster = {resizeRaster(raster->pixels)};
}

void moveFrames(Sprite& sprite, QSize size, QPoint offset) {
    const auto moveRaster = [&](const Raster& raster) {
        if (raster.size().isEmpty())
            return raster;
        Raster result(size);
        result.paste(offset, raster.toImage());
        return result;
    };
    const glm::dvec2 anchor = sprite.anchor * glm::dvec2(sprite.frameSize().width(), sprite.frameSize().height());
    sprite.anchor =
        glm::clamp((anchor + glm::dvec2(offset.x(), offset.y())) / glm::dvec2(size.width(), size.height()), 0.0, 1.0);
    for (LinkedRaster* raster : sprite.getFrameRasters())
        *raster = {
            moveRaster(raster->pixels), {}, raster->source.file.isEmpty() ? moveRaster(raster->original) : Raster()};
    for (Animation& animation : sprite.animations) {
        animation.tag.reset();
        for (SourceFrame& frame : animation.frames)
            frame.shades = moveRaster(frame.shades);
    }
}

void resizeFrames(Sprite& sprite, QSize size) {
    checkFrameLimits(sprite.frameCount(), size);
    if (const QSize growth = size - sprite.frameSize(); !growth.isNull())
        moveFrames(sprite, size, {growth.width() / 2, growth.height()});
}

void fixUnmappedPixel(Raster& frame, QPoint pixel, const Raster& map, const MapIndex& index) {
    const Rgba color = frame.getPixel(pixel);
    if (color.a < 128)
        frame.setPixel(pixel, {});
    else if (const std::optional<QPoint> texel = index.findNearest(color.rgb()))
        frame.setPixel(pixel, Rgba::fromRgb(map.getPixel(*texel).rgb()));
}

} // namespace cel
