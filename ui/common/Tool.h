#pragma once

#include <QList>
#include <QObject>
#include <QPointF>
#include <QtMath>
#include <QtQmlIntegration>

namespace cel {

/// A polyline that a tool draws over the image.
struct ToolPolyline {
    /// An index into Theme.polylineColors. X, Y and Z are the colours of the axes.
    enum class ColorRole : uint8_t { X, Y, Z, Normal, Faint, Active, Keep, Drop, Backing };

    QList<QPointF> points;
    ColorRole colorRole = ColorRole::Normal;
    double width = 1.5; ///< In logical pixels.
    bool filled = false;
    bool dashed = false;

    /// Approximates a circle with 60 segments.
    static ToolPolyline makeCircle(QPointF center, double radius, ColorRole colorRole, bool filled);
    bool operator==(const ToolPolyline&) const = default;
};

/// The state of the pointer. QML passes it as an object literal.
struct PointerEvent {
    Q_GADGET
    QML_VALUE_TYPE(pointerEvent)
    QML_STRUCTURED_VALUE
    Q_PROPERTY(QPointF position MEMBER position)
    Q_PROPERTY(Qt::MouseButton button MEMBER button)
    Q_PROPERTY(Qt::KeyboardModifiers modifiers MEMBER modifiers)

public:
    QPointF position;
    Qt::MouseButton button = Qt::LeftButton; ///< Set only for a press.
    Qt::KeyboardModifiers modifiers;

    /// Returns the pixel that contains `position`.
    [[nodiscard]] QPoint pixel() const { return {qFloor(position.x()), qFloor(position.y())}; }
    [[nodiscard]] bool isRightButton() const { return button == Qt::RightButton; }
    /// Returns a copy of this event at `mappedPosition`.
    [[nodiscard]] PointerEvent withPosition(QPointF mappedPosition) const {
        return {mappedPosition, button, modifiers};
    }
};

/// Handles pointer input and draws an overlay. Events and polylines share one coordinate system: device pixels for
/// panes and viewport tools, and image pixels for paint tools and room tools.
class Tool : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each belongs to an editor")

public:
    using ColorRole = ToolPolyline::ColorRole;

    /// Called when the user selects the tool.
    virtual void activate() {}
    /// Returns true to receive drag() and release().
    Q_INVOKABLE virtual bool press(const cel::PointerEvent& /*pointer*/) { return false; }
    Q_INVOKABLE virtual void drag(const cel::PointerEvent& /*pointer*/) {}
    Q_INVOKABLE virtual void release() {}
    /// Called by the viewport if the tool declined a press, and the button was released without a drag.
    Q_INVOKABLE virtual void click(const cel::PointerEvent& /*pointer*/) {}
    /// Called when the pointer moves with no button down.
    Q_INVOKABLE virtual void hover(const cel::PointerEvent& /*pointer*/) {}
    /// Called when the pointer leaves a pane.
    Q_INVOKABLE virtual void leave() {}
    /// The tool's overlay. Emit polylinesChanged() when it changes.
    [[nodiscard]] virtual QList<ToolPolyline> getPolylines() const { return {}; }

signals:
    void polylinesChanged();
};

} // namespace cel
