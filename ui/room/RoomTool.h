#pragma once

#include "ui/paint/PaintController.h"
#include "ui/room/ActorPlayback.h"

namespace cel {

/// The settings and pointer state that the room tools share.
struct RoomToolState {
    /// Maximum colour difference that the wand includes.
    int tolerance = 16;
    bool contiguous = true;
    /// True if new polygons are holes.
    bool holes = false;
    /// Maximum distance at which a point is hit, in room pixels.
    double hitRadius = 0;
    /// Empty while the pointer is outside the pane.
    std::optional<PointerEvent> pointer;
};

/// Base class of the tools that handle pointer input in the room. Positions are in fractional room pixels.
class RoomTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RoomTool)

public:
    struct Dependencies {
        RoomEditor& editor;
        ActorPlayback& actorPlayback;
        PaintController& paintController;
        const RoomToolState& state;
    };
    /// A drag that forms one undo step. Each call of `move` receives the room as it was at the press.
    struct Drag {
        QString label;
        std::function<void(Room&, const PointerEvent&)> move;
    };
    /// A draggable control point.
    struct Handle {
        QPointF position;
        Drag drag;
        std::function<void(Room&)> remove; ///< Called on a right click; may be empty.
        /// Drawn smaller, and omitted if too close to the previous handle.
        bool minor = false;
    };

    explicit RoomTool(const Dependencies& dependencies);

    /// Shows the selected region in the inspector.
    void activate() override { editor().setActorFocused(false); }
    /// Drags or removes the handle under the pointer, or else calls handlePress().
    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override;

    [[nodiscard]] virtual std::vector<Handle> getHandles() const { return {}; }
    /// Returns a marker for each visible handle.
    [[nodiscard]] QList<ToolPolyline> getHandlePolylines() const;
    /// Handles a press that hits no handle, and returns the Drag that it starts, if any.
    virtual std::optional<Drag> handlePress(const PointerEvent& pointer) = 0;
    /// Commits (Enter) or cancels (Escape) the shape in progress. Returns false if there is none.
    virtual bool finishShape(bool /*commit*/) { return false; }

protected:
    /// Returns the pixel corner nearest to `pointer`.
    static QPoint getGridPoint(const PointerEvent& pointer);
    /// Returns getGridPoint(), constrained to the horizontal or vertical through `anchor` if Shift is held.
    static QPoint getConstrainedPoint(const PointerEvent& pointer, QPoint anchor);

    [[nodiscard]] double hitRadius() const { return state().hitRadius; }
    [[nodiscard]] RoomEditor& editor() const { return m_dependencies.editor; }
    [[nodiscard]] const Room& room() const { return m_dependencies.editor.room(); }
    [[nodiscard]] const RoomMaps& maps() const { return m_dependencies.editor.maps(); }
    [[nodiscard]] ActorPlayback& actorPlayback() const { return m_dependencies.actorPlayback; }
    [[nodiscard]] const RoomToolState& state() const { return m_dependencies.state; }
    [[nodiscard]] const RoomEditor::SelectionIndices& selection() const { return editor().selection(); }
    void showStatusMessage(const QString& message) const { editor().notifications().showStatusMessage(message); }
    /// Shows `reason`, why the tool declines a press, in the status line. Returns no Drag.
    [[nodiscard]] std::optional<Drag> rejectPress(const QString& reason) const {
        showStatusMessage(reason);
        return std::nullopt;
    }

    Dependencies m_dependencies;

private:
    /// Returns getHandles() without the minor handles that are within 2 * hitRadius() of the previous one.
    [[nodiscard]] std::vector<Handle> getVisibleHandles() const;

    std::optional<Drag> m_drag;
    Room m_roomAtPress;
};

} // namespace cel
