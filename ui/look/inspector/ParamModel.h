#pragma once

#include "ui/common/PropertyModel.h"
#include "ui/look/inspector/InspectorScope.h"
#include "ui/services/NotificationModel.h"

#include <QColor>
#include <QUrl>

namespace cel {

/// The model of one inspector row: a parameter of the look, read and written in the current InspectorScope.
class ParamModel : public PropertyModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(ValueType valueType READ valueType CONSTANT)
    /// Whether the row is shown only under "More settings".
    Q_PROPERTY(bool advanced READ advanced CONSTANT)
    /// Whether the parameter has any effect in the current scope.
    Q_PROPERTY(bool applicable READ applicable NOTIFY changed)
    Q_PROPERTY(bool isDefault MEMBER m_isDefault NOTIFY changed)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY changed)
    /// The value as JSON text, for editors of lists.
    Q_PROPERTY(QString json READ json NOTIFY changed)
    /// Whether the value overrides a shared value or a default.
    Q_PROPERTY(bool isOverride READ isOverride NOTIFY changed)
    /// The InspectorScope::CategoryFilter of the first of `overridingCategories`.
    Q_PROPERTY(int overridingCategoryFilter READ overridingCategoryFilter NOTIFY changed)
    /// The names of the object categories that override this shared value, as display text; empty if none does.
    Q_PROPERTY(QString overridingCategories READ overridingCategories NOTIFY changed)
    /// The reason why the last input was rejected, or empty.
    Q_PROPERTY(QString validationError MEMBER m_validationError NOTIFY changed)

public:
    /// In the order of the alternatives of ParamPointer.
    enum class ValueType : uint8_t {
        Switch,
        Integer,
        Number,
        Color,
        Choice,
        ColorSource,
        ColorList,
        Bands,
        Text,
        File,
        Rectangles,
        RampList,
        ViewList
    };
    Q_ENUM(ValueType)

    ParamModel(const InspectorScope& scope, const Param& param, QObject* parent);

    [[nodiscard]] ValueType valueType() const { return ValueType(m_param.field.index()); }
    [[nodiscard]] bool advanced() const { return m_param.advanced; }
    [[nodiscard]] bool applicable() const { return m_applicable; }
    [[nodiscard]] bool isOverride() const {
        return !m_isDefault && (!m_key.owner.isEmpty() || m_scope.stateIndex() >= 0);
    }
    [[nodiscard]] QString json() const { return QString::fromStdString(m_value.dump()); }
    [[nodiscard]] int overridingCategoryFilter() const;
    [[nodiscard]] QString overridingCategories() const { return m_overridingCategories; }
    /// Returns the count of the named options for a ColorSource with a fixed colour.
    [[nodiscard]] double number() const override;
    [[nodiscard]] QColor color() const;
    [[nodiscard]] QString text() const override;

    /// Rounds `number` to step() and clamps it to the parameter's range.
    void setNumber(double number) override;
    void setColor(const QColor& color);
    /// Sets `validationError` if `text` is invalid.
    void setFromText(const QString& text) override;
    Q_INVOKABLE void setFile(const QUrl& file) { writeValue(file.toLocalFile()); }
    Q_INVOKABLE void reset();

private:
    void writeValue(const Json& value);
    /// Applies `modify` as one undo step, and updates `validationError`.
    void editLook(const std::function<void(Look&)>& modify);
    void refresh();

    const InspectorScope& m_scope;
    const Param& m_param;
    LookKey m_key;
    Json m_value;
    bool m_applicable = true;
    bool m_isDefault = true;
    QString m_overridingCategories;
    QString m_validationError;
};

/// Translates `text`, a label or help text of the look's descriptors.
QString translateLookText(const char* text);

} // namespace cel
