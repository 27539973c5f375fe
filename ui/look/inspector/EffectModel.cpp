#include "ui/look/inspector/EffectModel.h"

namespace cel {

EffectModel::EffectModel(const InspectorScope& scope, const EffectDescriptor& effect, QObject* parent)
    : QObject(parent), m_scope(scope), m_effect(effect) {
    for (const Param& param : effect.params) {
        auto* paramModel = new ParamModel(scope, param, this);
        connect(paramModel, &ParamModel::changed, this, &EffectModel::changed);
        if (qstrcmp(param.key, effect.toggleKey) == 0)
            m_toggleParam = paramModel;
        if (paramModel != m_toggleParam || paramModel->valueType() != ParamModel::ValueType::Switch)
            m_params << paramModel;
    }
}

InspectorScope::Tab EffectModel::tab() const {
    const QByteArray group = QByteArray(m_effect.params[0].key).split('.')[0];
    if (group == "palette" || group == "dither")
        return InspectorScope::Tab::Colors;
    if (group == "outline" || group == "highlights")
        return InspectorScope::Tab::Lines;
    return &m_effect == &getPartEffect() ? InspectorScope::Tab::Selection : InspectorScope::Tab::Effects;
}

bool EffectModel::applicable() const {
    return (m_toggleParam && m_toggleParam->applicable()) || std::ranges::any_of(m_params, &ParamModel::applicable);
}

QStringList EffectModel::presets() const {
    const auto getLabel = [](const Preset& preset) { return translateLookText(preset.label); };
    return m_effect.presets | std::views::transform(getLabel) | std::ranges::to<QStringList>();
}

QString EffectModel::summary() const {
    if (m_toggleParam && !m_toggleParam->overridingCategories().isEmpty())
        return (on() ? tr("not on %1") : tr("on for %1")).arg(m_toggleParam->overridingCategories());
    QString text = on() ? translateLookText(m_effect.summary) : QString();
    for (const ParamModel* paramModel : m_params)
        if (const QString placeholder = u'{' + paramModel->key() + u'}'; text.contains(placeholder))
            text.replace(placeholder, paramModel->text().toLower());
    return text;
}

int EffectModel::presetIndex() const {
    const auto match = std::ranges::find_if(m_effect.presets, [&](const Preset& preset) {
        Look applied = m_scope.look();
        applyState(applied, {.targetValues = preset.values}, 1);
        return applied == m_scope.look();
    });
    return match == m_effect.presets.end() ? -1 : int(match - m_effect.presets.begin());
}

bool EffectModel::hasAdvancedParams() const {
    return std::ranges::any_of(m_params,
                               [](const ParamModel* param) { return param->advanced() && param->applicable(); });
}

void EffectModel::setOn(bool on) {
    if (!m_toggleParam || on == this->on())
        return;
    if (!on)
        m_lastEnabledValue = m_toggleParam->number();
    m_toggleParam->setNumber(on ? m_lastEnabledValue : 0);
}

void EffectModel::applyPreset(int index) {
    const Preset& preset = m_effect.presets.at(index);
    emit presetAboutToBeApplied();
    m_scope.editLook(translateLookText(preset.label),
                     [&](Look& look) { applyState(look, {.targetValues = preset.values}, 1); });
}

} // namespace cel
