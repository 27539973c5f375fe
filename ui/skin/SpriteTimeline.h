#pragma once

#include "ui/skin/SpriteEditor.h"

#include <QElapsedTimer>

namespace cel {

/// Plays the sprite's animations, and edits the order and durations of the selected animation's frames. Playback does
/// not change the frame that is selected for editing.
class SpriteTimeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool playing MEMBER m_playing WRITE setPlaying NOTIFY changed)
    /// Index of the frame that the result pane displays.
    Q_PROPERTY(int displayedFrame READ displayedFrame NOTIFY displayedFrameChanged)
    /// Index of the frame that is selected for editing.
    Q_PROPERTY(int current READ current WRITE selectFrame NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// Duration of the current frame, in milliseconds.
    Q_PROPERTY(int duration READ duration WRITE setDuration NOTIFY changed)
    /// A FrameSequence::Direction value.
    Q_PROPERTY(int direction READ direction WRITE setDirection NOTIFY changed)
    Q_PROPERTY(bool loops READ loops WRITE setLoops NOTIFY changed)
    /// Incremented up to 200 ms after each change, to refresh the thumbnails.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY revisionChanged)

public:
    explicit SpriteTimeline(SpriteEditor& editor);

    /// Returns the index of the displayed frame of `animation`.
    [[nodiscard]] int getDisplayedFrame(int animation) const;
    [[nodiscard]] int displayedFrame() const { return getDisplayedFrame(m_editor.selection().animation); }
    [[nodiscard]] int current() const { return m_editor.selection().frame; }
    [[nodiscard]] int count() const { return int(m_editor.animation().frames.size()); }
    [[nodiscard]] int duration() const { return m_editor.animation().frames[current()].duration; }
    [[nodiscard]] int direction() const { return int(m_editor.animation().direction); }
    [[nodiscard]] bool loops() const { return m_editor.animation().repeatCount == 0; }
    /// Returns `frame` as a QImage with the skin applied. `revision` is unused, except to make a QML binding
    /// re-evaluate.
    Q_INVOKABLE QVariant renderThumbnail(int frame, int revision) const;

    void setPlaying(bool playing);
    /// Playback is suspended while `active` is false, which is while the workspace is hidden.
    void setActive(bool active);
    void selectFrame(int frame) { m_editor.select(&SpriteEditor::SelectionIndices::frame, frame); }
    /// Pauses, and moves the selection by `frameOffset` frames, wrapping around.
    Q_INVOKABLE void stepFrame(int frameOffset);
    void setDuration(int duration);
    /// Sets the duration of all frames of the animation to that of the current frame.
    Q_INVOKABLE void applyDurationToAll();
    void setDirection(int direction);
    void setLoops(bool loops);
    /// Inserts a frame after the current one: a duplicate if `copy` is true, and an empty frame otherwise.
    Q_INVOKABLE void addFrame(bool copy);
    Q_INVOKABLE void removeFrame();
    /// Moves the current frame to index `frame`.
    Q_INVOKABLE void moveFrame(int frame);
    /// Moves the current frame to the end of `animation`. If `animation` is -1, moves the current and all later frames
    /// to a new animation.
    Q_INVOKABLE void moveToAnimation(int animation);

signals:
    void changed();
    void displayedFrameChanged();
    void revisionChanged();

private:
    void editFrames(const QString& label, const std::function<void(std::vector<SourceFrame>&)>& change);
    void tick();

    SpriteEditor& m_editor;
    bool m_playing = true;
    bool m_active = false;
    qint64 m_timeMs = 0;
    int m_revision = 0;
    QElapsedTimer m_clock;
    QTimer m_frameTimer;
    QTimer m_debounceTimer;
};

} // namespace cel
