#include "ui/room/RoomToolController.h"

namespace cel {

RoomToolController::RoomToolController(RoomEditor& editor, ActorPlayback& actorPlayback,
                                       PaintController& paintController) {
    RoomTool::Dependencies dependencies{editor, actorPlayback, paintController, m_state};
    createTools(makeToolTable(), dependencies);
    // A selection change ends the drag in progress.
    connect(&editor, &RoomEditor::selectionChanged, this, [&store = editor.store()] {
        if (store.isInUndoGroup())
            store.endUndoGroup();
    });
    connect(&editor, &RoomEditor::roomOpened, this, [this] {
        finishShape(false);
        setHoles(false);
    });
}

void RoomToolController::selectTool(const QString& id) {
    release();
    finishShape(true);
    ToolController::selectTool(id);
}

void RoomToolController::release() {
    ToolController::release();
    emit polylinesChanged();
}

void RoomToolController::hover(const PointerEvent& pointer) {
    m_state.pointer = pointer;
    emit polylinesChanged();
}

void RoomToolController::finishShape(bool commit) {
    if (activeRoomTool().finishShape(commit))
        emit polylinesChanged();
}

QList<ToolPolyline> RoomToolController::getPolylines() const {
    return activeTool().getPolylines() + activeRoomTool().getHandlePolylines();
}

} // namespace cel
