#include "ui/common/ToolController.h"

namespace cel {

void ToolController::selectTool(const QString& id) {
    const auto match = std::ranges::find(std::as_const(m_descriptors), id, &ToolDescriptor::id);
    if (match == m_descriptors.cend())
        return qWarning("No tool has the id \"%s\"", qPrintable(id));
    m_activeIndex = match - m_descriptors.cbegin();
    activeTool().activate();
    emit toolChanged();
    emit polylinesChanged();
}

bool ToolController::pressTool(Tool& tool, const PointerEvent& pointer) {
    m_pressedTool = tool.press(pointer) ? &tool : nullptr;
    return m_pressedTool != nullptr;
}

void ToolController::drag(const PointerEvent& pointer) {
    if (m_pressedTool)
        m_pressedTool->drag(pointer);
}

void ToolController::release() {
    if (Tool* tool = std::exchange(m_pressedTool, nullptr))
        tool->release();
}

} // namespace cel
