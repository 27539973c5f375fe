#pragma once

#include "ui/look/scene/SceneTree.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cel {

/// The viewport's animation clock, and the clip of the timeline's object: the selected object, or else the first one
/// that has clips. The timer fires only when the pose changes.
class ClipPlayback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// "Rest pose", followed by the clip names. Empty if no object in the scene has clips.
    Q_PROPERTY(QStringList clips MEMBER m_clips NOTIFY clipsChanged)
    /// The index into `clips` of the current clip.
    Q_PROPERTY(int clipIndex READ clipIndex WRITE setClipIndex NOTIFY changed)
    /// Poses per second, or 0 for smooth playback.
    Q_PROPERTY(int frameRate READ frameRate WRITE setFrameRate NOTIFY changed)
    Q_PROPERTY(int frameCount READ frameCount NOTIFY changed)
    Q_PROPERTY(bool canPlay READ canPlay NOTIFY changed)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY changed)
    /// The zero-based frame within the clip.
    Q_PROPERTY(int frame READ frame WRITE seek NOTIFY timeChanged)

public:
    ClipPlayback(DocumentStore& store, const SceneTree& sceneTree);

    /// The animation time, in seconds.
    [[nodiscard]] double time() const;
    [[nodiscard]] int clipIndex() const;
    [[nodiscard]] int frameRate() const { return m_store.document().frameRate; }
    [[nodiscard]] int frameCount() const;
    [[nodiscard]] int frame() const { return int(m_frame % frameCount()); }
    [[nodiscard]] bool canPlay() const { return countAnimatedObjects() > 0; }
    [[nodiscard]] bool playing() const { return m_playRequested && canPlay(); }

    void setClipIndex(int index);
    void setFrameRate(int rate);
    void setPlaying(bool playing);
    /// Suspends the clock while `active` is false, that is while the workspace is hidden.
    void setActive(bool active);
    /// Pauses at `frame`, modulo frameCount().
    void seek(int frame);

signals:
    void clipsChanged();
    void changed();
    void timeChanged();

private:
    [[nodiscard]] const SceneObject* findTimelineObject() const;
    [[nodiscard]] qsizetype countAnimatedObjects() const;
    void refresh();
    void advanceFrame();

    DocumentStore& m_store;
    const SceneTree& m_sceneTree;
    QStringList m_clips;
    bool m_playRequested = true;
    bool m_active = true;
    int m_stepsPerSecond = 1;
    qint64 m_frame = 0;
    qint64 m_startFrame = 0;
    QElapsedTimer m_elapsedTimer;
    QTimer m_timer;
};

/// The shortest clip name of `model` that contains the first of `keywords` that has any match, or an empty string.
QString findClipByKeywords(const Model& model, const QStringList& keywords);

/// The name of the clip to preview `model` with: a walk, idle, fly or run clip, in that order, or else the first clip.
QString findDefaultClip(const Model& model);

} // namespace cel
