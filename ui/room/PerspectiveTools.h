#pragma once

#include "ui/room/RoomTool.h"

namespace cel {

/// Computes the vanishing point from two guide lines drawn along the background, or sets the point with a click.
class HorizonTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    void activate() override {}
    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;
    /// Returns the horizon and the rays from the vanishing point, without the user's guide lines.
    [[nodiscard]] QList<ToolPolyline> getGuidePolylines() const;
};

/// Edits the floor's near and far scale references: the handle at the feet sets the position, and the handle at the
/// head sets the scale.
class ScaleReferenceTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    void activate() override {}
    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;
    /// Returns a billboard of the selected actor at each scale reference.
    [[nodiscard]] std::vector<ActorBillboard> makePreviewBillboards() const;

private:
    /// Returns the height of a reference figure at scale 1, in pixels.
    [[nodiscard]] double getBaseHeight() const;
    [[nodiscard]] Drag makeMoveDrag(Floor::ScaleReference Floor::* reference) const;
};

} // namespace cel
