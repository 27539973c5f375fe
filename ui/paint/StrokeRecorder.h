#pragma once

#include "ui/common/Tool.h"
#include "ui/paint/PaintTarget.h"
#include "ui/services/DocumentStore.h"

namespace cel {

/// Applies one brush stroke at a time to the document, as one undo step. Positions are in the target's pixels.
class StrokeRecorder : public QObject {
public:
    explicit StrokeRecorder(DocumentStore& store);

    [[nodiscard]] bool isStylusErasing() const { return m_stylusErasing; }
    /// Starts a stroke of `brush` on `target`, as the undo step `label`. With Shift, a freehand stroke starts with a
    /// line from the end of the last stroke.
    void beginStroke(const PaintTarget& target, const PointerEvent& pointer, const Brush& brush, const QString& label);
    /// Continues the stroke, if any. Shift constrains lines to pixel-art slopes, and shapes to squares or circles.
    void continueStroke(const PointerEvent& pointer);
    void endStroke();

protected:
    /// Tracks a tablet pen's pressure and eraser end, which Qt's synthesized mouse events lack. Filters the events of
    /// the whole application.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    DocumentStore& m_store;
    double m_stylusPressure = 1;  ///< From 0 to 1; 1 for a mouse.
    bool m_stylusErasing = false; ///< True while the pen's eraser end is in use.
    const PaintTarget* m_target = nullptr;
    QString m_label;
    QPoint m_lastPixel;
    std::optional<PaintStroke> m_stroke;
};

} // namespace cel
