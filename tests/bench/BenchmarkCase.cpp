#include "tests/bench/BenchmarkCase.h"

namespace cel {
namespace {

void dragInPane(PaintPane& pane, QPoint from, QPoint to) {
    pane.press({pane.mapToView(from)});
    pane.drag({pane.mapToView(to)});
    pane.release();
}

std::vector<BenchmarkCase> makeLookCases(AppContext& app) {
    const auto fillPalette = [](Document& document) {
        document.look().palette = {};
        document.look().palette.colors.clear();
        for (uint32_t i = 0; i < 256; ++i)
            document.look().palette.colors.push_back(Rgb::fromPacked(i * 0x9e3779 & 0xffffff));
    };
    const auto useRamps = [](Document& document) { document.look().palette.mode = PaletteMode::Ramp; };
    return {{"256 colours", [&, fillPalette] { app.store()->edit(u"Palette"_s, fillPalette); }},
            {"palette tab", [&] { app.look()->scope()->setTab(InspectorScope::Tab::Colors); }},
            {"ramps", [&, useRamps] { app.store()->edit(u"Ramps"_s, useRamps); }},
            {"sort colours", [&] { app.look()->paletteEditor()->sortColors(3); }},
            {"extract colours", [&] { app.look()->paletteIo()->extractFromScene(256); }},
            {"lines tab", [&] { app.look()->scope()->setTab(InspectorScope::Tab::Lines); }},
            {"thresholds", [&] { app.look()->edgeThresholds()->autoDetectThresholds(); }},
            {"unfold an object", [&] { app.look()->tree()->setExpanded(0, true); }},
            {"select all", [&] { app.look()->tree()->selectAll(); }},
            {"selection tab", [&] { app.look()->scope()->setTab(InspectorScope::Tab::Selection); }},
            {"move", [&] { app.look()->objectEditor()->setNumericValue(0, 1); }},
            {"frame", [&] { app.look()->viewportModel()->frameScene(); }},
            {"duplicate", [&] { app.look()->objectEditor()->duplicateSelection(); }},
            {"remove", [&] { app.look()->objectEditor()->removeSelection(); }},
            {"another look", [&] { app.look()->builtInLooks()->applyLook(1); }}};
}

std::vector<BenchmarkCase> makeSkinCases(AppContext& app) {
    SkinContext& context = *app.skin();
    const auto makeModeAction = [&](ResultPane::Mode mode) {
        return [&, mode] { context.resultPane()->setProperty("mode", QVariant::fromValue(mode)); };
    };
    const auto fillSkin = [&] {
        app.paintController()->selectTool(u"fill"_s);
        dragInPane(*context.skinPane(), {}, {});
    };
    return {{"all animations", makeModeAction(ResultPane::Mode::AllAnimations)},
            {"lookup sheet", makeModeAction(ResultPane::Mode::Sheet)},
            {"one animation", makeModeAction(ResultPane::Mode::SingleAnimation)},
            {"fill", fillSkin},
            {"mud", [&] { context.mudController()->toggleSimulation(MudController::Mode::Mud); }},
            {"no mud", [&] { context.mudController()->toggleSimulation(MudController::Mode::Mud); }},
            {"duplicate a skin", [&] { context.skins()->duplicateItem(); }},
            {"remove an animation", [&] { context.animations()->removeItem(); }},
            {"extend the map", [&] { context.editor()->extendMap(); }},
            {"generate the map", [&] { context.editor()->generateMap(); }},
            {"undo that", [&] { app.store()->undo(); }},
            {"fix all", [&] { context.bakeErrors()->fixAll(); }},
            {"resize the frames", [&] { context.editor()->resizeFrames(context.editor()->frameSize() - QSize(2, 2)); }},
            {"add a room", [&] { app.room()->editor()->addSample(); }},
            {"add it as an actor", [&] { app.room()->editor()->addSprite(0); }},
            {"back to its skin", [&] { app.setWorkspace(AppContext::Workspace::Skins); }},
            {"repaint it", [&] { context.skins()->moveItem(-1); }},
            {"back to the room", [&] { app.setWorkspace(AppContext::Workspace::Rooms); }}};
}

std::vector<BenchmarkCase> makeRoomCases(AppContext& app) {
    RoomContext& context = *app.room();
    const auto makeToolAction = [&](const QString& tool) {
        return [&, tool] {
            const QRect roomRect = context.editor()->room().rect();
            context.regions()->selectRow(0);
            context.toolController()->selectTool(tool);
            dragInPane(*context.pane(), roomRect.center() / 8, roomRect.center());
        };
    };
    context.toolController()->setTolerance(255); // At this tolerance the wand selects the whole room.
    return {{"turn to the last room", [&] { context.rooms()->selectRow(INT_MAX); }},
            {"wand", makeToolAction(u"wand"_s)},
            {"fill", makeToolAction(u"fill"_s)},
            {"baseline", makeToolAction(u"baseline"_s)},
            {"ramp", makeToolAction(u"ramp"_s)},
            {"move", makeToolAction(u"move"_s)},
            {"duplicate a region", [&] { context.regions()->duplicateItem(); }},
            {"remove it", [&] { context.regions()->removeItem(); }},
            {"add an actor", [&] { context.editor()->addPlaceholderActor(); }},
            {"walk", makeToolAction(u"walk"_s)},
            {"duplicate the room", [&] { context.rooms()->duplicateItem(); }}};
}

} // namespace

std::vector<BenchmarkCase> listBenchmarkCases(AppContext& app) {
    return std::array{makeLookCases, makeSkinCases, makeRoomCases}[size_t(app.store()->workspace)](app);
}

} // namespace cel
