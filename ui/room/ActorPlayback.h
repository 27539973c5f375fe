#pragma once

#include "core/room/RoomComposition.h"
#include "ui/room/RoomEditor.h"
#include "ui/services/LatestOnlyTask.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cel {

/// Plays the walks and animations of the actors, which are the animated characters in a room. Also detects depth pops:
/// positions on a walk path where part of an actor abruptly becomes occluded or visible.
class ActorPlayback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool playing MEMBER m_playing WRITE setPlaying NOTIFY changed)
    /// Playback position, in seconds.
    Q_PROPERTY(double time MEMBER m_time WRITE seek NOTIFY timeChanged)
    /// Duration of the longest walk, in seconds.
    Q_PROPERTY(double duration READ duration NOTIFY changed)
    /// Times of the depth pops, in seconds, ascending.
    Q_PROPERTY(QList<double> popTimes READ popTimes NOTIFY changed)

public:
    explicit ActorPlayback(RoomEditor& editor);

    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] double duration() const;
    /// Indexed by actor.
    [[nodiscard]] const std::vector<WalkPath>& walkPaths() const { return m_walkPaths; }
    /// Indexed by actor.
    [[nodiscard]] const std::vector<ActorPose>& actorPoses() const { return m_actorPoses; }
    [[nodiscard]] const std::vector<ActorBillboard>& billboards() const { return m_billboards; }
    [[nodiscard]] const std::vector<DepthPop>& pops() const { return m_pops; }
    [[nodiscard]] QList<double> popTimes() const;

    void setPlaying(bool playing);
    void seek(double time);
    /// Restarts playback at time 0.
    Q_INVOKABLE void replay();
    /// Pauses, and advances the selected actor's animation by `frameOffset` frames.
    Q_INVOKABLE void stepFrame(int frameOffset);
    /// Pauses at the next depth pop, and selects the actor concerned.
    Q_INVOKABLE void seekToNextPop();

signals:
    void changed();
    void timeChanged();
    void billboardsChanged();

private:
    void syncWithEditor();
    void updateWalkPaths();
    void startPopSearch();
    void tick();
    void updateBillboards();

    RoomEditor& m_editor;
    Room m_plannedRoom; ///< The room that `m_walkPaths` was computed from.
    Raster m_plannedWalkable;
    std::vector<WalkPath> m_walkPaths;
    std::vector<ActorPose> m_actorPoses;
    std::vector<ActorBillboard> m_billboards;
    std::vector<DepthPop> m_pops;
    /// Animation name and frame index that override the selected actor's pose.
    std::optional<std::pair<QString, int>> m_pinnedFrame;
    bool m_playing = true;
    double m_time = 0;
    qint64 m_animationTimeMs = 0; ///< Animation time, in milliseconds.
    QElapsedTimer m_tickClock;
    QTimer m_frameTimer;
    QTimer m_debounceTimer;
    LatestOnlyTask m_popSearch;
};

} // namespace cel
