#pragma once

#include "core/paint/FloatingSelection.h"
#include "ui/paint/PaintTarget.h"
#include "ui/services/DocumentStore.h"

namespace cel {

/// A rectangular selection on one paint target, which can be moved, flipped, copied and pasted. Strokes are clipped to
/// the selection.
class PixelSelection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to PaintController")
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)

public:
    explicit PixelSelection(DocumentStore& store);

    [[nodiscard]] bool hasSelection() const { return !m_area.isEmpty(); }
    /// Returns the selected rectangle, or an empty one if the selection is not on `target`.
    [[nodiscard]] QRect getArea(const PaintTarget& target) const { return &target == m_target ? m_area : QRect(); }
    /// Sets the target of paste() and selectAll(); may be null.
    void setHoveredTarget(const PaintTarget* target) { m_hoveredTarget = target; }

    /// Starts moving the selection if `pixel` is inside it, and starts a new selection otherwise.
    void press(const PaintTarget& target, QPoint pixel);
    void drag(QPoint pixel);

    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void clear();
    Q_INVOKABLE void nudge(QPoint offset);
    Q_INVOKABLE void flip(Qt::Orientation orientation);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void copy() const;
    /// Returns false if the clipboard has no image, or the hovered target does not accept a paste.
    Q_INVOKABLE bool paste();

signals:
    void changed();

private:
    void select(const PaintTarget& target, QRect area);
    /// Lifts the selected pixels unless they are already floating, applies `change`, and commits the undo step `label`.
    void editFloating(const QString& label, const std::function<void(FloatingSelection&)>& change);
    void commitFloating(const QString& label, const FloatingSelection& floating);

    DocumentStore& m_store;
    const PaintTarget* m_target = nullptr;
    const PaintTarget* m_hoveredTarget = nullptr;
    QRect m_area;
    std::optional<FloatingSelection> m_floating;
    QPoint m_dragAnchor;
    bool m_moving = false;
};

} // namespace cel
