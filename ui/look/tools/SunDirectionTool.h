#pragma once

#include "ui/common/Tool.h"
#include "ui/look/inspector/InspectorScope.h"
#include "ui/look/tools/ViewportToolDependencies.h"

namespace cel {

/// Sets the sun's direction on a dial in the viewport's top right corner. The dial's centre is the zenith, its rim the
/// horizon, and its bottom the direction of the viewer.
class SunDirectionTool : public Tool {
    Q_OBJECT

public:
    explicit SunDirectionTool(const ViewportToolDependencies& dependencies)
        : m_store(dependencies.store), m_scope(dependencies.scope), m_viewportModel(dependencies.viewportModel) {}

    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override { m_store.endUndoGroup(); }
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

    /// The dial's radius and centre, in device pixels.
    [[nodiscard]] double dialRadius() const { return 76 * m_viewportModel.pixelRatio(); }
    [[nodiscard]] QPointF dialCenter() const {
        return {m_viewportModel.size().width() - 1.3 * dialRadius(), 1.3 * dialRadius()};
    }

private:
    DocumentStore& m_store;
    const InspectorScope& m_scope;
    const ViewportModel& m_viewportModel;
};

} // namespace cel
