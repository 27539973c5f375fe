#include "core/export/SpriteExport.h"

#include "core/base/NameGeneration.h"
#include "core/export/LinkedFiles.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/SheetFile.h"
#include "core/sprite/IncrementalBake.h"

namespace cel {
namespace {

/// `makeImage` receives an animation index and a frame index.
FrameSequence makeFrameSequence(const Sprite& sprite, const std::function<QImage(size_t, size_t)>& makeImage) {
    FrameSequence frameSequence{.anchor = sprite.anchor};
    for (size_t a = 0; a < sprite.animations.size(); ++a) {
        const Animation& animation = sprite.animations[a];
        const int firstFrame = int(frameSequence.frames.size());
        for (size_t f = 0; f < animation.frames.size(); ++f)
            frameSequence.frames.push_back({makeImage(a, f), animation.frames[f].duration});
        frameSequence.tags.push_back({animation.name, firstFrame, int(frameSequence.frames.size()) - 1,
                                      animation.direction, animation.repeatCount});
    }
    return frameSequence;
}

QStringList listStems(const std::vector<SkinImage>& images) {
    FileStemGenerator stems;
    QStringList result;
    for (const SkinImage& image : images)
        result << stems.generate(image.name);
    return result;
}

} // namespace

SpritePaths::SpritePaths(const Sprite& sprite, const QDir& directory)
    : m_stem(directory.filePath(sanitizeFileName(sprite.name))), m_skinStems(listStems(sprite.skins)),
      m_layerStems(listStems(sprite.layers)) {}

std::vector<OutputFile> encodeSpriteFiles(const Sprite& sprite, const QDir& directory, SpriteExportOptions options) {
    IncrementalBake bake;
    bake.update(sprite);
    if (const qsizetype unmappedCount = bake.countUnmappedPixels(); unmappedCount > 0)
        throw Error(u"%1 of the frames' pixels do not map to a single texel of the map"_s.arg(unmappedCount),
                    u"Fix the unmapped pixels in the Skin workspace first"_s);

    std::vector<OutputFile> files;
    const SpritePaths paths(sprite, directory);
    const QString pageInfix = u".page"_s; // A "-2" suffix could collide with the name of a second skin.
    const auto addSheet = [&](const QString& path, const std::function<QImage(size_t, size_t)>& makeImage) {
        files.append_range(encodeSheetFiles(makeFrameSequence(sprite, makeImage), path, pageInfix));
    };
    const auto getLookup = [&](size_t a, size_t f) { return bake.frames()[a][f].lookup.toImage(); };
    FrameSequence lookup = makeFrameSequence(sprite, getLookup);
    lookup.meta = sprite.shading.is_null() ? lookup.meta : sprite.shading;
    files = encodeSheetFiles(lookup, paths.getPath(u"lookup"_s), pageInfix);
    for (size_t i = 0; i < sprite.skins.size(); ++i) {
        const QImage skin =
            (options.withLayers ? sprite.compositeSkin(i, false) : sprite.skins[i].raster.pixels).toImage();
        files.push_back({paths.getSkinPath(i), encodePng(skin)});
        const auto addColoredSheet = [&](const QString& type, const QImage& colors) {
            addSheet(paths.getSkinPath(i, type),
                     [&](size_t a, size_t f) { return applySkin(getLookup(a, f), colors, sprite.shading); });
        };
        if (options.colored)
            addColoredSheet(u"sheet"_s, skin);
        if (options.colored && options.withLayers && sprite.compositeSkin(i) != sprite.compositeSkin(i, false))
            addColoredSheet(u"muddy"_s, sprite.compositeSkin(i).toImage());
    }
    for (size_t i = 0; i < sprite.layers.size(); ++i)
        files.push_back({paths.getLayerPath(i), encodePng(sprite.layers[i].raster.pixels.toImage())});
    if (options.sources) {
        files.push_back({paths.getPath(u"map"_s), encodePng(sprite.map.pixels.toImage())});
        addSheet(paths.getPath(u"source"_s), [&](size_t a, size_t f) { return bake.frames()[a][f].source.toImage(); });
    }
    checkLinkedFileConflicts(files, sprite.getLinkedFiles(), u"sprite"_s);
    return files;
}

OutputSet makeSpriteOutput(const Sprite& sprite, const QString& directory, SpriteExportOptions options) {
    std::vector<OutputFile> files = encodeSpriteFiles(sprite, directory, options);
    return {QFileInfo(directory).absoluteFilePath(), u"sprite:"_s + sanitizeFileName(sprite.name), std::move(files)};
}

} // namespace cel
