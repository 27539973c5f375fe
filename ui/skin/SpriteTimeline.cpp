#include "ui/skin/SpriteTimeline.h"

#include "core/base/NameGeneration.h"
#include "core/sprite/FrameSequenceValidation.h"

namespace cel {

SpriteTimeline::SpriteTimeline(SpriteEditor& editor) : m_editor(editor) {
    m_clock.start();
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &SpriteTimeline::tick);
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.callOnTimeout(this, [this] {
        ++m_revision;
        emit revisionChanged();
    });
    connect(&editor, &SpriteEditor::selectionChanged, this, [this] { m_debounceTimer.start(0); });
    connect(&editor, &SpriteEditor::changed, this, [this] {
        if (!m_debounceTimer.isActive())
            m_debounceTimer.start(std::chrono::milliseconds(200));
        emit changed();
        tick();
    });
}

int SpriteTimeline::getDisplayedFrame(int animation) const {
    const bool isPaused = !m_playing && animation == m_editor.selection().animation;
    return isPaused ? current() : m_editor.sprite().animations[animation].getFrameAt(m_timeMs).first;
}

void SpriteTimeline::tick() {
    m_frameTimer.stop();
    if (m_playing && m_active) {
        m_timeMs = m_clock.elapsed();
        qint64 nextFrameMs = INT_MAX;
        for (const Animation& animation : m_editor.sprite().animations)
            if (animation.frames.size() > 1)
                nextFrameMs = std::min(nextFrameMs, animation.getFrameAt(m_timeMs).second);
        m_frameTimer.start(int(std::max<qint64>(nextFrameMs, 8)));
    }
    emit displayedFrameChanged();
}

void SpriteTimeline::setPlaying(bool playing) {
    m_playing = playing;
    emit changed();
    tick();
}

void SpriteTimeline::setActive(bool active) {
    m_active = active;
    tick();
}

QVariant SpriteTimeline::renderThumbnail(int frame, int /*revision*/) const {
    if (frame < 0 || frame >= count())
        return QImage();
    const IncrementalBake::Frame& bakedFrame = m_editor.bake().frames()[m_editor.selection().animation][frame];
    return m_editor.compositedSkin().isBlank() || bakedFrame.lookup.isBlank()
               ? bakedFrame.source.toImage()
               : applySkin(bakedFrame.lookup.toImage(), m_editor.compositedSkin().toImage(), m_editor.sprite().shading);
}

void SpriteTimeline::stepFrame(int frameOffset) {
    setPlaying(false);
    selectFrame((current() + frameOffset + count()) % count());
}

void SpriteTimeline::editFrames(const QString& label, const std::function<void(std::vector<SourceFrame>&)>& change) {
    m_editor.edit(label, [&](Sprite& sprite) {
        Animation& animation = sprite.animations[m_editor.selection().animation];
        change(animation.frames);
        checkFrameLimits(sprite.frameCount(), sprite.frameSize());
        if (animation.frames != m_editor.animation().frames)
            animation.tag.reset();
    });
}

void SpriteTimeline::setDuration(int duration) {
    editFrames(tr("Frame duration"),
               [&](auto& frames) { frames[current()].duration = std::clamp(duration, 1, maxFrameDuration); });
}

void SpriteTimeline::applyDurationToAll() {
    editFrames(tr("Frame durations"), [&](auto& frames) {
        for (SourceFrame& frame : frames)
            frame.duration = duration();
    });
}

void SpriteTimeline::setDirection(int direction) {
    m_editor.edit(tr("Direction"), [&](Sprite& sprite) {
        sprite.animations[m_editor.selection().animation].direction = FrameSequence::Direction(direction);
        sprite.animations[m_editor.selection().animation].tag.reset();
    });
}

void SpriteTimeline::setLoops(bool loops) {
    m_editor.edit(loops ? tr("Loop") : tr("Play once"), [&](Sprite& sprite) {
        sprite.animations[m_editor.selection().animation].repeatCount = loops ? 0 : 1;
        sprite.animations[m_editor.selection().animation].tag.reset();
    });
}

void SpriteTimeline::addFrame(bool copy) {
    const SourceFrame& currentFrame = m_editor.animation().frames[current()];
    const SourceFrame newFrame =
        copy ? currentFrame : SourceFrame{.raster = {Raster(m_editor.frameSize())}, .duration = currentFrame.duration};
    editFrames(copy ? tr("Copy the frame") : tr("Add a frame"),
               [&](auto& frames) { frames.insert(frames.begin() + current() + 1, newFrame); });
    selectFrame(current() + 1);
}

void SpriteTimeline::removeFrame() {
    if (count() > 1)
        editFrames(tr("Remove the frame"), [&](auto& frames) { frames.erase(frames.begin() + current()); });
}

void SpriteTimeline::moveFrame(int frame) {
    frame = std::clamp(frame, 0, count() - 1);
    editFrames(tr("Move the frame"), [&](auto& frames) {
        const SourceFrame movedFrame = frames[current()];
        frames.erase(frames.begin() + current());
        frames.insert(frames.begin() + frame, movedFrame);
    });
    selectFrame(frame);
}

void SpriteTimeline::moveToAnimation(int animation) {
    const int from = m_editor.selection().animation;
    if (animation == from || animation >= std::ssize(m_editor.sprite().animations))
        return;
    m_editor.edit(tr("Regroup frames"), [&](Sprite& sprite) {
        if (animation < 0)
            sprite.animations.push_back({makeUniqueName(sprite.animations, sprite.animations[from].name)});
        Animation& source = sprite.animations[from];
        Animation& target = animation < 0 ? sprite.animations.back() : sprite.animations[animation];
        const auto first = source.frames.begin() + current();
        const auto end = animation < 0 ? source.frames.end() : first + 1;
        target.frames.insert(target.frames.end(), first, end);
        source.frames.erase(first, end);
        source.tag.reset();
        target.tag.reset();
        std::erase_if(sprite.animations, [](const Animation& candidate) { return candidate.frames.empty(); });
    });
}

} // namespace cel
