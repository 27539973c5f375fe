#pragma once

#include "ui/look/inspector/ParamModel.h"

namespace cel {

/// One value that a state sets, as display text.
struct StateChange {
    Q_GADGET
    QML_VALUE_TYPE(stateChange)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(bool isNumber MEMBER isNumber CONSTANT)
    /// The value that a number is interpolated from, or empty for the look's value.
    Q_PROPERTY(QString startValue MEMBER startValue CONSTANT)

public:
    QString key;
    QString label;
    QString value;
    bool isNumber = false;
    QString startValue;
};

/// Adds and removes states, and edits the one that the InspectorScope has selected. A state is a named set of look
/// values that a game blends in at run time.
class StateEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString name READ name WRITE rename NOTIFY changed)
    /// Whether the game sets the weight directly instead of triggering the state.
    Q_PROPERTY(bool driven READ driven WRITE setDriven NOTIFY changed)
    /// Whether the state may disturb players, so that a game should offer to disable it.
    Q_PROPERTY(bool mayCauseDiscomfort READ mayCauseDiscomfort WRITE setMayCauseDiscomfort NOTIFY changed)
    /// The durations of attack, hold and release, in seconds.
    Q_PROPERTY(QList<double> durations READ durations NOTIFY changed)
    Q_PROPERTY(QList<cel::StateChange> changes READ changes NOTIFY changed)

public:
    StateEditor(DocumentStore& store, InspectorScope& scope, NotificationModel& notifications);

    [[nodiscard]] QString name() const { return state().name; }
    [[nodiscard]] bool driven() const { return state().isGameDriven; }
    [[nodiscard]] bool mayCauseDiscomfort() const { return state().mayCauseDiscomfort; }
    [[nodiscard]] QList<double> durations() const { return {state().attack, state().hold, state().release}; }
    [[nodiscard]] QList<StateChange> changes() const;

    /// Adds a state and selects it for editing.
    Q_INVOKABLE void addState();
    Q_INVOKABLE void removeState();
    void rename(const QString& requestedName);
    void setDriven(bool driven);
    void setMayCauseDiscomfort(bool mayCauseDiscomfort);
    /// `phase` is 0 for attack, 1 for hold and 2 for release.
    Q_INVOKABLE void setDuration(int phase, double seconds);
    Q_INVOKABLE void setDurationFromText(int phase, const QString& text);
    /// Sets the value that `key` is interpolated from. An empty `text` restores the look's value.
    Q_INVOKABLE void setStartValueFromText(const QString& key, const QString& text);
    /// Removes `key` from the values that the state sets.
    Q_INVOKABLE void removeChange(const QString& key);

signals:
    void changed();

private:
    [[nodiscard]] const LookState& state() const;
    void editState(const std::function<void(LookState&)>& modify);

    DocumentStore& m_store;
    InspectorScope& m_scope;
    NotificationModel& m_notifications;
};

} // namespace cel
