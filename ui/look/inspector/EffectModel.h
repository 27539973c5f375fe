#pragma once

#include "ui/look/inspector/ParamModel.h"

#include <QQmlListProperty>

namespace cel {

/// The model of one inspector section: an effect of the look, that is a group of parameters with optional presets.
class EffectModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString label READ label CONSTANT)
    Q_PROPERTY(QString help READ help CONSTANT)
    /// The tab that shows the effect's detailed editors. The Effects tab lists every effect except the selection's.
    Q_PROPERTY(cel::InspectorScope::Tab tab READ tab CONSTANT)
    /// The effect's parameters, except a Boolean enabling parameter, which the section header shows.
    Q_PROPERTY(QQmlListProperty<cel::ParamModel> params READ params CONSTANT)
    /// The parameter that enables the effect, or null if there is none.
    Q_PROPERTY(cel::ParamModel* toggleParam MEMBER m_toggleParam CONSTANT)
    /// Whether any of the parameters applies in the inspector's current scope.
    Q_PROPERTY(bool applicable READ applicable NOTIFY changed)
    /// The translated labels of the presets.
    Q_PROPERTY(QStringList presets READ presets CONSTANT)
    Q_PROPERTY(bool on READ on WRITE setOn NOTIFY changed)
    /// The effect's main values as text, for the header of a collapsed section.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// The index of the preset that the look matches, or -1.
    Q_PROPERTY(int presetIndex READ presetIndex WRITE applyPreset NOTIFY changed)
    /// Whether any advanced parameter applies.
    Q_PROPERTY(bool hasAdvancedParams READ hasAdvancedParams NOTIFY changed)

public:
    EffectModel(const InspectorScope& scope, const EffectDescriptor& effect, QObject* parent);

    /// The untranslated label, which identifies the effect.
    [[nodiscard]] QString name() const { return QString::fromUtf8(m_effect.label); }
    [[nodiscard]] QString label() const { return translateLookText(m_effect.label); }
    [[nodiscard]] QString help() const { return translateLookText(m_effect.help); }
    [[nodiscard]] QQmlListProperty<ParamModel> params() { return {this, &m_params}; }
    [[nodiscard]] InspectorScope::Tab tab() const;
    [[nodiscard]] bool applicable() const;
    [[nodiscard]] QStringList presets() const;
    [[nodiscard]] bool on() const { return !m_toggleParam || m_toggleParam->number() != 0; }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] int presetIndex() const;
    [[nodiscard]] bool hasAdvancedParams() const;

    void setOn(bool on);
    void applyPreset(int index);

signals:
    void changed();
    void presetAboutToBeApplied();

private:
    const InspectorScope& m_scope;
    const EffectDescriptor& m_effect;
    QList<ParamModel*> m_params;
    ParamModel* m_toggleParam = nullptr;
    double m_lastEnabledValue = 1; ///< The value of the enabling parameter that `setOn(true)` restores.
};

} // namespace cel
