#include "ui/paint/PaintTools.h"

namespace cel {

bool BrushTool::press(const PointerEvent& pointer) {
    const bool erasing = pointer.isRightButton();
    if (!erasing && m_controller.target().valueType() == PaintTarget::ValueType::MapColor &&
        m_controller.mapColor().alpha() == 0)
        return rejectPress(tr("Click a texel of the map first, to paint with its colour"));
    const Rgba color = erasing ? Rgba() : m_controller.getPaintColor();
    Brush brush = m_controller.makeBrush(m_shape, color);
    configureBrush(brush, color, pointer);
    if (m_controller.lockAlpha() && !erasing)
        brush.pixelOperator = withLockedAlpha(brush.pixelOperator);
    m_controller.strokeRecorder().beginStroke(m_controller.target(), pointer, brush, m_label);
    return true;
}

void ReplaceTool::configureBrush(Brush& brush, Rgba color, const PointerEvent& pointer) const {
    brush.pixelOperator = makeReplaceOperator(m_controller.target().surface().getCompositedAt(pointer.pixel()), color);
}

bool ShadeTool::press(const PointerEvent& pointer) {
    if (m_controller.target().valueType() != PaintTarget::ValueType::Color)
        return rejectPress(tr("The shading ink is for skins"));
    return BrushTool::press(pointer);
}

void ShadeTool::configureBrush(Brush& brush, Rgba /*color*/, const PointerEvent& pointer) const {
    const PaletteParams& palette = m_controller.store().look().palette;
    brush.pixelOperator = makeShadeOperator(palette.colors, selectEffectiveRamps(palette.colors, palette.ramps),
                                            pointer.isRightButton() ? -1 : 1);
}

bool ColorPickerTool::press(const PointerEvent& pointer) {
    m_controller.store().beginUndoGroup();
    drag(pointer);
    return true;
}

bool SelectTool::press(const PointerEvent& pointer) {
    if (m_controller.target().surface().texelMapper)
        return rejectPress(tr("Select on the skin or on the frame: the result is made of both"));
    m_controller.store().beginUndoGroup();
    m_controller.selection()->press(m_controller.target(), pointer.pixel());
    drag(pointer);
    return true;
}

} // namespace cel
