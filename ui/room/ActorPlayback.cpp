#include "ui/room/ActorPlayback.h"

namespace cel {
namespace {

auto getWalkInputs(const Actor& actor) {
    return std::tie(actor.position, actor.stops, actor.speed, actor.scale);
}

} // namespace

ActorPlayback::ActorPlayback(RoomEditor& editor) : m_editor(editor) {
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &ActorPlayback::tick);
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(250));
    m_debounceTimer.callOnTimeout(this, &ActorPlayback::startPopSearch);
    connect(&editor, &RoomEditor::roomOpened, this, [this] {
        m_time = 0;
        m_pops.clear();
    });
    connect(&editor, &RoomEditor::selectionChanged, this, [this] {
        m_pinnedFrame.reset();
        if (const int part = m_editor.selection().part; part >= 0) {
            m_pinnedFrame = {m_editor.actor()->parts[part].animation, m_editor.actor()->parts[part].frame};
            m_playing = false;
            emit changed();
        }
    });
    connect(&editor, &RoomEditor::changed, this, &ActorPlayback::syncWithEditor);
    connect(&editor.store(), &DocumentStore::undoGroupEnded, this, &ActorPlayback::updateWalkPaths);
}

void ActorPlayback::syncWithEditor() {
    const Room& room = m_editor.room();
    if (m_editor.store().isInUndoGroup() && m_walkPaths.size() == room.actors.size()) {
        // Paths are recomputed when the drag ends. Until then, a moved actor stands still.
        for (size_t i = 0; i < m_walkPaths.size(); ++i)
            if (room.actors[i].position != m_plannedRoom.actors[i].position)
                m_walkPaths[i].samples = {{m_plannedRoom.actors[i].position = room.actors[i].position}};
    } else {
        updateWalkPaths();
    }
    if (m_editor.active())
        m_debounceTimer.start();
    tick();
}

void ActorPlayback::updateWalkPaths() {
    const Room& room = m_editor.room();
    const auto isPlanned = [&](size_t i) {
        return getWalkInputs(room.actors[i]) == getWalkInputs(m_plannedRoom.actors[i]) &&
               (room.actors[i].stops.empty() || m_walkPaths[i].samples.size() > 1);
    };
    if (room.actors.size() == m_walkPaths.size() && room.floor == m_plannedRoom.floor &&
        m_plannedWalkable == m_editor.maps().walkable() &&
        std::ranges::all_of(std::views::iota(size_t(0), m_walkPaths.size()), isPlanned))
        return;
    m_plannedRoom = room;
    m_plannedWalkable = m_editor.maps().walkable();
    m_walkPaths = planWalkPaths(room, m_editor.maps());
    m_pops.clear();
    if (m_editor.active())
        m_debounceTimer.start();
    updateBillboards();
    emit changed();
}

void ActorPlayback::startPopSearch() {
    m_popSearch.cancel();
    if (m_editor.store().isInUndoGroup())
        return m_debounceTimer.start();
    if (duration() > 0)
        m_popSearch.start([room = m_editor.room(), maps = m_editor.maps(),
                           paths = m_walkPaths](const CancellationCheck&) { return findDepthPops(room, maps, paths); },
                          [this](const Result<std::vector<DepthPop>>& found) {
                              if (found && !m_debounceTimer.isActive() && std::exchange(m_pops, *found) != *found)
                                  emit changed();
                          });
}

double ActorPlayback::duration() const {
    return m_walkPaths.empty() ? 0 : std::ranges::max(m_walkPaths | std::views::transform(&WalkPath::duration));
}

QList<double> ActorPlayback::popTimes() const {
    auto times = m_pops | std::views::transform(&DepthPop::time) | std::ranges::to<QList<double>>();
    std::ranges::sort(times);
    return times;
}

void ActorPlayback::tick() {
    if (m_tickClock.isValid()) {
        const qint64 elapsedMs = m_tickClock.restart();
        m_animationTimeMs += elapsedMs;
        if (m_time < duration())
            m_time = std::min(m_time + double(elapsedMs) / 1000, duration());
    }
    updateBillboards();
    m_frameTimer.stop();
    if (m_playing && m_editor.active()) {
        if (!m_tickClock.isValid())
            m_tickClock.start();
        qint64 nextFrameMs = m_time < duration() ? 0 : INT_MAX;
        for (size_t i = 0; i < m_actorPoses.size(); ++i)
            if (const Animation& animation = m_editor.room().actors[i].findAnimation(m_actorPoses[i].animation);
                animation.frames.size() > 1)
                nextFrameMs = std::min(nextFrameMs, animation.getFrameAt(m_animationTimeMs).second);
        m_frameTimer.start(int(std::max<qint64>(nextFrameMs, 16))); // At most about 60 ticks per second.
    } else {
        m_tickClock.invalidate();
    }
    emit timeChanged();
}

void ActorPlayback::updateBillboards() {
    const Room& room = m_editor.room();
    m_actorPoses.clear();
    for (size_t i = 0; i < room.actors.size(); ++i)
        m_actorPoses.push_back(ActorPose::fromWalkPath(m_walkPaths[i], room.actors[i], m_time, m_animationTimeMs));
    if (const int index = m_editor.selection().actor; m_pinnedFrame && m_editor.actor())
        std::tie(m_actorPoses[index].animation, m_actorPoses[index].frame) = *m_pinnedFrame;
    std::vector<ActorBillboard> updated = makeRoomBillboards(room, m_editor.maps(), m_actorPoses);
    if (updated != m_billboards) {
        m_billboards = std::move(updated);
        emit billboardsChanged();
    }
}

void ActorPlayback::setPlaying(bool playing) {
    m_playing = playing;
    m_tickClock.invalidate();
    if (playing)
        m_pinnedFrame.reset();
    emit changed();
    tick();
}

void ActorPlayback::seek(double time) {
    m_time = std::clamp(time, 0.0, duration());
    m_animationTimeMs = qint64(m_time * 1000);
    m_pinnedFrame.reset();
    m_tickClock.invalidate();
    tick();
}

void ActorPlayback::replay() {
    seek(0);
    setPlaying(true);
}

void ActorPlayback::stepFrame(int frameOffset) {
    if (const Actor* actor = m_editor.actor()) {
        const ActorPose& actorPose = m_actorPoses[m_editor.selection().actor];
        const int frameCount = int(actor->findAnimation(actorPose.animation).frames.size());
        m_pinnedFrame = {actorPose.animation, (actorPose.frame + frameOffset + frameCount) % frameCount};
    }
    setPlaying(false);
}

void ActorPlayback::seekToNextPop() {
    if (m_pops.empty())
        return;
    const DepthPop pop = std::ranges::min(
        m_pops, {}, [&](const DepthPop& candidate) { return std::pair(candidate.time <= m_time, candidate.time); });
    m_editor.select(&RoomEditor::SelectionIndices::actor, pop.actorIndex);
    setPlaying(false);
    seek(pop.time);
}

} // namespace cel
