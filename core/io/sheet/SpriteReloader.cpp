#include "core/io/sheet/SpriteReloader.h"

#include "core/base/NameGeneration.h"
#include "core/sprite/FrameMatching.h"

namespace cel {

SpriteReloader::SpriteReloader(SpriteInput input) : m_input(std::move(input)) {
    for (const FrameSequence::Frame& frame : m_input.frameSequence.frames)
        m_frames.emplace_back(frame.image);
}

std::vector<LinkedRaster*> SpriteReloader::findLinkedRasters(Sprite& sprite, bool forFrames) const {
    std::vector<LinkedRaster*> rasters = forFrames ? sprite.getFrameRasters() : sprite.getSkinRasters();
    std::erase_if(rasters, [&](const LinkedRaster* raster) { return !raster->source.hasSameFile(m_input.source); });
    return rasters;
}

void SpriteReloader::remapFrameIndices(Sprite& sprite) {
    std::vector<LinkedRaster*> rasters;
    std::map<int, Raster> previousFrames;
    for (const bool forFrames : {false, true})
        for (LinkedRaster* raster : findLinkedRasters(sprite, forFrames))
            if (raster->pixels.size() == m_frames[0].size())
                previousFrames.emplace(rasters.emplace_back(raster)->source.frame, raster->original);
    if (!previousFrames.empty() && std::exchange(m_previousFrames, previousFrames) != previousFrames) {
        m_frameMapping = matchFrames(previousFrames, m_frames);
        for (const auto& [from, to] : m_frameMapping)
            if (to >= 0 && m_frames[to] == previousFrames[from])
                m_frames[to] = previousFrames[from]; // Shared tiles compare by pointer.
    }
    for (LinkedRaster* raster : rasters)
        raster->source.frame = m_frameMapping.at(raster->source.frame);
}

std::vector<SourceFrame> SpriteReloader::syncAnimationWithTag(Animation& animation,
                                                              const FrameSequence::Tag& tag) const {
    animation.direction = tag.direction;
    animation.repeatCount = tag.repeatCount;
    std::vector<SourceFrame> oldFrames = std::exchange(animation.frames, {});
    for (int frame = tag.from; frame <= tag.to; ++frame)
        animation.frames.push_back(
            {.raster = {m_frames[frame], {m_input.source.file, m_input.source.cellSize, frame}, m_frames[frame]}});
    std::erase_if(oldFrames, [&](const SourceFrame& frame) {
        const int frameIndex = frame.raster.source.frame;
        const bool isInTag = frameIndex >= tag.from && frameIndex <= tag.to;
        if (isInTag)
            animation.frames[frameIndex - tag.from] = frame;
        return isInTag || frame.raster.pixels == frame.raster.original;
    });
    for (int frame = tag.from; frame <= tag.to; ++frame)
        animation.frames[frame - tag.from].duration = m_input.frameSequence.frames[frame].duration;
    return oldFrames;
}

std::optional<Diagnostic> SpriteReloader::syncTags(Sprite& sprite) const {
    const std::vector<FrameSequence::Tag> tags = m_input.listUniqueTags();
    bool isLinked = false;
    std::vector<SourceFrame> orphanedFrames;
    for (Animation& animation : sprite.animations) {
        if (!animation.tag || !animation.frames[0].raster.source.hasSameFile(m_input.source))
            continue;
        isLinked = true;
        if (const auto tag = std::ranges::find(tags, *animation.tag, &FrameSequence::Tag::name); tag != tags.end())
            orphanedFrames.append_range(syncAnimationWithTag(animation, *tag));
    }
    for (const FrameSequence::Tag& tag : tags)
        if (isLinked && !tag.name.isEmpty() && !sprite.knownTags.contains(tag.name))
            addAnimation(sprite, m_input, tag);
    if (orphanedFrames.empty())
        return std::nullopt;
    for (SourceFrame& frame : orphanedFrames)
        frame.raster.unlink();
    const QString name = makeUniqueName(sprite.animations, u"Left over"_s);
    sprite.animations.push_back({name, orphanedFrames});
    return Diagnostic{u"frames that you have painted on have left their tag, and are kept as \"%1\""_s.arg(name),
                      u"Remove that animation once you do not need it"_s, m_input.source.file};
}

std::optional<Diagnostic> SpriteReloader::applyTo(Sprite& sprite) {
    remapFrameIndices(sprite);
    std::optional<Diagnostic> diagnostic;
    if (m_frames[0].size() == sprite.frameSize())
        diagnostic = syncTags(sprite);
    for (const bool forFrames : {false, true}) {
        for (LinkedRaster* raster : findLinkedRasters(sprite, forFrames)) {
            if (m_frames[0].size() != raster->pixels.size()) {
                diagnostic = m_input.diagnoseSizeMismatch(raster->pixels.size(), forFrames);
            } else if (raster->source.frame >= 0) {
                raster->rebase(m_frames[raster->source.frame]);
            } else {
                raster->unlink();
                diagnostic = {u"a frame has been removed from the file, so the sprite keeps an unlinked copy"_s,
                              {},
                              m_input.source.file};
            }
        }
    }
    return diagnostic;
}

} // namespace cel
