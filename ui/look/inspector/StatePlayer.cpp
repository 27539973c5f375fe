#include "ui/look/inspector/StatePlayer.h"

namespace cel {
namespace {

enum StateRole : uint16_t { StateName = Qt::UserRole, Driven, MayCauseDiscomfort, Weight };

} // namespace

StatePlayer::StatePlayer(DocumentStore& store, const InspectorScope& scope, ViewportModel& viewportModel,
                         ReadbackQueue& readbackQueue)
    : m_store(store), m_viewportModel(viewportModel), m_readbackQueue(readbackQueue) {
    m_timer.setInterval(std::chrono::milliseconds(16));
    m_timer.callOnTimeout(this, &StatePlayer::updateWeights);
    connect(&store, &DocumentStore::documentReplaced, this, [this] {
        m_playbacks.assign(m_states.size(), {});
        publishWeights();
    });
    connect(&scope, &InspectorScope::changed, this, [this, &scope] {
        syncWithDocument();
        if (scope.stateIndex() != m_editedStateIndex)
            setWeight(std::exchange(m_editedStateIndex, scope.stateIndex()), 0);
        if (m_editedStateIndex >= 0 && !m_playbacks[m_editedStateIndex].triggerTimer.isValid())
            setWeight(m_editedStateIndex, 1);
    });
    syncWithDocument();
}

void StatePlayer::syncWithDocument() {
    if (m_store.look().states == m_states)
        return;
    const bool sameRowCount = m_store.look().states.size() == m_states.size();
    if (!sameRowCount)
        beginResetModel();
    m_states = m_store.look().states;
    m_playbacks.assign(m_states.size(), {});
    if (!sameRowCount)
        endResetModel();
    publishWeights();
}

int StatePlayer::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_states.size());
}

QHash<int, QByteArray> StatePlayer::roleNames() const {
    return {{StateName, "name"}, {Driven, "driven"}, {MayCauseDiscomfort, "mayCauseDiscomfort"}, {Weight, "weight"}};
}

QVariant StatePlayer::data(const QModelIndex& index, int role) const {
    const LookState& state = m_states[index.row()];
    return QVariantList{state.name, state.isGameDriven, state.mayCauseDiscomfort, m_playbacks[index.row()].weight}
        .value(role - StateName);
}

void StatePlayer::triggerState(int row) {
    if (!hasIndex(row, 0))
        return;
    m_playbacks[row].triggerTimer.start();
    m_timer.start();
    updateWeights();
}

void StatePlayer::setWeight(int row, double weight) {
    if (!hasIndex(row, 0))
        return;
    m_playbacks[row] = {std::clamp(weight, 0.0, 1.0)};
    publishWeights();
}

void StatePlayer::precompilePipelines(int row) {
    if (!hasIndex(row, 0) || m_playbacks[row].weight > 0)
        return;
    RenderRequest request = m_viewportModel.renderRequest();
    applyState(request.look, m_states[row], 1);
    m_readbackQueue.precompilePipelines(request);
}

void StatePlayer::updateWeights() {
    for (size_t i = 0; i < m_states.size(); ++i) {
        StatePlayback& playback = m_playbacks[i];
        if (!playback.triggerTimer.isValid())
            continue;
        const double seconds = double(playback.triggerTimer.elapsed()) / 1000;
        playback.weight = m_states[i].getWeightAt(seconds);
        if (seconds >= m_states[i].duration())
            playback = {double(int(i) == m_editedStateIndex)};
    }
    if (std::ranges::none_of(m_playbacks, &QElapsedTimer::isValid, &StatePlayback::triggerTimer))
        m_timer.stop();
    publishWeights();
}

void StatePlayer::publishWeights() {
    if (!m_states.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    m_viewportModel.editOverrides([this](PreviewOverrides& overrides) {
        overrides.stateWeights.assign_range(m_playbacks | std::views::transform(&StatePlayback::weight));
    });
}

} // namespace cel
