#include "ui/look/inspector/ParamModel.h"

#include "ui/common/ValueConversion.h"

#include <QCoreApplication>

namespace cel {

QString translateLookText(const char* text) {
    return QCoreApplication::translate("Look", text);
}

ParamModel::ParamModel(const InspectorScope& scope, const Param& param, QObject* parent)
    : PropertyModel(parent), m_scope(scope), m_param(param), m_key({}, param) {
    const ControlType nonSwitchControl = param.options.empty() ? ControlType::Slider : ControlType::ComboBox;
    Descriptor descriptor{.controlType = valueType() == ValueType::Switch ? ControlType::Toggle : nonSwitchControl,
                          .key = QString::fromUtf8(param.key),
                          .label = translateLookText(param.label),
                          .help = translateLookText(param.help),
                          .sliderMinimum = param.slider.value_or(param.range).min,
                          .sliderMaximum = param.slider.value_or(param.range).max};
    for (const ChoiceOption& option : param.options)
        descriptor.options << translateLookText(option.label);
    if (valueType() == ValueType::ColorSource)
        descriptor.options << tr("Fixed colour");
    const double span = descriptor.sliderMaximum - descriptor.sliderMinimum;
    if (valueType() != ValueType::Integer && span < 50)
        descriptor.step = span >= 5 ? 0.1 : 0.01;
    setDescriptor(descriptor);
    connect(&scope, &InspectorScope::changed, this, &ParamModel::refresh);
    refresh();
}

void ParamModel::refresh() {
    const Look& look = m_scope.look();
    const auto previous = std::tuple(m_key.owner, m_value, m_applicable, m_isDefault, m_overridingCategories);
    const std::optional<LookKey> scopedKey = m_scope.findKey(m_param);
    m_key = scopedKey.value_or(LookKey({}, m_param));
    m_value = m_key.read(look);
    m_isDefault = m_scope.isDefault(m_key);
    m_applicable = scopedKey && m_key.isActive(look);
    QStringList categoryNames;
    for (const auto& [category, categoryName] :
         {std::pair(ObjectCategory::Character, tr("characters")), {ObjectCategory::Background, tr("backgrounds")}})
        if (m_key.owner.isEmpty() && LookKey(getCategoryName(category), m_param).read(look) != m_value)
            categoryNames << categoryName;
    m_overridingCategories = categoryNames.join(tr(" and "));
    if (previous == std::tie(m_key.owner, m_value, m_applicable, m_isDefault, m_overridingCategories))
        return;
    m_validationError.clear();
    emit changed();
}

int ParamModel::overridingCategoryFilter() const {
    return int(m_overridingCategories.startsWith(tr("characters")) ? InspectorScope::CategoryFilter::Characters
                                                                   : InspectorScope::CategoryFilter::Backgrounds);
}

double ParamModel::number() const {
    if (m_value.is_string()) {
        const qsizetype optionIndex = m_param.listOptionNames().indexOf(asText(m_value));
        return double(optionIndex >= 0 ? optionIndex : std::ssize(m_param.options));
    }
    return m_value.is_number() ? m_value.get<double>() : double(m_value == true);
}

QColor ParamModel::color() const {
    return toQColor(tryInvoke([&] { return asColor(m_value); }).value_or(Rgb()));
}

QString ParamModel::text() const {
    switch (valueType()) {
    case ValueType::Switch:
        return m_value == true ? tr("on") : tr("off");
    case ValueType::Integer:
    case ValueType::Number: {
        if (number() == 0 && *m_param.zeroLabel)
            return translateLookText(m_param.zeroLabel);
        const QString unit = QString::fromUtf8(m_param.unit);
        return QString::number(number(), 'g', 6) + (unit.isEmpty() || !unit[0].isLetter() ? unit : u' ' + unit);
    }
    case ValueType::ColorList:
        return m_value.size() == 1 ? tr("1 colour") : tr("%1 colours").arg(m_value.size());
    case ValueType::Bands:
        return m_value.size() == 1 ? tr("1 band") : tr("%1 bands").arg(m_value.size());
    case ValueType::Text:
    case ValueType::File:
        return asText(m_value);
    case ValueType::Rectangles:
    case ValueType::RampList:
    case ValueType::ViewList:
        return json();
    default:
        return number() < double(m_param.options.size()) ? options()[int(number())] : asText(m_value);
    }
}

void ParamModel::setNumber(double number) {
    const ParamRange& range = m_param.range;
    if (valueType() == ValueType::Switch)
        writeValue(number != 0);
    else if (m_param.options.empty())
        writeValue(std::clamp(std::round(number / step()) / std::round(1 / step()), range.min, range.max));
    else
        writeValue(m_param.listOptionNames().value(int(number), toRgb(color()).toHex()));
}

void ParamModel::setColor(const QColor& color) {
    writeValue(toRgb(color).toHex());
}

void ParamModel::setFromText(const QString& text) {
    QString input = text.trimmed();
    if (valueType() == ValueType::Integer || valueType() == ValueType::Number) {
        if (*m_param.zeroLabel && input.compare(translateLookText(m_param.zeroLabel), Qt::CaseInsensitive) == 0)
            return writeValue(0);
        if (const QString unit = QString::fromUtf8(m_param.unit); input.endsWith(unit))
            input.chop(unit.size());
        input.replace(u',', u'.');
    }
    editLook([&](Look& look) { m_scope.writeValue(look, m_key, valueFromText(m_param, input)); });
}

void ParamModel::reset() {
    m_validationError.clear();
    m_scope.resetValue(label(), m_key);
    emit changed();
}

void ParamModel::writeValue(const Json& value) {
    editLook([&](Look& look) { m_scope.writeValue(look, m_key, value); });
}

void ParamModel::editLook(const std::function<void(Look&)>& modify) {
    m_validationError = m_scope.tryEditLook(label(), modify);
    emit changed();
}

} // namespace cel
