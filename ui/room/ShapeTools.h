#pragma once

#include "ui/room/RoomTool.h"

/// Tools that edit the shape of the walkable area or of the selected region, which is an area of the background that
/// can occlude characters.
namespace cel {

/// Sets the selected region's depth to the depth under the pointer, or to the floor's depth where there is no region.
class DepthPicker : public RoomTool {
public:
    using RoomTool::RoomTool;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
};

/// Paints, erases or flood-fills the selected region's shape, with the PaintController's brush size.
class RegionBrushTool : public RoomTool, public PaintTarget {
public:
    enum class Mode : uint8_t { Brush, Eraser, Fill, Wand };

    RegionBrushTool(const Dependencies& dependencies, Mode mode) : RoomTool(dependencies), m_mode(mode) {}

    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

    [[nodiscard]] Raster* getRaster(Document& document) const override;
    [[nodiscard]] PaintSurface surface() const override;

private:
    [[nodiscard]] StrokeRecorder& strokeRecorder() const { return m_dependencies.paintController.strokeRecorder(); }
    [[nodiscard]] ColorMatcher makeColorMatcher() const;

    Mode m_mode;
    DepthPicker m_picker{m_dependencies};
};

/// Draws a polygon or a hole vertex by vertex, and edits the existing polygons.
class PolygonTool : public RoomTool {
public:
    using RoomTool::RoomTool;

    [[nodiscard]] std::vector<Handle> getHandles() const override;
    std::optional<Drag> handlePress(const PointerEvent& pointer) override;
    bool finishShape(bool commit) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    Polygon m_openPolygon;
};

} // namespace cel
