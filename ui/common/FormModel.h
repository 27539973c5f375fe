#pragma once

#include "ui/common/PropertyModel.h"

namespace cel {

/// Rows of labelled controls for values that are not look parameters. A builder function recreates the rows on each
/// refresh().
class FormModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to an editor")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(int rowCount READ rowCount NOTIFY changed)

public:
    /// A row's objectName, label text and tooltip.
    struct Label {
        QString name;
        QString text;
        QString toolTipText;
    };
    /// The range of a numeric row. A drag ranges from `from` to `to`.
    struct Range {
        int from = 0;
        int to = 0;
        int minimum = from; ///< Typed values are clamped to `minimum` and `maximum`.
        int maximum = to;
        QString unit;
    };
    using Setter = std::function<void(int)>;
    using Builder = std::function<void(FormModel&)>;

    explicit FormModel(Builder builder, QObject* parent = nullptr) : QObject(parent), m_builder(std::move(builder)) {}

    [[nodiscard]] int rowCount() const { return int(m_rows.size()); }
    /// Rebuilds the rows, and emits changed() if their count or the title differs.
    void refresh();
    /// Returns the model of the row at `index`. It stays the same object when a refresh changes that row.
    [[nodiscard]] Q_INVOKABLE cel::PropertyModel* getRow(int index) const;

    /// This function and the add functions below are called by the builder.
    void setTitle(const QString& text) { m_title = text; }
    void addInteger(const Label& label, int value, const Range& range, const Setter& setter);
    /// Adds a number that may be typed with decimals. A drag changes it in steps of 1.
    void addDecimal(const Label& label, double value, const Range& range, const std::function<void(double)>& setter);
    void addChoice(const Label& label, const QStringList& choices, int value, const Setter& setter);
    void addSwitch(const Label& label, bool on, const std::function<void(bool)>& setter);
    void addButton(const Label& label, const std::function<void()>& onClicked);
    void addText(const QString& text);

signals:
    void changed();

private:
    class RowModel;
    struct Row {
        PropertyModel::Descriptor descriptor;
        double number = 0;
        QString text;
        std::function<void(double)> setter;
    };

    Row& addRow(PropertyModel::ControlType controlType, const Label& label, double value,
                const std::function<void(double)>& setter);

    Builder m_builder;
    QString m_title;
    std::vector<Row> m_rows;
    std::vector<RowModel*> m_rowModels; ///< Never shrinks, because QML may still refer to a removed row.
};

} // namespace cel
