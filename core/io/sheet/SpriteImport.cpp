#include "core/io/sheet/SpriteImport.h"

#include "core/base/NameGeneration.h"
#include "core/base/TextFormatting.h"
#include "core/image/PixelRows.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/Lookup.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cel {
namespace {

QString getInputBaseName(const SpriteInput& input) {
    return QFileInfo(input.source.file).completeBaseName();
}

SourceFrame makeLinkedFrame(const SpriteInput& input, int frame) {
    return {.raster = input.makeLinkedRaster(frame), .duration = input.frameSequence.frames[frame].duration};
}

bool isBlankAndUnlinked(const LinkedRaster& raster) {
    return raster.source.file.isEmpty() && raster.pixels.isBlank();
}

void resizeBlankRasters(const std::vector<LinkedRaster*>& rasters, const SpriteInput& input, bool forFrames) {
    const QSize size = input.frameSequence.frames[0].image.size();
    if (size == rasters[0]->pixels.size())
        return;
    if (!std::ranges::all_of(rasters, [](const LinkedRaster* raster) { return isBlankAndUnlinked(*raster); }))
        throw Error(input.diagnoseSizeMismatch(rasters[0]->pixels.size(), forFrames));
    for (LinkedRaster* raster : rasters)
        *raster = {Raster(size)};
}

void addFrames(Sprite& sprite, const SpriteInput& input) {
    const std::vector<FrameSequence::Tag> tags = input.listUniqueTags();
    std::vector<bool> tagged(input.frameSequence.frames.size());
    for (const FrameSequence::Tag& tag : tags) {
        addAnimation(sprite, input, tag);
        std::fill(tagged.begin() + tag.from, tagged.begin() + tag.to + 1, true);
    }
    for (int from = 0, to = 0; from < std::ssize(tagged); from = to + 1) { // Untagged runs become animations too.
        for (to = from; to + 1 < std::ssize(tagged) && tagged[to + 1] == tagged[from];)
            ++to;
        if (!tagged[from])
            addAnimation(sprite, input, {.from = from, .to = to}).tag.reset();
    }
}

void importFrames(Sprite& sprite, const std::vector<SpriteInput>& inputs) {
    const SourceFrame& firstFrame = sprite.animations[0].frames[0];
    if (sprite.frameCount() == 1 && isBlankAndUnlinked(firstFrame.raster) && firstFrame.guide.pixels.size().isEmpty()) {
        sprite.animations.clear();
        sprite.anchor = inputs[0].frameSequence.anchor;
    }
    if (inputs.size() > 1 &&
        std::ranges::all_of(inputs, [](const SpriteInput& input) { return input.frameSequence.frames.size() == 1; })) {
        static const QRegularExpression trailingNumber(uR"((?<=.)[\s_.-]*\d+$)"_s);
        const QString name = makeUniqueName(sprite.animations, getInputBaseName(inputs[0]).remove(trailingNumber));
        Animation& animation = sprite.animations.emplace_back(name);
        for (const SpriteInput& input : inputs)
            animation.frames.push_back(makeLinkedFrame(input, 0));
        return;
    }
    for (const SpriteInput& input : inputs)
        addFrames(sprite, input);
}

void importGuides(Sprite& sprite, const std::vector<SpriteInput>& inputs, size_t defaultAnimationIndex) {
    const SourceFrame blankFrame{.raster = {Raster(sprite.frameSize())}};
    QHash<size_t, size_t> guideCounts; // By animation index.
    for (const SpriteInput& input : inputs) {
        for (const FrameSequence::Tag& tag : input.listUniqueTags()) {
            const auto match = std::ranges::find(sprite.animations, tag.name, &Animation::name);
            const size_t index = tag.name.isEmpty() ? defaultAnimationIndex : size_t(match - sprite.animations.begin());
            if (index == sprite.animations.size())
                sprite.animations.push_back(
                    {.name = tag.name, .direction = tag.direction, .repeatCount = tag.repeatCount});
            Animation& animation = sprite.animations[index];
            for (int frame = tag.from; frame <= tag.to; ++frame) {
                if (guideCounts[index] == animation.frames.size()) {
                    animation.frames.emplace_back(blankFrame).duration = input.frameSequence.frames[frame].duration;
                    animation.tag.reset();
                }
                animation.frames[guideCounts[index]++].guide = input.makeLinkedRaster(frame);
            }
        }
    }
}

} // namespace

SpriteInput SpriteInput::load(const QString& path, QSize cellSize, ImageContent content) {
    // A separate statement, because GCC destroys a nested aggregate twice if a later initialiser in the same braces
    // throws.
    FrameSequence frameSequence = loadFrameSequence(path, cellSize, content);
    return {{QFileInfo(path).absoluteFilePath(), cellSize}, std::move(frameSequence)};
}

std::vector<FrameSequence::Tag> SpriteInput::listUniqueTags() const {
    std::vector<FrameSequence::Tag> uniqueTags = frameSequence.tags;
    if (uniqueTags.empty())
        return {{.to = int(frameSequence.frames.size()) - 1}};
    for (UniqueNameGenerator names; FrameSequence::Tag& tag : uniqueTags)
        tag.name = names.generate(tag.name);
    return uniqueTags;
}

LinkedRaster SpriteInput::makeLinkedRaster(int frame) const {
    return LinkedRaster::fromImage(frameSequence.frames[frame].image, {source.file, source.cellSize, frame});
}

Diagnostic SpriteInput::diagnoseSizeMismatch(QSize expectedSize, bool forFrames) const {
    return {(forFrames ? u"its frames are %1 pixels, and the sprite's %2"_s
                       : u"the image is %1 pixels, and the sprite's skins %2"_s)
                .arg(formatSize(frameSequence.frames[0].image.size()), formatSize(expectedSize)),
            u"Resize the sprite under Sizes, or import it into a new sprite"_s, source.file};
}

Animation& addAnimation(Sprite& sprite, const SpriteInput& input, const FrameSequence::Tag& tag) {
    const QString name = makeUniqueName(sprite.animations, tag.name.isEmpty() ? getInputBaseName(input) : tag.name);
    Animation animation{.name = name, .direction = tag.direction, .repeatCount = tag.repeatCount, .tag = tag.name};
    for (int frame = tag.from; frame <= tag.to; ++frame)
        animation.frames.push_back(makeLinkedFrame(input, frame));
    if (!tag.name.isEmpty() && !sprite.knownTags.contains(tag.name))
        sprite.knownTags << tag.name;
    return sprite.animations.emplace_back(std::move(animation));
}

void importIntoSprite(Sprite& sprite, SpriteRole role, const std::vector<SpriteInput>& inputs, size_t animationIndex) {
    if (role >= SpriteRole::Frames) {
        resizeBlankRasters(sprite.getFrameRasters(), inputs.at(0), true);
        for (const SpriteInput& input : inputs)
            if (input.frameSequence.frames[0].image.size() != sprite.frameSize())
                throw Error(input.diagnoseSizeMismatch(sprite.frameSize(), true));
        role == SpriteRole::Frames ? importFrames(sprite, inputs) : importGuides(sprite, inputs, animationIndex);
        return checkFrameLimits(sprite.frameCount(), sprite.frameSize());
    }
    for (const SpriteInput& input : inputs) {
        withErrorFile(input.source.file, [&] {
            checkSkinSize(input.frameSequence.frames[0].image.size(), role == SpriteRole::Map ? u"map"_s : u"skin"_s);
            if (role == SpriteRole::Map && (inputs.size() > 1 || input.frameSequence.frames.size() > 1))
                throw Error(u"a map must be one image, but several were given"_s,
                            u"Import them as frames, or choose one"_s);
        });
        resizeBlankRasters(sprite.getSkinRasters(), input, false);
        std::vector<SkinImage>& images = role == SpriteRole::Skin ? sprite.skins : sprite.layers;
        if (role == SpriteRole::Skin && images.size() == 1 && isBlankAndUnlinked(images[0].raster))
            images.clear();
        if (role == SpriteRole::Map)
            sprite.map = input.makeLinkedRaster(0);
        for (int frame = 0; role != SpriteRole::Map && frame < std::ssize(input.frameSequence.frames); ++frame)
            images.push_back({makeUniqueName(images, getInputBaseName(input)), input.makeLinkedRaster(frame)});
    }
}

Sprite loadSampleSprite() {
    Sprite sprite = Sprite::makeBlank(u"Wren"_s);
    const auto importFiles = [&](SpriteRole role, const QString& files) {
        for (const QString& file : files.split(u' '))
            importIntoSprite(sprite, role, {SpriteInput::load(u":/samples/sprite/%1.png"_s.arg(file))});
    };
    importFiles(SpriteRole::Map, u"map"_s);
    importFiles(SpriteRole::Frames, u"frames"_s);
    importFiles(SpriteRole::Skin, u"traveller winter knight"_s);
    importFiles(SpriteRole::Layer, u"face-shadow wrist-device hairpin"_s);
    sprite.layers[0].visible = false;
    for (std::vector<SkinImage>* images : {&sprite.skins, &sprite.layers})
        for (SkinImage& image : *images)
            image.name = capitalize(image.name).replace(u'-', u' ');
    for (const std::vector<LinkedRaster*>& rasters : {sprite.getSkinRasters(), sprite.getFrameRasters()})
        std::ranges::for_each(rasters, &LinkedRaster::unlink);
    for (Animation& animation : sprite.animations)
        animation.tag.reset();
    std::swap(sprite.animations[0], sprite.animations[1]); // The sample opens with the run animation.
    sprite.knownTags.clear();
    return sprite;
}

} // namespace cel
