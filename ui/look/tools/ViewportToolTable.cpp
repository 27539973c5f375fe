#include "ui/look/tools/EdgeConstraintTool.h"
#include "ui/look/tools/Eyedropper.h"
#include "ui/look/tools/MaskBrush.h"
#include "ui/look/tools/ModelBrush.h"
#include "ui/look/tools/PixelProbeTool.h"
#include "ui/look/tools/SunDirectionTool.h"
#include "ui/look/tools/TransformTool.h"
#include "ui/look/tools/ViewportToolController.h"

namespace cel {

std::vector<ToolEntry<const ViewportToolDependencies>> ViewportToolController::makeToolTable() {
    const QString transformHint = tr("Drag a handle · Ctrl inverts snapping · W move, E rotate, R scale · Ctrl+D to "
                                     "duplicate · Shift-click to select more · Esc to deselect");
    const QString constraintHint = tr(" · B keeps, X drops · Click a constraint to remove it · Esc when done");
    // clang-format off
    return {
        {{u"move"_s, tr("Move"), u"move"_s, u"W"_s, transformHint, {u"snap"_s}},
         makeToolFactory<TransformTool>(Gizmo::Mode::Move)},
        {{u"rotate"_s, tr("Rotate"), u"turn"_s, u"E"_s, transformHint, {u"snap"_s}},
         makeToolFactory<TransformTool>(Gizmo::Mode::Rotate)},
        {{u"scale"_s, tr("Scale"), u"scale"_s, u"R"_s, transformHint, {u"snap"_s}},
         makeToolFactory<TransformTool>(Gizmo::Mode::Scale)},
        {{u"sun"_s, tr("Drag the sun"), u"sun"_s, u"L"_s,
          tr("Drag the sun on the dial: the centre is overhead, the rim the horizon, the arrow the camera · Ctrl for "
             "steps of 15°"), {}, true}, makeToolFactory<SunDirectionTool>()},
        {{u"probe"_s, tr("Probe a pixel's colour, as Alt-click does"), u"probe"_s, u"Q"_s,
          tr("Click a pixel to see why it has its colour · Ctrl and the wheel to magnify · Esc to close")},
         makeToolFactory<PixelProbeTool>()},
        {{u"pick"_s, tr("Pick a colour"), u"pick"_s, u"I"_s,
          tr("Click to select a pixel's palette entry · Shift-click to add its unquantized colour · "
             "Ctrl-click to put that in the selected entry")}, makeToolFactory<Eyedropper>()},
        {{u"keep"_s, tr("Mark edges to keep"), u"keep"_s, u"B"_s,
          tr("Stroke along edges that should have a line") + constraintHint, {}, true},
         makeToolFactory<EdgeConstraintTool>(true)},
        {{u"drop"_s, tr("Mark lines to drop"), u"drop"_s, u"X"_s,
          tr("Stroke over lines to remove") + constraintHint}, makeToolFactory<EdgeConstraintTool>(false)},
        {{u"mask"_s, tr("Paint the pixelation mask"), u"mask"_s, u"M"_s, {}, {u"paintTools"_s}, true},
         makeToolFactory<MaskBrush>()},
        {{u"model"_s, tr("Paint on the model, once it has been sent to Skin"), u"pencil"_s, u"N"_s, {},
          {u"paintTools"_s}}, makeToolFactory<ModelBrush>()},
    };
    // clang-format on
}

} // namespace cel
