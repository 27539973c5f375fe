#include "ui/room/RoomTool.h"

namespace cel {
namespace {

const RoomTool::Handle* findHandleAt(const std::vector<RoomTool::Handle>& handles, QPointF position, double radius) {
    const auto getDistance = [&](const RoomTool::Handle& handle) { return QLineF(handle.position, position).length(); };
    const auto nearest = std::ranges::min_element(handles, {}, getDistance);
    return nearest != handles.end() && getDistance(*nearest) <= radius ? &*nearest : nullptr;
}

} // namespace

RoomTool::RoomTool(const Dependencies& dependencies) : m_dependencies(dependencies) {
    // An undo, a shortcut or another room ends the drag in progress.
    const auto endDrag = [this] {
        if (std::exchange(m_drag, std::nullopt))
            m_roomAtPress = {};
    };
    connect(&editor().store(), &DocumentStore::undoGroupEnded, this, endDrag);
    connect(&editor(), &RoomEditor::roomOpened, this, endDrag);
}

QPoint RoomTool::getGridPoint(const PointerEvent& pointer) {
    return {std::clamp(qRound(pointer.position.x()), -maxRoomCoordinate, maxRoomCoordinate),
            std::clamp(qRound(pointer.position.y()), -maxRoomCoordinate, maxRoomCoordinate)};
}

QPoint RoomTool::getConstrainedPoint(const PointerEvent& pointer, QPoint anchor) {
    const QPoint delta = getGridPoint(pointer) - anchor;
    if (!pointer.modifiers.testFlag(Qt::ShiftModifier))
        return anchor + delta;
    return anchor + (std::abs(delta.x()) >= std::abs(delta.y()) ? QPoint(delta.x(), 0) : QPoint(0, delta.y()));
}

std::vector<RoomTool::Handle> RoomTool::getVisibleHandles() const {
    std::vector<Handle> handles;
    for (Handle& handle : getHandles())
        if (!handle.minor || handles.empty() ||
            QLineF(handle.position, handles.back().position).length() > 2 * hitRadius())
            handles.push_back(std::move(handle));
    return handles;
}

bool RoomTool::press(const PointerEvent& pointer) {
    if (editor().empty())
        return false;
    DocumentStore& store = editor().store();
    store.endUndoGroup();
    const std::vector<Handle> handles = getVisibleHandles();
    const Handle* handle = findHandleAt(handles, pointer.position, hitRadius());
    if (handle && pointer.isRightButton() && handle->remove) {
        editor().edit(tr("Remove a point"), handle->remove);
    } else if (const std::optional<Drag> newDrag = handle ? handle->drag : handlePress(pointer)) {
        store.beginUndoGroup();
        m_drag = newDrag;
        m_roomAtPress = store.document().rooms[selection().room];
        if (!handle)
            drag(pointer);
    }
    return true;
}

void RoomTool::drag(const PointerEvent& pointer) {
    if (const std::optional<Drag> current = m_drag)
        editor().edit(current->label, [&](Room& edited) { current->move(edited = m_roomAtPress, pointer); });
}

void RoomTool::release() {
    if (m_drag)
        editor().store().endUndoGroup();
}

QList<ToolPolyline> RoomTool::getHandlePolylines() const {
    const std::vector<Handle> handles = getVisibleHandles();
    const std::optional<PointerEvent>& pointer = state().pointer;
    const Handle* hovered = pointer ? findHandleAt(handles, pointer->position, hitRadius()) : nullptr;
    QList<ToolPolyline> polylines;
    for (const Handle& handle : handles)
        polylines.append(
            {{handle.position}, &handle == hovered ? ColorRole::Active : ColorRole::Normal, handle.minor ? 4.0 : 8.0});
    return polylines;
}

} // namespace cel
