#include "core/io/project/SpriteFields.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/image/PixelRows.h"
#include "core/io/sheet/SheetJson.h"
#include "core/io/sheet/SpriteReloader.h"
#include "core/io/sheet/UvLayoutJson.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/Lookup.h"
#include "core/sprite/LookupShades.h"

namespace cel {
namespace {

/// Throws unless `expectedSize` is empty or equals `actualSize`.
void checkRasterSize(QSize actualSize, QSize expectedSize) {
    if (!expectedSize.isEmpty() && actualSize != expectedSize)
        throw Error(u"image size is %1, expected %2"_s.arg(formatSize(actualSize), formatSize(expectedSize)),
                    u"Make the images the same size"_s);
}

void transferRasterSource(FieldTable& table, LinkedRaster& raster) {
    table.required("image", raster.pixels, codecs::raster());
    if (table.isReading())
        raster.original = raster.pixels;
    table.sparse("file", raster.source.file, codecs::path());
    table.optional("frame", raster.source.frame, codecs::integer(0, limits::frames), !raster.source.file.isEmpty());
    table.sparse("cell", raster.source.cellSize, codecs::size(limits::imageSide));
    table.optional("original", raster.original, codecs::raster(), raster.original != raster.pixels);
    if (table.isReading() && raster.original.size() != raster.pixels.size())
        throw Error(u"\"original\" and \"image\" differ in size"_s, u"Restore the saved files"_s);
}

void transferFrame(FieldTable& table, SourceFrame& frame, QSize& frameSize) {
    transferLinkedRaster(table, "painting", frame.raster);
    table.validate("painting", [&] { checkRasterSize(frame.raster.pixels.size(), frameSize); });
    frameSize = frame.raster.pixels.size();
    table.optional("duration", frame.duration, codecs::integer(0, INT_MAX));
    transferLinkedRaster(table, "guide", frame.guide, !frame.guide.pixels.size().isEmpty());
    table.validate("guide", [&] { checkRasterSize(frame.guide.pixels.size(), frameSize); });
    table.sparse("shades", frame.shades, codecs::raster());
    table.sparse("pose", frame.pose, codecs::text());
}

void transferSkinImages(FieldTable& table, Sprite& sprite, bool areLayers) {
    std::vector<SkinImage>& images = areLayers ? sprite.layers : sprite.skins;
    const FieldTable::ListOptions options{.minimum = areLayers ? 0U : 1U, .writesEmpty = true};
    table.list(areLayers ? "layers" : "skins", images, options, [&](FieldTable& item, SkinImage& image) {
        item.required("name", image.name, codecs::text());
        item.validate("name", [&] { image.name = makeUniqueName(images, image.name); });
        transferLinkedRaster(item, "painting", image.raster);
        item.validate("painting", [&] { checkRasterSize(image.raster.pixels.size(), sprite.skinSize()); });
        item.optional("visible", image.visible, codecs::boolean(), areLayers);
        item.optional("mud", image.isMud, codecs::boolean(), areLayers);
    });
}

void transferModelLink(FieldTable& table, ModelLink& link, QSize skinSize) {
    table.required("object", link.object, codecs::reference());
    table.required("pixelsPerUnit", link.pixelsPerUnit, codecs::number(1e-9, 1e9));
    table.optional("wornSkin", link.appliedSkin, codecs::reference());
    table.requireKey("layout");
    table.object("layout", [&](FieldTable& layout) { transferUvLayout(layout, link.uvLayout); });
    table.validate("layout", [&] { checkRasterSize(link.uvLayout.size, skinSize); });
    table.sparse("ownColors", link.modelColors, codecs::raster());
}

void transferSpriteExport(FieldTable& table, Sprite& sprite) {
    table.required("folder", sprite.exportDirectory, codecs::path());
    table.optional("withLayers", sprite.exportOptions.withLayers, codecs::boolean());
    table.optional("coloured", sprite.exportOptions.colored, codecs::boolean());
    table.optional("sources", sprite.exportOptions.sources, codecs::boolean());
}

void reloadLinkedFiles(Sprite& sprite, Warnings& warnings) {
    for (const ImageSource& source : sprite.getLinkedFiles()) {
        const Result<SpriteInput> input = tryInvoke([&] { return SpriteInput::load(source.file, source.cellSize); });
        if (!input)
            warnings.push_back(makeReloadWarning(input.error(), source.file, u"the sprite keeps its saved pixels"_s));
        else if (const std::optional<Diagnostic> diagnostic = SpriteReloader(*input).applyTo(sprite))
            warnings.push_back(*diagnostic);
    }
}

} // namespace

Diagnostic makeReloadWarning(const Diagnostic& error, const QString& file, const QString& consequence) {
    return {error.cause + u", so "_s + consequence, {}, file, error.location};
}

void transferLinkedRaster(FieldTable& table, const char* key, LinkedRaster& raster, std::optional<bool> isWritten) {
    if (!isWritten)
        table.requireKey(key);
    const bool isPath = table.isWriting() ? raster.original.size().isEmpty()
                                          : table.input().contains(key) && table.input().at(key).is_string();
    if (isPath)
        table.optional(key, raster.pixels, codecs::raster(), isWritten.value_or(true));
    else
        table.object(key, [&](FieldTable& source) { transferRasterSource(source, raster); }, isWritten.value_or(true));
}

void transferAnimation(FieldTable& table, Animation& animation, QSize& frameSize) {
    table.required("name", animation.name, codecs::text());
    table.optional("direction", animation.direction, codecs::choice<FrameSequence::Direction>(getTagDirectionNames()));
    table.sparse("repeat", animation.repeatCount, codecs::integer(0, UINT16_MAX));
    table.nullable("tag", animation.tag, codecs::text());
    table.sparse("asBaked", animation.bakedDigest, codecs::text());
    table.list("frames", animation.frames, {1, limits::frames},
               [&](FieldTable& item, SourceFrame& frame) { transferFrame(item, frame, frameSize); });
}

void transferSprite(FieldTable& table, Sprite& sprite, Warnings& warnings) {
    table.required("name", sprite.name, codecs::text());
    table.optional("anchor", sprite.anchor, codecs::vector<glm::dvec2>(codecs::number(-1e6, 1e6)));
    table.object("mud", [&](FieldTable& mud) {
        mud.optional("color", sprite.mud.color, codecs::color());
        mud.optional("amount", sprite.mud.amount, codecs::number(0, 1));
        mud.optional("height", sprite.mud.height, codecs::integer(1, limits::imageSide));
    });
    transferLinkedRaster(table, "map", sprite.map);
    table.validate("map", [&] { checkSkinSize(sprite.skinSize(), u"map"_s); });
    transferSkinImages(table, sprite, false);
    transferSkinImages(table, sprite, true);
    table.optional("tagsSeen", sprite.knownTags, codecs::list<QStringList>(codecs::text()));
    const auto readShading = [&](const Json& json) { sprite.shading = json; };
    table.transfer("shading", !sprite.shading.is_null(), readShading, [&] { return sprite.shading; });
    table.validate("shading", [&] { [[maybe_unused]] const LookupShades validated(sprite.shading); });
    table.nullableObject("model", sprite.model, [&](FieldTable& model, ModelLink& link) {
        transferModelLink(model, link, sprite.skinSize());
    });
    const auto exportRows = [&](FieldTable& options) { transferSpriteExport(options, sprite); };
    table.object("export", exportRows, !sprite.exportDirectory.isEmpty());
    QSize frameSize;
    table.list("animations", sprite.animations, {1, limits::frames}, [&](FieldTable& item, Animation& animation) {
        transferAnimation(item, animation, frameSize);
        if (item.isReading()) {
            animation.name = makeUniqueName(sprite.animations, animation.name);
            checkFrameLimits(sprite.frameCount() + std::ssize(animation.frames), frameSize);
        }
    });
    if (table.isReading())
        reloadLinkedFiles(sprite, warnings);
}

} // namespace cel
