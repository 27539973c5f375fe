#include "ui/common/FormModel.h"

#include <QRegularExpression>

namespace cel {

using namespace Qt::StringLiterals;
using ControlType = PropertyModel::ControlType;

class FormModel::RowModel : public PropertyModel {
public:
    using PropertyModel::PropertyModel;

    void setRow(const Row& row) {
        const Row previous = std::exchange(m_row, row);
        setDescriptor(row.descriptor);
        if (previous.number != row.number || previous.text != row.text)
            emit changed();
    }
    /// Makes the row ignore input.
    void clearSetter() { m_row.setter = {}; }

    [[nodiscard]] double number() const override { return m_row.number; }
    [[nodiscard]] QString text() const override { return m_row.text; }
    void setNumber(double requested) override {
        if (const auto setter = m_row.setter) // Copied, because the edit replaces `m_row`.
            setter(requested);
    }
    /// Uses the first number in `input`, if there is one.
    void setFromText(const QString& input) override {
        static const QRegularExpression numberPattern(uR"([-+]?\d*\.?\d+)"_s);
        const auto match = numberPattern.match(QString(input).replace(u',', u'.').replace(u'−', u'-'));
        if (match.hasMatch())
            setNumber(match.captured().toDouble());
    }

private:
    Row m_row;
};

void FormModel::refresh() {
    const std::pair previous(m_title, rowCount());
    m_rows.clear();
    m_builder(*this);
    while (m_rowModels.size() < m_rows.size())
        m_rowModels.push_back(new RowModel(this));
    for (size_t i = 0; i < m_rowModels.size(); ++i) {
        if (i < m_rows.size())
            m_rowModels[i]->setRow(m_rows[i]);
        else
            m_rowModels[i]->clearSetter();
    }
    if (previous != std::pair(m_title, rowCount()))
        emit changed();
}

PropertyModel* FormModel::getRow(int index) const {
    return index >= 0 && index < std::ssize(m_rowModels) ? m_rowModels[index] : nullptr;
}

FormModel::Row& FormModel::addRow(ControlType controlType, const Label& label, double value,
                                  const std::function<void(double)>& setter) {
    return m_rows.emplace_back(Row{{controlType, label.name, label.text, label.toolTipText}, value, {}, setter});
}

void FormModel::addInteger(const Label& label, int value, const Range& range, const Setter& setter) {
    addDecimal(label, value, range, [=](double requested) { setter(int(std::lround(requested))); });
}

void FormModel::addDecimal(const Label& label, double value, const Range& range,
                           const std::function<void(double)>& setter) {
    Row& row = addRow(ControlType::Slider, label, value,
                      [=](double requested) { setter(std::clamp<double>(requested, range.minimum, range.maximum)); });
    row.text = QString::number(value, 'g', 9) + range.unit;
    row.descriptor.sliderMinimum = range.from;
    row.descriptor.sliderMaximum = std::max(range.to, range.from + 1);
}

void FormModel::addChoice(const Label& label, const QStringList& choices, int value, const Setter& setter) {
    Row& row = addRow(ControlType::ComboBox, label, value, [setter](double index) { setter(int(index)); });
    row.descriptor.options = choices;
}

void FormModel::addSwitch(const Label& label, bool on, const std::function<void(bool)>& setter) {
    addRow(ControlType::Toggle, label, on, [setter](double value) { setter(value != 0); });
}

void FormModel::addButton(const Label& label, const std::function<void()>& onClicked) {
    addRow(ControlType::Button, label, 0, [onClicked](double) { onClicked(); });
}

void FormModel::addText(const QString& text) {
    addRow(ControlType::Note, {.text = text}, 0, {});
}

} // namespace cel
