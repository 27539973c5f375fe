#pragma once

#include "ui/common/Tool.h"
#include "ui/look/tools/EdgeThresholdModel.h"
#include "ui/look/tools/ViewportToolDependencies.h"

namespace cel {

/// Paints edge constraints in the viewport: strokes over edges that must, or must not, get a line. A click on a
/// constraint removes it.
class EdgeConstraintTool : public Tool {
public:
    /// New constraints keep edges if `keepsEdges` is true, and drop them otherwise.
    EdgeConstraintTool(const ViewportToolDependencies& dependencies, bool keepsEdges);

    void activate() override { m_scope.setTab(InspectorScope::Tab::Lines); }
    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    /// In rendered pixels.
    [[nodiscard]] double brushRadius() const { return std::max(m_viewportModel.toRenderedPixels(5), 1.5); }

    EdgeThresholdModel& m_model;
    InspectorScope& m_scope;
    const ViewportModel& m_viewportModel;
    bool m_keepsEdges;
    std::vector<glm::dvec2> m_stroke; ///< In rendered pixels.
};

} // namespace cel
