#pragma once

#include "ui/look/inspector/InspectorScope.h"
#include "ui/look/viewport/ReadbackQueue.h"

namespace cel {

/// A list model that previews the look's states in the viewport. A state is a set of values that is blended in by a
/// weight from 0 to 1. The weights are neither saved nor exported. The state that is being edited has weight 1.
class StatePlayer : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")

public:
    StatePlayer(DocumentStore& store, const InspectorScope& scope, ViewportModel& viewportModel,
                ReadbackQueue& readbackQueue);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// Plays the attack, hold and release of the state at `row`.
    Q_INVOKABLE void triggerState(int row);
    /// Holds the state at `row` at `weight`, from 0 to 1.
    Q_INVOKABLE void setWeight(int row, double weight);
    /// Precompiles the pipelines that the state at `row` enables, so that dragging its weight does not stall.
    Q_INVOKABLE void precompilePipelines(int row);

private:
    struct StatePlayback {
        double weight = 0;
        QElapsedTimer triggerTimer;
    };

    void syncWithDocument();
    void updateWeights();
    void publishWeights();

    DocumentStore& m_store;
    ViewportModel& m_viewportModel;
    ReadbackQueue& m_readbackQueue;
    int m_editedStateIndex = -1;
    std::vector<LookState> m_states;
    std::vector<StatePlayback> m_playbacks;
    QTimer m_timer;
};

} // namespace cel
