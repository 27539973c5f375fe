#pragma once

#include "ui/common/ToolDescriptor.h"

namespace cel {

/// Owns the tools of one table, and forwards pointer input to the active one, which is initially the first.
class ToolController : public Tool {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each belongs to an editor")
    /// In tool bar order.
    Q_PROPERTY(QList<cel::ToolDescriptor> descriptors MEMBER m_descriptors CONSTANT)
    Q_PROPERTY(cel::ToolDescriptor activeDescriptor READ activeDescriptor NOTIFY toolChanged)
    Q_PROPERTY(QString toolId READ toolId WRITE selectTool NOTIFY toolChanged)

public:
    [[nodiscard]] const ToolDescriptor& activeDescriptor() const { return m_descriptors[m_activeIndex]; }
    [[nodiscard]] QString toolId() const { return activeDescriptor().id; }
    /// Activates the tool `id`, which must be in the table.
    virtual void selectTool(const QString& id);

    /// Returns the first tool that is a `ToolClass`, or null.
    template <class ToolClass>
    [[nodiscard]] ToolClass* findTool() const {
        for (const std::unique_ptr<Tool>& tool : m_tools)
            if (auto* match = dynamic_cast<ToolClass*>(tool.get()))
                return match;
        return nullptr;
    }
    /// Returns true if the active tool is a `ToolClass`.
    template <class ToolClass>
    [[nodiscard]] bool isActive() const {
        return dynamic_cast<const ToolClass*>(&activeTool()) != nullptr;
    }

    bool press(const PointerEvent& pointer) override { return pressTool(activeTool(), pointer); }
    void drag(const PointerEvent& pointer) override;
    void release() override;
    void click(const PointerEvent& pointer) override { activeTool().click(pointer); }
    void hover(const PointerEvent& pointer) override { activeTool().hover(pointer); }
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override { return activeTool().getPolylines(); }

signals:
    void toolChanged();

protected:
    /// Constructs the tools of `table` from `dependencies`.
    template <class Dependencies>
    void createTools(const std::vector<ToolEntry<Dependencies>>& table, Dependencies& dependencies) {
        for (const ToolEntry<Dependencies>& entry : table) {
            m_descriptors << entry.descriptor;
            m_tools.push_back(entry.create(dependencies));
            connect(m_tools.back().get(), &Tool::polylinesChanged, this, &Tool::polylinesChanged);
        }
    }
    [[nodiscard]] Tool& activeTool() const { return *m_tools[m_activeIndex]; }
    /// Sends a press to `tool`. If `tool` accepts it, returns true and sends it the following drags and the release.
    bool pressTool(Tool& tool, const PointerEvent& pointer);
    /// Stops forwarding the current drag, without a release.
    void cancelDrag() { m_pressedTool = nullptr; }

private:
    QList<ToolDescriptor> m_descriptors;
    std::vector<std::unique_ptr<Tool>> m_tools;
    qsizetype m_activeIndex = 0;
    Tool* m_pressedTool = nullptr;
};

} // namespace cel
