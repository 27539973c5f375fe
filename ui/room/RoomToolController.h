#pragma once

#include "ui/room/RoomTool.h"

namespace cel {

/// Owns the tools that edit a room (a 2D background with depth), and their settings.
class RoomToolController : public ToolController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(int tolerance READ tolerance WRITE setTolerance NOTIFY changed)
    Q_PROPERTY(bool contiguous READ contiguous WRITE setContiguous NOTIFY changed)
    Q_PROPERTY(bool holes READ holes WRITE setHoles NOTIFY changed)

public:
    RoomToolController(RoomEditor& editor, ActorPlayback& actorPlayback, PaintController& paintController);

    /// Commits the shape in progress, and activates the tool `id`.
    void selectTool(const QString& id) override;
    [[nodiscard]] int tolerance() const { return m_state.tolerance; }
    [[nodiscard]] bool contiguous() const { return m_state.contiguous; }
    [[nodiscard]] bool holes() const { return m_state.holes; }
    void setTolerance(int tolerance) { updateSetting(m_state.tolerance, tolerance); }
    void setContiguous(bool contiguous) { updateSetting(m_state.contiguous, contiguous); }
    void setHoles(bool holes) { updateSetting(m_state.holes, holes); }
    /// Sets the maximum distance at which a point is hit, in room pixels.
    void setHitRadius(double radius) { m_state.hitRadius = radius; }

    void release() override;
    void hover(const PointerEvent& pointer) override;
    void leave() override { m_state.pointer.reset(); }
    /// Commits or cancels the active tool's shape in progress.
    Q_INVOKABLE void finishShape(bool commit);
    /// Returns the active tool's overlay and handles.
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

signals:
    void changed();

private:
    template <class Value>
    void updateSetting(Value& setting, Value value) {
        setting = value;
        emit changed();
    }
    /// Defined in RoomToolTable.cpp.
    static std::vector<ToolEntry<RoomTool::Dependencies>> makeToolTable();
    [[nodiscard]] RoomTool& activeRoomTool() const { return static_cast<RoomTool&>(activeTool()); }

    RoomToolState m_state;
};

} // namespace cel
