#pragma once

#include "ui/common/ToolController.h"
#include "ui/look/tools/ViewportToolDependencies.h"

namespace cel {

/// The tools of the viewport. A drag that they decline moves the camera.
class ViewportToolController : public ToolController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Whether the active tool moves, rotates or scales objects.
    Q_PROPERTY(bool transforming READ isTransforming NOTIFY toolChanged)
    /// Whether the active tool forwards its input to the paint tools.
    Q_PROPERTY(bool painting READ isPainting NOTIFY toolChanged)

public:
    explicit ViewportToolController(const ViewportToolDependencies& dependencies);

    [[nodiscard]] bool isTransforming() const;
    [[nodiscard]] bool isPainting() const { return activeDescriptor().settings.contains(u"paintTools"); }
    /// Ends the drag in progress, clears the pixel selection and activates the tool `id`.
    void selectTool(const QString& id) override;
    /// Declines Alt and the middle button. Declines Shift and the right button too, unless the tool paints.
    bool press(const PointerEvent& pointer) override;
    /// With Alt, a tool that paints picks a colour, and any other tool opens the pixel probe.
    void click(const PointerEvent& pointer) override;

private:
    /// Defined in ViewportToolTable.cpp.
    static std::vector<ToolEntry<const ViewportToolDependencies>> makeToolTable();

    PaintController& m_paintController;
};

} // namespace cel
