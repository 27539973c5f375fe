#include "ui/look/inspector/StateEditor.h"

#include "core/base/NameGeneration.h"
#include "ui/common/ValueConversion.h"

namespace cel {

StateEditor::StateEditor(DocumentStore& store, InspectorScope& scope, NotificationModel& notifications)
    : m_store(store), m_scope(scope), m_notifications(notifications) {
    connect(&scope, &InspectorScope::changed, this, &StateEditor::changed);
}

const LookState& StateEditor::state() const {
    static const LookState emptyState;
    return m_scope.stateIndex() < 0 ? emptyState : m_scope.look().states[m_scope.stateIndex()];
}

QList<StateChange> StateEditor::changes() const {
    const auto formatAsText = [](const Json& value) {
        return value.is_string()       ? asText(value)
               : value.is_number()     ? QString::number(value.get<double>())
               : value.is_structured() ? tr("a list of %1").arg(value.size())
               : value == true         ? tr("on")
                                       : tr("off");
    };
    QList<StateChange> result;
    for (const auto& [name, value] : state().targetValues.items()) {
        const LookKey key(QString::fromStdString(name));
        QStringList labelParts{key.owner.section(u'.', -1)};
        for (const EffectDescriptor& effect : getLookEffects())
            if (std::ranges::any_of(effect.params, [&](const Param& param) { return &param == key.param; }))
                labelParts << translateLookText(effect.label);
        labelParts << translateLookText(key.param->label);
        labelParts.removeAll(QString());
        labelParts.removeDuplicates();
        const qsizetype optionIndex = value.is_string() ? key.param->listOptionNames().indexOf(asText(value)) : -1;
        result.append({key.toString(), labelParts.join(u": "_s),
                       optionIndex < 0 ? formatAsText(value) : translateLookText(key.param->options[optionIndex].label),
                       value.is_number(), formatAsText(state().startValues.value(name, Json("")))});
    }
    return result;
}

void StateEditor::addState() {
    m_store.edit(tr("Add a state"), [&](Document& document) {
        document.look().states.push_back(
            {.name = makeUniqueName(m_store.look().states, tr("state")), .attack = 0.1, .hold = 0.3, .release = 0.4});
    });
    m_scope.setStateIndex(int(m_store.look().states.size()) - 1);
}

void StateEditor::removeState() {
    const int index = m_scope.stateIndex();
    m_scope.setStateIndex(-1);
    if (index >= 0)
        m_store.edit(tr("Remove a state"),
                     [&](Document& document) { document.look().states.erase(document.look().states.begin() + index); });
}

void StateEditor::editState(const std::function<void(LookState&)>& modify) {
    const auto editDocument = [&](Document& document) { modify(document.look().states[m_scope.stateIndex()]); };
    if (m_scope.stateIndex() >= 0)
        m_notifications.runReportingErrors([&] { m_store.edit(tr("State"), editDocument); });
}

void StateEditor::rename(const QString& requestedName) {
    if (const QString newName = requestedName.trimmed(); !newName.isEmpty() && newName != name())
        editState([&](LookState& edited) { edited.name = makeUniqueName(m_store.look().states, newName); });
}

void StateEditor::setDriven(bool driven) {
    editState([&](LookState& edited) { edited.isGameDriven = driven; });
}

void StateEditor::setMayCauseDiscomfort(bool mayCauseDiscomfort) {
    editState([&](LookState& edited) { edited.mayCauseDiscomfort = mayCauseDiscomfort; });
}

void StateEditor::setDuration(int phase, double seconds) {
    constexpr std::array phases{&LookState::attack, &LookState::hold, &LookState::release};
    editState([&](LookState& edited) { edited.*phases.at(phase) = std::clamp(seconds, 0.0, maxStatePhaseSeconds); });
}

void StateEditor::setDurationFromText(int phase, const QString& text) {
    if (const std::optional<double> seconds = parseTypedNumber(text))
        setDuration(phase, *seconds);
}

void StateEditor::setStartValueFromText(const QString& key, const QString& text) {
    editState([&](LookState& edited) {
        edited.startValues.erase(key.toStdString());
        if (text.trimmed().isEmpty())
            return;
        Look validationLook;
        const LookKey lookKey(key);
        const std::optional<double> number = parseTypedNumber(text);
        lookKey.write(validationLook, number ? Json(*number) : Json(text));
        edited.startValues[key.toStdString()] = lookKey.read(validationLook);
    });
}

void StateEditor::removeChange(const QString& key) {
    m_scope.resetValue(tr("State"), LookKey(key));
}

} // namespace cel
