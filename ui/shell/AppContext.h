#pragma once

#include "ui/export/ExportContext.h"
#include "ui/project/ProjectContext.h"
#include "ui/room/RoomContext.h"
#include "ui/skin/SkinContext.h"

namespace cel {

/// Owns the services and the controllers of the studio. Only the shell's QML names this singleton; it passes each
/// controller to the panels that need it.
class AppContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(Workspace workspace MEMBER m_workspace WRITE setWorkspace NOTIFY workspaceChanged)
    Q_PROPERTY(cel::DocumentStore* store READ store CONSTANT)
    Q_PROPERTY(cel::NotificationModel* notifications READ notifications CONSTANT)
    Q_PROPERTY(cel::JobQueue* jobQueue READ jobQueue CONSTANT)
    Q_PROPERTY(cel::ExportWriter* exportWriter READ exportWriter CONSTANT)
    Q_PROPERTY(cel::PaintController* paintController READ paintController CONSTANT)
    Q_PROPERTY(cel::LookContext* look READ look CONSTANT)
    Q_PROPERTY(cel::SkinContext* skin READ skin CONSTANT)
    Q_PROPERTY(cel::RoomContext* room READ room CONSTANT)
    Q_PROPERTY(cel::ProjectContext* project READ project CONSTANT)
    Q_PROPERTY(cel::ExportContext* exports READ exports CONSTANT)

public:
    enum class Workspace : uint8_t { Looks, Skins, Rooms };
    Q_ENUM(Workspace)

    AppContext();
    /// Cancels and joins the jobs while the controllers that they use still exist.
    ~AppContext() override { m_services.jobQueue.shutDown(); }
    Q_DISABLE_COPY_MOVE(AppContext)

    /// Activates `workspace`, and stops playback in the hidden workspaces.
    void setWorkspace(Workspace workspace);
    DocumentStore* store() { return &m_services.store; }
    NotificationModel* notifications() { return &m_services.notifications; }
    JobQueue* jobQueue() { return &m_services.jobQueue; }
    ExportWriter* exportWriter() { return &m_services.exportWriter; }
    PaintController* paintController() { return &m_paintController; }
    LookContext* look() { return &m_look; }
    SkinContext* skin() { return &m_skin; }
    RoomContext* room() { return &m_room; }
    ProjectContext* project() { return &m_project; }
    ExportContext* exports() { return &m_exports; }

signals:
    void workspaceChanged();

private:
    /// Loads the active workspace's brush tool and size. Painting on a model uses those of the Skin workspace.
    void selectToolSettings();

    Workspace m_workspace = Workspace::Looks;
    Services m_services;
    PaintController m_paintController{m_services.store};
    LookContext m_look{m_services, m_paintController};
    SkinContext m_skin{m_services.store, m_paintController, m_services.jobQueue, m_services.exportWriter,
                       m_services.notifications};
    RoomContext m_room{m_services.store,    m_paintController,       m_services.asyncRenderer,
                       m_services.jobQueue, m_services.exportWriter, m_services.notifications};
    ProjectContext m_project{m_services, m_look, *m_room.files()};
    ExportContext m_exports{m_services, m_look, *m_skin.editor(), *m_room.editor()};
};

} // namespace cel
