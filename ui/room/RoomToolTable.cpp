#include "ui/room/ActorTools.h"
#include "ui/room/DepthTools.h"
#include "ui/room/PerspectiveTools.h"
#include "ui/room/RoomToolController.h"
#include "ui/room/ShapeTools.h"

namespace cel {

std::vector<ToolEntry<RoomTool::Dependencies>> RoomToolController::makeToolTable() {
    // clang-format off
    return {
        {{u"move"_s, tr("Select and move"), u"move"_s, u"V"_s, tr("Click a region to select it · Drag an actor")},
         makeToolFactory<MoveTool>()},
        {{u"brush"_s, tr("Brush"), u"pencil"_s, u"B"_s,
          tr("Drag to add to the selected region · Right-drag to erase · Shift-click for a line · Alt-click to pick a "
             "depth"), {u"size"_s}, true}, makeToolFactory<RegionBrushTool>(RegionBrushTool::Mode::Brush)},
        {{u"eraser"_s, tr("Eraser"), u"eraser"_s, u"E"_s, tr("Drag to erase from the selected region"), {u"size"_s}},
         makeToolFactory<RegionBrushTool>(RegionBrushTool::Mode::Eraser)},
        {{u"fill"_s, tr("Fill"), u"fill"_s, u"G"_s,
          tr("Click to give the selected region an area that the mask encloses · Right-click to subtract"),
          {u"contiguous"_s}}, makeToolFactory<RegionBrushTool>(RegionBrushTool::Mode::Fill)},
        {{u"wand"_s, tr("Wand"), u"wand"_s, u"W"_s,
          tr("Click a colour of the art to add it to the selected region · Right-click to subtract"),
          {u"tolerance"_s, u"contiguous"_s}}, makeToolFactory<RegionBrushTool>(RegionBrushTool::Mode::Wand)},
        {{u"polygon"_s, tr("Polygon"), u"polygon"_s, u"O"_s,
          tr("Click to add vertices, then the first or Enter to close · Drag a vertex or an edge's midpoint · "
             "Right-click a vertex to remove it"), {u"holes"_s}}, makeToolFactory<PolygonTool>()},
        {{u"baseline"_s, tr("Baseline"), u"baseline"_s, u"L"_s,
          tr("Drag along where the object touches the floor, or click for a level line · Drag its ends to adjust it"), {},
          true}, makeToolFactory<BaselineTool>()},
        {{u"ramp"_s, tr("Ramp"), u"slope"_s, u"R"_s,
          tr("On a region, drag from the near end of a wall to the far one · On the floor, drag from its far row to "
             "its near one")}, makeToolFactory<RampTool>()},
        {{u"pick"_s, tr("Depth picker"), u"pick"_s, u"I"_s,
          tr("Click to give the selected region the depth that is there")}, makeToolFactory<DepthPicker>()},
        {{u"horizon"_s, tr("Horizon"), u"horizon"_s, u"H"_s,
          tr("Drag two lines along edges of the art that recede, or click the vanishing point"), {}, true},
         makeToolFactory<HorizonTool>()},
        {{u"scaleReference"_s, tr("Scale reference"), u"figures"_s, u"S"_s,
          tr("Drag a scale reference's feet to place it, and its head to size it")}, makeToolFactory<ScaleReferenceTool>()},
        {{u"walk"_s, tr("Walk"), u"walk"_s, u"A"_s,
          tr("Click where the selected actor is to go · Shift-click to add a waypoint · Red dots mark pops"), {}, true},
         makeToolFactory<WalkTool>()},
        {{u"lasso"_s, tr("Lasso"), u"lasso"_s, u"Q"_s,
          tr("Draw around the part of the actor that needs its own depth · Comma and full stop change the frame")},
         makeToolFactory<LassoTool>()},
    };
    // clang-format on
}

} // namespace cel
