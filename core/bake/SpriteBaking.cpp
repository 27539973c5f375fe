#include "core/bake/SpriteBaking.h"

#include "core/bake/SpriteRebake.h"
#include "core/image/PixelRows.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/MapGeneration.h"

namespace cel {
namespace {

/// Fills each face of each island with a distinct flat colour, so that generateMap() gives each its own hue.
QImage makeFaceColorImage(const UvLayout& layout) {
    Raster faceColors(layout.size);
    for (int index = 0; const UvLayout::Island& island : layout.islands) {
        for (const UvLayout::Face face : UvLayout::faces) {
            QImage faceImage(island.getRect(face).size(), QImage::Format_RGBA8888);
            faceImage.fill(QColor::fromHsv(index++ * 137 % 360, 255, 255));
            faceColors.paste(island.getRect(face).topLeft(), faceImage);
        }
    }
    return faceColors.toImage();
}

/// Converts the lookup pixels of `frame` to the colours of `map`, and stores their shade indices separately.
void convertToMapColors(SourceFrame& frame, const QImage& map) {
    QImage source = frame.raster.pixels.toImage();
    QImage shades = makeZeroedImage(source.size());
    for (int y = 0; y < source.height(); ++y) {
        for (int x = 0; x < source.width(); ++x) {
            if (glm::u8vec4& pixel = getWritableRow(source, y)[x]; pixel.a > 0) {
                getWritableRow(shades, y)[x] = {pixel.b, 0, 0, 255};
                pixel = getRow(map, pixel.g)[pixel.r];
            }
        }
    }
    frame.raster = LinkedRaster::fromImage(source, {});
    frame.shades = Raster(shades);
}

} // namespace

Sprite bakeSprite(SheetBakeRequest request, const BakeContext& context) {
    request.skin = {}; // Optimize the model's original colours, not an existing skin.
    request.settings.lookup = true;
    request.settings.normals = request.settings.depths = false;
    SheetBaker baker(request, context);
    const SheetPlan& plan = baker.plan();
    qint64 frameCount = 0;
    for (const SheetPlan::SampledClip& sampledClip : plan.sampledClips())
        frameCount += std::ssize(sampledClip.times) * plan.directionCount();
    checkFrameLimits(frameCount, plan.cellSize());

    Sprite sprite{.name = request.object.name, .anchor = plan.anchor()};
    const SheetBaker::SheetBakeResult result = baker.bakeAnimations([&](const SheetAnimation& sheetAnimation) {
        const auto [clipIndex, direction] = std::div(int(sprite.animations.size()), plan.directionCount());
        const size_t count = sheetAnimation.durations.size();
        Animation& animation = sprite.animations.emplace_back(sheetAnimation.name);
        animation.repeatCount = sheetAnimation.loops ? 0 : 1;
        for (size_t frame = 0; frame < count; ++frame)
            animation.frames.push_back(
                {.raster = {Raster(sheetAnimation.layers.at(u"lookup"_s)[frame])},
                 .duration = sheetAnimation.durations[frame],
                 .pose = u"%1/%2 at %3: "_s.arg(frame).arg(count).arg(360.0 * direction / plan.directionCount()) +
                         plan.sampledClips()[clipIndex].name});
        animation.bakedDigest = computeArrangementDigest(animation);
    });
    const QImage map = generateMap(makeFaceColorImage(result.link.uvLayout));
    for (Animation& animation : sprite.animations)
        for (SourceFrame& frame : animation.frames)
            convertToMapColors(frame, map);
    sprite.map = {Raster(map)};
    sprite.skins = {{u"Own colours"_s, {result.modelSkin}}};
    sprite.shading = result.shading;
    sprite.model = result.link;
    sprite.model->modelColors = result.modelSkin;
    return sprite;
}

} // namespace cel
