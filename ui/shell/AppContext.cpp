#include "ui/shell/AppContext.h"

#include "core/scene/LightInstance.h"
#include "ui/look/tools/ModelBrush.h"
#include "ui/services/Workspaces.h"

namespace cel {

static_assert(int(AppContext::Workspace::Skins) == workspaces::skins &&
              int(AppContext::Workspace::Rooms) == workspaces::rooms);

AppContext::AppContext() {
    connect(m_look.toolController(), &ToolController::toolChanged, this, [this] {
        selectToolSettings();
        if (m_look.toolController()->isActive<ModelBrush>() && !m_exports.bakeController()->skinApplied())
            m_exports.bakeController()->setSkinApplied(true);
    });
    connect(m_project.controller(), &ProjectController::saved, m_exports.gameExporter(), [this] {
        if (m_exports.gameExporter()->exportOnSave())
            m_exports.gameExporter()->repeatExport();
    });
    connect(&m_paintController, &PaintController::strokeRejected, notifications(),
            &NotificationModel::showStatusMessage);
    connect(store(), &DocumentStore::workspaceRequested, this,
            [this](int requested) { setWorkspace(Workspace(requested)); });
    connect(store(), &DocumentStore::changed, this,
            [this, previousWarning = std::optional<Diagnostic>()](const ChangeSet& changes) mutable {
                // A successful edit dismisses the notifications that have no file, such as the error of a failed edit.
                notifications()->dismissByPath({});
                if (!changes.scene)
                    return;
                const std::optional<Diagnostic> warning = checkLightCount(store()->document().scene);
                if (std::exchange(previousWarning, warning) != warning && warning)
                    notifications()->showWarnings({*warning});
            });
}

void AppContext::selectToolSettings() {
    m_paintController.selection()->setHoveredTarget(nullptr);
    const bool onModel = m_workspace == Workspace::Looks && m_look.toolController()->isActive<ModelBrush>();
    m_paintController.loadToolSettings(int(onModel ? Workspace::Skins : m_workspace));
}

void AppContext::setWorkspace(Workspace workspace) {
    store()->interruptUndoGroup();
    m_workspace = workspace;
    store()->workspace = int(workspace);
    selectToolSettings();
    m_look.playMode()->setActive(false);
    m_paintController.selection()->clear();
    m_look.playback()->setActive(workspace == Workspace::Looks);
    m_skin.timeline()->setActive(workspace == Workspace::Skins);
    m_room.editor()->setActive(workspace == Workspace::Rooms);
    emit workspaceChanged();
}

} // namespace cel
