#pragma once

#include "ui/room/RoomTool.h"

/// Tools that set the depth of a region or of the floor.
namespace cel {

/// Draws and adjusts the selected region's baseline: the line where the object touches the floor, from which the region
/// takes its depth.
class BaselineTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    [[nodiscard]] Drag makeBaselineDrag(const std::function<QLine(const PointerEvent&)>& getLine) const;
};

/// Draws a depth ramp, which is a linear depth gradient. On a region, the end points take the floor's depths at their
/// positions. On the floor, they set the far and near rows.
class RampTool : public RoomTool {
public:
    using RoomTool::RoomTool;
    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    [[nodiscard]] bool isFloorSelected() const { return selection().region < 0; }
    [[nodiscard]] bool hasRamp() const {
        return !isFloorSelected() && editor().region()->depthSource == Region::DepthSource::Ramp;
    }
};

} // namespace cel
