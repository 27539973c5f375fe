#include "ui/paint/PaintTools.h"

namespace cel {

std::vector<ToolEntry<PaintController>> PaintController::makeToolTable() {
    // clang-format off
    return {
        {{u"pencil"_s, tr("Pencil"), u"pencil"_s, u"B"_s,
          tr("Drag to paint · Right-drag to erase · Shift-click for a line from the last stroke · Alt-click to pick"),
          {u"size"_s, u"pixelPerfect"_s}}, makeToolFactory<PencilTool>(tr("Pencil"))},
        {{u"eraser"_s, tr("Eraser"), u"eraser"_s, u"E"_s,
          tr("Drag to erase · Shift-click for a line from the last stroke"), {u"size"_s}},
         makeToolFactory<EraserTool>(tr("Eraser"))},
        {{u"line"_s, tr("Line"), u"line"_s, u"L"_s, tr("Drag a line · Shift to snap to pixel art slopes"), {u"size"_s}},
         makeToolFactory<BrushTool>(tr("Line"), Brush::ShapeType::Line)},
        {{u"rectangle"_s, tr("Rectangle"), u"rectangle"_s, u"U"_s, tr("Drag a rectangle · Shift for a square"),
          {u"size"_s, u"filled"_s}}, makeToolFactory<BrushTool>(tr("Rectangle"), Brush::ShapeType::Rectangle)},
        {{u"ellipse"_s, tr("Ellipse"), u"ellipse"_s, u"Shift+U"_s, tr("Drag an ellipse · Shift for a circle"),
          {u"size"_s, u"filled"_s}}, makeToolFactory<BrushTool>(tr("Ellipse"), Brush::ShapeType::Ellipse)},
        {{u"fill"_s, tr("Fill"), u"fill"_s, u"G"_s, tr("Click to fill · Right-click to clear"), {u"contiguous"_s}},
         makeToolFactory<BrushTool>(tr("Fill"), Brush::ShapeType::Fill)},
        {{u"replace"_s, tr("Replace colour"), u"replace"_s, u"R"_s,
          tr("Drag to repaint only the colour that you start on"), {u"size"_s}},
         makeToolFactory<ReplaceTool>(tr("Replace colour"))},
        {{u"shade"_s, tr("Shading ink"), u"shade"_s, u"D"_s,
          tr("Drag to step colours down their ramps · Right-drag to step up"), {u"size"_s}},
         makeToolFactory<ShadeTool>(tr("Shading"))},
        {{u"pick"_s, tr("Picker"), u"pick"_s, u"I"_s, tr("Click to pick a colour")},
         makeToolFactory<ColorPickerTool>()},
        {{u"select"_s, tr("Select"), u"select"_s, u"M"_s,
          tr("Drag to select, and inside to move · Arrows nudge · Ctrl+C, Ctrl+X, Ctrl+V · Shift+H and Shift+V flip · "
             "Esc to deselect"), {u"flip"_s}}, makeToolFactory<SelectTool>()},
    };
    // clang-format on
}

} // namespace cel
