#include "ui/room/PerspectiveTools.h"

#include "core/room/RoomEdits.h"

namespace cel {
namespace {

constexpr std::array scaleReferences{&Floor::farScaleReference, &Floor::nearScaleReference};

} // namespace

std::vector<RoomTool::Handle> HorizonTool::getHandles() const {
    const PerspectiveGuides& guides = room().guides;
    std::vector<Handle> handles;
    for (size_t i = 0; i < guides.lines.size(); ++i) {
        for (const QLine line : {guides.lines[i], QLine(guides.lines[i].p2(), guides.lines[i].p1())}) {
            const auto move = [=](Room& edited, const PointerEvent& pointer) {
                edited.guides.lines[i] = {getGridPoint(pointer), line.p2()};
                findVanishingPoint(edited.guides);
            };
            handles.push_back({line.p1(), {tr("Guide"), move}, [i](Room& edited) {
                                   edited.guides.lines.erase(edited.guides.lines.begin() + ptrdiff_t(i));
                               }});
        }
    }
    if (guides.vanishingPoint)
        handles.push_back({*guides.vanishingPoint,
                           {tr("Vanishing point"),
                            [](Room& edited, const PointerEvent& pointer) { edited.guides = {getGridPoint(pointer)}; }},
                           [](Room& edited) { edited.guides = {}; }});
    return handles;
}

std::optional<RoomTool::Drag> HorizonTool::handlePress(const PointerEvent& pointer) {
    return Drag{tr("Guide"), [this, from = getGridPoint(pointer)](Room& edited, const PointerEvent& current) {
                    if (QLineF(from, current.position).length() <= hitRadius()) {
                        edited.guides = {from};
                        return;
                    }
                    edited.guides.lines.emplace_back(from, getGridPoint(current));
                    findVanishingPoint(edited.guides);
                }};
}

QList<ToolPolyline> HorizonTool::getGuidePolylines() const {
    const std::optional<QPoint> point = room().guides.vanishingPoint;
    if (!point)
        return {};
    const QRectF area({}, room().size());
    const double horizonY = point->y();
    QList<ToolPolyline> polylines{{{{0, horizonY}, {area.right(), horizonY}}, ColorRole::Z, 1}};
    // Rays go to evenly spaced points on the image border.
    const QPolygonF border(area);
    for (int side = 0; side < 4; ++side) {
        const QLineF edge(border[side], border[side + 1]);
        for (int step = 0, rayCount = side % 2 == 0 ? 8 : 4; step < rayCount; ++step)
            polylines.append({{*point, edge.pointAt(double(step) / rayCount)}, ColorRole::Faint, 1});
    }
    return polylines;
}

QList<ToolPolyline> HorizonTool::getPolylines() const {
    QList<ToolPolyline> polylines = getGuidePolylines();
    for (const QLine& line : room().guides.lines)
        polylines.append({{line.p1(), line.p2()}, ColorRole::Active, 2});
    return polylines;
}

double ScaleReferenceTool::getBaseHeight() const {
    const Actor* actor = editor().actor();
    return std::max(actor ? double(actor->pivot.y()) : room().size().height() / 3.0, 4.0);
}

RoomTool::Drag ScaleReferenceTool::makeMoveDrag(Floor::ScaleReference Floor::* reference) const {
    return {tr("Move a scale reference"), [reference](Room& edited, const PointerEvent& pointer) {
                (edited.floor.*reference).position = getGridPoint(pointer);
                edited.floor.scaleImage = {};
            }};
}

std::vector<RoomTool::Handle> ScaleReferenceTool::getHandles() const {
    std::vector<Handle> handles;
    for (const auto reference : scaleReferences) {
        const Floor::ScaleReference original = room().floor.*reference;
        const auto resize = [=, baseHeight = getBaseHeight()](Room& edited, const PointerEvent& pointer) {
            const double scale = (original.position.y() - pointer.position.y()) / baseHeight;
            (edited.floor.*reference).scale = std::clamp(std::round(scale * 100) / 100, 0.01, maxActorScale);
            edited.floor.scaleImage = {};
        };
        handles.push_back({original.position, makeMoveDrag(reference)});
        handles.push_back({original.position - QPointF(0, getBaseHeight() * original.scale),
                           {tr("Resize a scale reference"), resize}});
    }
    return handles;
}

std::optional<RoomTool::Drag> ScaleReferenceTool::handlePress(const PointerEvent& pointer) {
    return makeMoveDrag(std::ranges::min(scaleReferences, {}, [&](const auto reference) {
        return QLineF((room().floor.*reference).position, pointer.position).length();
    }));
}

QList<ToolPolyline> ScaleReferenceTool::getPolylines() const {
    // The first polyline joins the feet of the two references, and the second joins their heads.
    QList<ToolPolyline> polylines(2, ToolPolyline{.width = 1, .dashed = true});
    for (const auto reference : scaleReferences) {
        const QPointF feet = (room().floor.*reference).position;
        const double scaledHeight = getBaseHeight() * (room().floor.*reference).scale;
        const auto getPoint = [&](double x, double y) { return feet + QPointF(x, -y) * scaledHeight; };
        polylines[0].points << feet;
        polylines[1].points << getPoint(0, 1);
        if (editor().actor())
            continue;
        const QList<QPointF> stickFigure{getPoint(-0.12, 0), getPoint(0, 0.45),  getPoint(0.12, 0),
                                         getPoint(0, 0.45),  getPoint(0, 0.8),   getPoint(-0.18, 0.5),
                                         getPoint(0, 0.8),   getPoint(0.18, 0.5)};
        polylines.append({stickFigure, ColorRole::Active, 2});
        polylines.append(ToolPolyline::makeCircle(getPoint(0, 0.9), scaledHeight / 10, ColorRole::Active, false));
    }
    return polylines;
}

std::vector<ActorBillboard> ScaleReferenceTool::makePreviewBillboards() const {
    std::vector<ActorBillboard> billboards;
    if (const Actor* actor = editor().actor())
        for (const auto reference : scaleReferences)
            billboards.push_back({actor->findAnimation(actor->idleAnimation).frames[0].raster.pixels,
                                  {(room().floor.*reference).position, actor->pivot, (room().floor.*reference).scale}});
    return billboards;
}

} // namespace cel
