#pragma once

#include "ui/look/LookContext.h"
#include "ui/project/AutosaveController.h"
#include "ui/project/FileChooser.h"
#include "ui/project/FileImporter.h"
#include "ui/project/LinkedFileWatcher.h"

namespace cel {

/// Owns the controllers that open, save, autosave, import and reload the project's files.
class ProjectContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::ProjectController* controller READ controller CONSTANT)
    Q_PROPERTY(cel::AutosaveController* autosave READ autosave CONSTANT)
    Q_PROPERTY(cel::FileChooser* fileChooser READ fileChooser CONSTANT)
    Q_PROPERTY(cel::FileImporter* fileImporter READ fileImporter CONSTANT)

public:
    ProjectContext(Services& services, LookContext& look, RoomFileController& roomFiles)
        : m_controller(services, look), m_autosave(services, m_controller),
          m_fileWatcher(services, *look.viewportModel()), m_fileImporter(services, look, m_controller, roomFiles) {}

    ProjectController* controller() { return &m_controller; }
    AutosaveController* autosave() { return &m_autosave; }
    FileChooser* fileChooser() { return &m_fileChooser; }
    FileImporter* fileImporter() { return &m_fileImporter; }

private:
    ProjectController m_controller;
    AutosaveController m_autosave;
    LinkedFileWatcher m_fileWatcher;
    FileChooser m_fileChooser{m_controller};
    FileImporter m_fileImporter;
};

} // namespace cel
