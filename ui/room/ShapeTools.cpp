#include "ui/room/ShapeTools.h"

#include "core/room/RoomEdits.h"

namespace cel {

using DepthSource = Region::DepthSource;

std::optional<RoomTool::Drag> DepthPicker::handlePress(const PointerEvent& /*pointer*/) {
    if (selection().region < 0)
        return rejectPress(tr("Select the region to assign the depth to"));
    return Drag{tr("Pick a depth"), [this, originalMaps = maps()](Room& edited, const PointerEvent& pointer) {
                    Region& region = *editor().findRegion(edited);
                    region.depth = originalMaps.getRegionIndexAt(pointer.pixel()) >= 0
                                       ? originalMaps.getDepthAt(pointer.pixel())
                                       : originalMaps.floor().getDepthAt(pointer.pixel());
                    if (region.depthSource != DepthSource::Painted)
                        region.depthSource = DepthSource::Number;
                }};
}

Raster* RegionBrushTool::getRaster(Document& document) const {
    Room* edited = editor().findRoom(document);
    Region* region = edited ? editor().findRegion(*edited) : nullptr;
    return region ? &region->raster.pixels : nullptr;
}

PaintSurface RegionBrushTool::surface() const {
    const bool isWalkable = selection().region == RoomEditor::walkableIndex;
    return {room().size(), m_mode == Mode::Wand ? maps().image() : isWalkable ? maps().walkable() : maps().mask()};
}

ColorMatcher RegionBrushTool::makeColorMatcher() const {
    if (m_mode == Mode::Wand || selection().region == RoomEditor::walkableIndex)
        return makeToleranceMatcher(m_mode == Mode::Wand ? state().tolerance : 0);
    // All pixels of a region match regardless of depth, unless the region's depths are painted.
    return [this](Rgba start, Rgba candidate) {
        return start == candidate ||
               (start.b == candidate.b && room().regions[start.b - 1].depthSource != DepthSource::Painted);
    };
}

std::optional<RoomTool::Drag> RegionBrushTool::handlePress(const PointerEvent& pointer) {
    if (pointer.modifiers.testFlag(Qt::AltModifier))
        return m_picker.handlePress(pointer);
    const bool erasing = pointer.isRightButton() || m_mode == Mode::Eraser || strokeRecorder().isStylusErasing();
    if (erasing && !editor().region())
        return rejectPress(tr("Select the region to erase from"));
    if (!editor().ensureRegion())
        return {};
    const Region& region = *editor().region();
    const Rgba paintValue = encodeNumber(region.depthSource == DepthSource::Painted ? region.depth : 0);
    const Rgba eraseValue = region.polygons.empty() ? Rgba() : Region::erasedColor;
    const Brush brush{.shape = m_mode >= Mode::Fill ? Brush::ShapeType::Fill : Brush::ShapeType::Freehand,
                      .pixelOperator = makeSolidOperator(erasing ? eraseValue : paintValue),
                      .size = m_dependencies.paintController.size(),
                      .contiguous = state().contiguous,
                      .colorMatcher = makeColorMatcher()};
    const QStringList labels{tr("Brush"), tr("Eraser"), tr("Fill"), tr("Wand")};
    strokeRecorder().beginStroke(*this, pointer, brush, labels[int(m_mode)]);
    return {};
}

void RegionBrushTool::drag(const PointerEvent& pointer) {
    RoomTool::drag(pointer);
    strokeRecorder().continueStroke({pointer.position});
}

void RegionBrushTool::release() {
    RoomTool::release();
    DocumentStore& store = editor().store();
    if (store.isInUndoGroup() && store.getPreviousDocument() != store.document())
        editor().editRegion({}, updateAutoBaseline);
    strokeRecorder().endStroke();
}

QList<ToolPolyline> RegionBrushTool::getPolylines() const {
    const std::optional<PointerEvent>& pointer = state().pointer;
    if (!pointer)
        return {};
    const int size = m_mode >= Mode::Fill ? 1 : m_dependencies.paintController.size();
    return makeOutlinePolylines(getFootprintAt(pointer->pixel(), size), ColorRole::Normal, std::identity());
}

std::vector<RoomTool::Handle> PolygonTool::getHandles() const {
    std::vector<Handle> handles;
    if (!editor().region() || !m_openPolygon.points.isEmpty())
        return handles;
    const std::vector<Polygon>& polygons = editor().region()->polygons;
    for (size_t polygonIndex = 0; polygonIndex < polygons.size(); ++polygonIndex) {
        const QPolygon& points = polygons[polygonIndex].points;
        const auto editPolygon = [this, polygonIndex](Room& edited, const std::function<void(QPolygon&)>& modify) {
            Region& region = *editor().findRegion(edited);
            modify(region.polygons[polygonIndex].points);
            std::erase_if(region.polygons, [](const Polygon& polygon) { return polygon.points.size() < 3; });
            updateAutoBaseline(region);
        };
        for (qsizetype i = 0; i < points.size(); ++i) {
            const auto move = [=](Room& edited, const PointerEvent& pointer) {
                editPolygon(edited, [&](QPolygon& vertices) { vertices[i] = getGridPoint(pointer); });
            };
            const auto insert = [=](Room& edited, const PointerEvent& pointer) {
                editPolygon(edited, [&](QPolygon& vertices) { vertices.insert(i + 1, getGridPoint(pointer)); });
            };
            const auto remove = [=](Room& edited) {
                editPolygon(edited, [&](QPolygon& vertices) { vertices.remove(i); });
            };
            handles.push_back({points[i], {tr("Move a vertex"), move}, remove});
            handles.push_back(
                {QLineF(points[i], points[(i + 1) % points.size()]).center(), {tr("Add a vertex"), insert}, {}, true});
        }
    }
    return handles;
}

std::optional<RoomTool::Drag> PolygonTool::handlePress(const PointerEvent& pointer) {
    QPolygon& points = m_openPolygon.points;
    if (points.isEmpty())
        m_openPolygon.isHole = pointer.isRightButton() != state().holes;
    if (points.size() >= 3 &&
        (QLineF(pointer.position, points.front()).length() <= hitRadius() || getGridPoint(pointer) == points.back()))
        finishShape(true);
    else if (points.isEmpty() || getGridPoint(pointer) != points.back())
        points << (points.isEmpty() ? getGridPoint(pointer) : getConstrainedPoint(pointer, points.back()));
    return {};
}

bool PolygonTool::finishShape(bool commit) {
    const Polygon polygon = std::exchange(m_openPolygon, {});
    if (commit && polygon.points.size() >= 3 && editor().ensureRegion()) {
        const bool isWalkable = selection().region == RoomEditor::walkableIndex;
        editor().editRegion(polygon.isHole ? tr("Cut a hole") : tr("Polygon"), [&](Region& region) {
            addPolygon(region, polygon);
            // Otherwise a later change of the brush depth would change the polygon's depth.
            if (region.depthSource == DepthSource::Painted && !isWalkable)
                rasterizePolygons(region);
        });
    }
    return !polygon.points.isEmpty();
}

QList<ToolPolyline> PolygonTool::getPolylines() const {
    QList<ToolPolyline> polylines;
    for (const Polygon& polygon : editor().region() ? editor().region()->polygons : std::vector<Polygon>())
        polylines.append(
            {QPolygonF(polygon.points) << polygon.points[0], polygon.isHole ? ColorRole::X : ColorRole::Z});
    if (m_openPolygon.points.isEmpty())
        return polylines;
    polylines.append({QPolygonF(m_openPolygon.points), m_openPolygon.isHole ? ColorRole::X : ColorRole::Active});
    if (const std::optional<PointerEvent>& pointer = state().pointer)
        polylines.back().points << getConstrainedPoint(*pointer, m_openPolygon.points.back());
    polylines.append({{m_openPolygon.points[0]}, ColorRole::Normal, 8});
    return polylines;
}

} // namespace cel
