#include "ui/room/ActorTools.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"

namespace cel {

using SelectionIndices = RoomEditor::SelectionIndices;

std::optional<RoomTool::Drag> MoveTool::handlePress(const PointerEvent& pointer) {
    const QPoint pixel = pointer.pixel();
    // An occluded actor is hit only if it is selected; otherwise the occluder takes the click.
    const auto nearestFirst = actorPlayback().billboards() | std::views::reverse;
    const auto hit = std::ranges::find_if(nearestFirst, [&](const ActorBillboard& billboard) {
        if (editor().actorFocused() && billboard.actorIndex == selection().actor)
            return billboard.bounds().contains(pixel) && (billboard.coversPixel(pixel) || billboard.partIndex < 0);
        return billboard.coversPixel(pixel) && billboard.depth <= maps().getDepthAt(pixel);
    });
    if (hit == nearestFirst.end()) {
        const int region = maps().getRegionIndexAt(pixel);
        editor().select(&SelectionIndices::region, region < 0 ? RoomEditor::floorIndex : region);
        return {};
    }
    const int index = hit->actorIndex;
    const QPoint displayedPosition = hit->transform.position;
    editor().select(&SelectionIndices::actor, index);
    if (room().actors[index].position != displayedPosition)
        showStatusMessage(tr("Dragging it from here ends its walk. Rewind first to move where the walk starts."));
    const auto move = [=, from = getGridPoint(pointer)](Room& edited, const PointerEvent& current) {
        if (getGridPoint(current) == from)
            return;
        Actor& actor = edited.actors[index];
        if (actor.position != displayedPosition) // The actor was dragged mid-walk.
            actor.stops.clear();
        const QPoint requested = displayedPosition + getConstrainedPoint(current, from) - from;
        actor.position = {std::clamp(requested.x(), 0, edited.size().width()),
                          std::clamp(requested.y(), 0, std::min(2 * edited.size().height(), maxRoomCoordinate))};
    };
    return Drag{tr("Move %1").arg(room().actors[index].name), move};
}

QList<ToolPolyline> MoveTool::getPolylines() const {
    for (const ActorBillboard& billboard : actorPlayback().billboards())
        if (editor().actorFocused() && billboard.actorIndex == selection().actor && billboard.partIndex < 0)
            return {{QPolygonF(QRectF(billboard.bounds())), ColorRole::Faint, 1},
                    {{billboard.transform.position}, ColorRole::Active, 5}};
    return {};
}

std::vector<RoomTool::Handle> WalkTool::getHandles() const {
    std::vector<Handle> handles;
    const auto getStops = [index = selection().actor](Room& edited) -> auto& { return edited.actors[index].stops; };
    for (ptrdiff_t i = 0; editor().actor() && i < std::ssize(editor().actor()->stops); ++i) {
        const auto move = [=](Room& room, const PointerEvent& pointer) { getStops(room)[i] = getGridPoint(pointer); };
        const auto remove = [=](Room& room) { getStops(room).erase(getStops(room).begin() + i); };
        handles.push_back({editor().actor()->stops[i], {tr("Move a waypoint"), move}, remove});
    }
    return handles;
}

std::optional<RoomTool::Drag> WalkTool::handlePress(const PointerEvent& pointer) {
    if (!editor().actor())
        return rejectPress(tr("Add an actor first"));
    const int index = selection().actor;
    const QPoint displayedPosition = actorPlayback().actorPoses()[index].position;
    const bool appendsStop = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const WalkPath& walk = actorPlayback().walkPaths()[index];
    const double startTime = appendsStop ? std::min(actorPlayback().time(), walk.duration()) : 0;
    const QPoint from = appendsStop ? walk.samples.back().position : displayedPosition;
    const QPoint stop = Pathfinder(maps().walkable()).findPath(from, getGridPoint(pointer)).back();
    editor().editActor(tr("Walk"), [&](Actor& actor) {
        if (!appendsStop) {
            actor.position = displayedPosition;
            actor.stops.clear();
        }
        if (std::ssize(actor.stops) < limits::polygonPoints)
            actor.stops.push_back(stop);
    });
    if (editor().actor()->depth)
        showStatusMessage(tr("%1 has a fixed depth, which the floor does not change").arg(editor().actor()->name));
    actorPlayback().seek(startTime);
    actorPlayback().setPlaying(true);
    return {};
}

QList<ToolPolyline> WalkTool::getPathPolylines(bool withPaths) const {
    QList<ToolPolyline> polylines;
    for (const WalkPath& walk : actorPlayback().walkPaths()) {
        if (walk.samples.size() < 2 || !withPaths)
            continue;
        // Uses only the turning points, because the per-pixel samples would draw as stair steps.
        polylines.append({{walk.samples[0].position}, ColorRole::Normal, 1});
        std::ranges::copy(walk.waypoints, std::back_inserter(polylines.back().points));
    }
    for (const DepthPop& pop : actorPlayback().pops())
        polylines.append({{pop.position}, ColorRole::X, 9});
    return polylines;
}

void LassoTool::activate() {
    editor().setActorFocused(true);
    actorPlayback().stepFrame(0);
}

std::optional<RoomTool::Drag> LassoTool::handlePress(const PointerEvent& pointer) {
    actorPlayback().stepFrame(0);
    m_lasso = {pointer.position};
    return {};
}

void LassoTool::drag(const PointerEvent& pointer) {
    if (!m_lasso.isEmpty() && m_lasso.size() < limits::polygonPoints)
        m_lasso << pointer.position;
}

bool LassoTool::splitPart(const ActorBillboard& baseBillboard, const QPolygonF& lasso) {
    const ImageTransform& transform = baseBillboard.transform;
    const Actor& actor = room().actors[baseBillboard.actorIndex];
    const ActorPose actorPose = actorPlayback().actorPoses()[baseBillboard.actorIndex];
    ActorPart part{.name = makeUniqueName(actor.parts, tr("Part")),
                   .animation = actorPose.animation,
                   .frame = actorPose.frame,
                   .depthOffset = actor.depthOffset - 10}; // Starts in front of the actor.
    for (const QPointF position : lasso) {
        const QPointF offset = (position - transform.position) / transform.scale;
        const glm::dvec2 vertex =
            glm::clamp(glm::dvec2(transform.mirrored ? -offset.x() : offset.x(), offset.y()), -16384.0, 16384.0);
        if (const QPoint point = transform.pivot + QPointF(vertex.x, vertex.y).toPoint(); !part.lasso.endsWith(point))
            part.lasso << point;
    }
    bool hasOpaqueTexel = false;
    for (const Span& span : rasterizePolygon(part.lasso, baseBillboard.image.rect())) {
        for (QPoint texel(span.from, span.y); texel.x() <= span.to; ++texel.rx()) {
            if (baseBillboard.image.getPixel(texel).a == 0)
                continue;
            hasOpaqueTexel = true;
            // Moves the part in front of the region that occludes this texel.
            const QPointF position = transform.mapToTarget(texel + QPointF(0.5, 0.5));
            const int occluderDepth = maps().getDepthAt({qFloor(position.x()), qFloor(position.y())});
            part.depthOffset = std::min(part.depthOffset, occluderDepth - baseBillboard.depth + actor.depthOffset);
        }
    }
    const auto addPart = [&](Room& edited) { edited.actors[baseBillboard.actorIndex].parts.push_back(part); };
    if (hasOpaqueTexel && editor().edit(tr("Add an actor part"), addPart)) {
        editor().select(&SelectionIndices::actor, baseBillboard.actorIndex);
        editor().select(&SelectionIndices::part, INT_MAX);
    }
    return hasOpaqueTexel;
}

bool LassoTool::finishShape(bool commit) {
    const QPolygonF lasso = std::exchange(m_lasso, {});
    std::vector<ActorBillboard> candidates = actorPlayback().billboards();
    const auto isSelected = [&](const ActorBillboard& billboard) { return billboard.actorIndex == selection().actor; };
    std::ranges::stable_partition(candidates, isSelected);
    const auto trySplit = [&](const ActorBillboard& base) { return base.partIndex < 0 && splitPart(base, lasso); };
    if (commit && !lasso.isEmpty() && std::ranges::none_of(candidates, trySplit))
        showStatusMessage(tr("Draw around the part of an actor that needs its own depth"));
    return !lasso.isEmpty();
}

QList<ToolPolyline> LassoTool::getPolylines() const {
    QList<ToolPolyline> polylines{{m_lasso, ColorRole::Active}};
    for (const ActorBillboard& billboard : actorPlayback().billboards()) {
        if (billboard.actorIndex != selection().actor || billboard.partIndex < 0)
            continue;
        QList<QPointF> points;
        for (const QPoint vertex : editor().actor()->parts[billboard.partIndex].lasso)
            points << billboard.transform.mapToTarget(vertex);
        if (!points.isEmpty())
            points << QPointF(points[0]);
        polylines.append({points, billboard.partIndex == selection().part ? ColorRole::Active : ColorRole::Normal, 1});
    }
    return polylines;
}

} // namespace cel
