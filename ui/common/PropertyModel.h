#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace cel {

/// One editable value, as the model of a PropertyRow.
class PropertyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to an editor")
    Q_PROPERTY(ControlType controlType READ controlType NOTIFY descriptorChanged)
    Q_PROPERTY(QString key READ key NOTIFY descriptorChanged)
    Q_PROPERTY(QString label READ label NOTIFY descriptorChanged)
    Q_PROPERTY(QString help READ help NOTIFY descriptorChanged)
    Q_PROPERTY(QStringList options READ options NOTIFY descriptorChanged)
    Q_PROPERTY(double sliderMinimum READ sliderMinimum NOTIFY descriptorChanged)
    Q_PROPERTY(double sliderMaximum READ sliderMaximum NOTIFY descriptorChanged)
    Q_PROPERTY(double step READ step NOTIFY descriptorChanged)
    Q_PROPERTY(double number READ number WRITE setNumber NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    /// A Button and a Note display the label in place of a value.
    enum class ControlType : uint8_t { Toggle, Slider, ComboBox, Button, Note };
    Q_ENUM(ControlType)

    /// The row's control type, labels and range.
    struct Descriptor {
        ControlType controlType = ControlType::Note;
        QString key; ///< The objectName of the control.
        QString label;
        QString help;
        QStringList options;
        double sliderMinimum = 0; ///< Typed values may exceed the slider's range.
        double sliderMaximum = 1;
        double step = 1;
        bool operator==(const Descriptor&) const = default;
    };

    using QObject::QObject;

    [[nodiscard]] ControlType controlType() const { return m_descriptor.controlType; }
    [[nodiscard]] QString key() const { return m_descriptor.key; }
    [[nodiscard]] QString label() const { return m_descriptor.label; }
    [[nodiscard]] QString help() const { return m_descriptor.help; }
    [[nodiscard]] QStringList options() const { return m_descriptor.options; }
    [[nodiscard]] double sliderMinimum() const { return m_descriptor.sliderMinimum; }
    [[nodiscard]] double sliderMaximum() const { return m_descriptor.sliderMaximum; }
    [[nodiscard]] double step() const { return m_descriptor.step; }

    /// The value as a number: 0 or 1 for a Toggle, and the option index for a ComboBox.
    [[nodiscard]] virtual double number() const = 0;
    /// The value as display text, with its unit.
    [[nodiscard]] virtual QString text() const = 0;
    /// Requests the value `number`. For a Button, runs its action.
    virtual void setNumber(double number) = 0;
    /// Requests the value that the user typed as `text`, which may have a unit or a decimal comma.
    Q_INVOKABLE virtual void setFromText(const QString& text) = 0;

signals:
    void descriptorChanged();
    void changed();

protected:
    void setDescriptor(const Descriptor& descriptor) {
        if (std::exchange(m_descriptor, descriptor) != descriptor)
            emit descriptorChanged();
    }

private:
    Descriptor m_descriptor;
};

} // namespace cel
