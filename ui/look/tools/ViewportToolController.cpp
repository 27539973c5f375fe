#include "ui/look/tools/ViewportToolController.h"

#include "ui/look/tools/EdgeConstraintTool.h"
#include "ui/look/tools/PixelProbeTool.h"
#include "ui/look/tools/TransformTool.h"
#include "ui/paint/PaintController.h"

namespace cel {

ViewportToolController::ViewportToolController(const ViewportToolDependencies& dependencies)
    : m_paintController(dependencies.paintController) {
    createTools(makeToolTable(), dependencies);
    connect(&dependencies.viewportModel, &ViewportModel::changed, this, &Tool::polylinesChanged);
    connect(&dependencies.scope, &InspectorScope::changed, this, [this, &scope = dependencies.scope] {
        if (isActive<EdgeConstraintTool>() && scope.tab() != InspectorScope::Tab::Lines)
            selectTool(u"move"_s);
    });
}

bool ViewportToolController::isTransforming() const {
    return isActive<TransformTool>();
}

void ViewportToolController::selectTool(const QString& id) {
    release();
    m_paintController.selection()->clear();
    ToolController::selectTool(id);
}

bool ViewportToolController::press(const PointerEvent& pointer) {
    const bool isPrimary = pointer.button == Qt::LeftButton && !pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool isPaintPress = isPainting() && (pointer.button == Qt::LeftButton || pointer.isRightButton());
    return !pointer.modifiers.testFlag(Qt::AltModifier) && (isPrimary || isPaintPress) &&
           ToolController::press(pointer);
}

void ViewportToolController::click(const PointerEvent& pointer) {
    if (!pointer.modifiers.testFlag(Qt::AltModifier))
        ToolController::click(pointer);
    else if (!isPainting())
        findTool<PixelProbeTool>()->click(pointer);
    else if (ToolController::press(pointer))
        release();
}

} // namespace cel
