#pragma once

#include "ui/paint/PaintController.h"

namespace cel {

/// Base class of the tools that work on the PaintController's target. The controller holds their settings.
class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    explicit PaintTool(PaintController& controller) : m_controller(controller) {}
    void release() override { m_controller.store().endUndoGroup(); }

protected:
    /// Shows `reason`, why the tool declines a press, in the status line. Returns false.
    bool rejectPress(const QString& reason) {
        emit m_controller.strokeRejected(reason);
        return false;
    }

    PaintController& m_controller;
};

/// Paints a stroke of `shape` with the brush colour, as the undo step `label`. The right button erases.
class BrushTool : public PaintTool {
public:
    BrushTool(PaintController& controller, QString label, Brush::ShapeType shape = Brush::ShapeType::Freehand)
        : PaintTool(controller), m_label(std::move(label)), m_shape(shape) {}

    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override { m_controller.strokeRecorder().continueStroke(pointer); }

protected:
    /// Modifies `brush`, which paints solid `color`, for the stroke that starts at `pointer`.
    virtual void configureBrush(Brush& /*brush*/, Rgba /*color*/, const PointerEvent& /*pointer*/) const {}

private:
    QString m_label;
    Brush::ShapeType m_shape;
};

/// A brush that can draw pixel-perfect lines.
class PencilTool : public BrushTool {
public:
    using BrushTool::BrushTool;

protected:
    void configureBrush(Brush& brush, Rgba /*color*/, const PointerEvent& pointer) const override {
        brush.pixelPerfect = m_controller.pixelPerfect() && !pointer.isRightButton();
    }
};

/// Erases with either button.
class EraserTool : public BrushTool {
public:
    using BrushTool::BrushTool;
    bool press(const PointerEvent& pointer) override {
        return BrushTool::press({pointer.position, Qt::RightButton, pointer.modifiers});
    }
};

/// Repaints only the colour on which the stroke starts.
class ReplaceTool : public BrushTool {
public:
    using BrushTool::BrushTool;

protected:
    void configureBrush(Brush& brush, Rgba color, const PointerEvent& pointer) const override;
};

/// Moves colours one step down their ramps, or up with the right button.
class ShadeTool : public BrushTool {
public:
    using BrushTool::BrushTool;
    bool press(const PointerEvent& pointer) override;

protected:
    void configureBrush(Brush& brush, Rgba color, const PointerEvent& pointer) const override;
};

/// Sets the brush colour to the colour under the pointer.
class ColorPickerTool : public PaintTool {
public:
    using PaintTool::PaintTool;
    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override { m_controller.pickColor(pointer.pixel()); }
};

/// Selects a rectangle, or moves the selected pixels.
class SelectTool : public PaintTool {
public:
    using PaintTool::PaintTool;
    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override { m_controller.selection()->drag(pointer.pixel()); }
};

} // namespace cel
