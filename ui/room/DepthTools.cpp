#include "ui/room/DepthTools.h"

namespace cel {

using DepthSource = Region::DepthSource;

RoomTool::Drag BaselineTool::makeBaselineDrag(const std::function<QLine(const PointerEvent&)>& getLine) const {
    return {tr("Baseline"), [this, getLine](Room& edited, const PointerEvent& pointer) {
                Region& region = *editor().findRegion(edited);
                region.baseline = getLine(pointer);
                region.depthSource = DepthSource::Baseline;
                region.autoBaseline = false;
            }};
}

std::vector<RoomTool::Handle> BaselineTool::getHandles() const {
    if (selection().region < 0 || editor().region()->depthSource != DepthSource::Baseline)
        return {};
    const QLine line = editor().region()->baseline;
    const QPoint start = line.p1();
    const QPoint end = line.p2();
    const auto moveStart = [=](const PointerEvent& pointer) { return QLine(getConstrainedPoint(pointer, end), end); };
    const auto moveEnd = [=](const PointerEvent& pointer) { return QLine(start, getConstrainedPoint(pointer, start)); };
    const auto translate = [=](const PointerEvent& pointer) {
        return line.translated(getConstrainedPoint(pointer, line.center()) - line.center());
    };
    return {{start, makeBaselineDrag(moveStart)},
            {end, makeBaselineDrag(moveEnd)},
            {.position = line.center(), .drag = makeBaselineDrag(translate), .minor = true}};
}

std::optional<RoomTool::Drag> BaselineTool::handlePress(const PointerEvent& pointer) {
    if (selection().region < 0)
        return rejectPress(tr("Select the region whose baseline this is"));
    // A click without a drag places a horizontal baseline at that row, with the previous x range.
    return makeBaselineDrag([from = getGridPoint(pointer), oldBaseline = editor().region()->baseline,
                             radius = hitRadius()](const PointerEvent& current) {
        return QLineF(from, current.position).length() > radius
                   ? QLine(from, getConstrainedPoint(current, from))
                   : QLine(oldBaseline.x1(), from.y(), oldBaseline.x2(), from.y());
    });
}

QList<ToolPolyline> BaselineTool::getPolylines() const {
    if (getHandles().empty())
        return {};
    const QLineF line = editor().region()->baseline;
    return {{.points = {line.p1(), line.p2()}, .dashed = true}};
}

std::vector<RoomTool::Handle> RampTool::getHandles() const {
    std::vector<Handle> handles;
    if (isFloorSelected() && room().floor.depthImage.size().isEmpty())
        for (Floor::DepthReference Floor::* reference : {&Floor::farDepthReference, &Floor::nearDepthReference})
            handles.push_back({QPointF(room().size().width() / 2.0, (room().floor.*reference).row),
                               {tr("Floor ramp"), [reference](Room& edited, const PointerEvent& pointer) {
                                    (edited.floor.*reference).row = getGridPoint(pointer).y();
                                }}});
    if (!hasRamp())
        return handles;
    const QLine line = editor().region()->ramp.line;
    const auto moveStart = [=, this](Room& edited, const PointerEvent& pointer) {
        editor().findRegion(edited)->ramp.line.setP1(getConstrainedPoint(pointer, line.p2()));
    };
    const auto moveEnd = [=, this](Room& edited, const PointerEvent& pointer) {
        editor().findRegion(edited)->ramp.line.setP2(getConstrainedPoint(pointer, line.p1()));
    };
    return {{line.p1(), {tr("Ramp"), moveStart}}, {line.p2(), {tr("Ramp"), moveEnd}}};
}

std::optional<RoomTool::Drag> RampTool::handlePress(const PointerEvent& pointer) {
    const QPoint from = getGridPoint(pointer);
    if (isFloorSelected())
        return Drag{tr("Floor ramp"), [from](Room& edited, const PointerEvent& current) {
                        if (getGridPoint(current).y() == from.y())
                            return;
                        std::tie(edited.floor.farDepthReference.row, edited.floor.nearDepthReference.row) =
                            std::minmax({from.y(), getGridPoint(current).y()});
                        edited.floor.depthImage = {};
                    }};
    return Drag{tr("Ramp"), [this, from](Room& edited, const PointerEvent& current) {
                    if (getGridPoint(current) == from)
                        return;
                    Region& region = *editor().findRegion(edited);
                    region.depthSource = DepthSource::Ramp;
                    region.ramp = {{from, getConstrainedPoint(current, from)},
                                   maps().floor().getDepthAt(from),
                                   maps().floor().getDepthAt(getGridPoint(current))};
                }};
}

QList<ToolPolyline> RampTool::getPolylines() const {
    QList<ToolPolyline> polylines;
    for (const Handle& handle : isFloorSelected() ? getHandles() : std::vector<Handle>())
        polylines.append({.points = {{0, handle.position.y()}, {double(room().size().width()), handle.position.y()}},
                          .dashed = true});
    if (hasRamp())
        polylines.append({{editor().region()->ramp.line.p1(), editor().region()->ramp.line.p2()}});
    return polylines;
}

} // namespace cel
