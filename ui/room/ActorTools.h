#pragma once

#include "ui/room/RoomTool.h"

namespace cel {

/// Selects the actor or region under the pointer, and drags actors.
class MoveTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    void activate() override {}
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;
};

/// Makes the selected actor walk from its current position to the pointer. With Shift, appends a stop to its walk.
class WalkTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    void activate() override { editor().setActorFocused(true); }
    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    /// Returns a marker for each depth pop, and the walk paths of all actors if `withPaths` is true.
    [[nodiscard]] QList<ToolPolyline> getPathPolylines(bool withPaths) const;
};

/// Splits an actor part off the actor's displayed frame.
class LassoTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    void activate() override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override { finishShape(true); }
    bool finishShape(bool commit) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    /// Adds an actor part for the texels of `baseBillboard` (a frame without its existing parts) inside `lasso`.
    /// Returns false if `lasso` contains no opaque texel.
    bool splitPart(const ActorBillboard& baseBillboard, const QPolygonF& lasso);

    QPolygonF m_lasso;
};

} // namespace cel
