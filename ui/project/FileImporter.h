#pragma once

#include "ui/project/ProjectController.h"
#include "ui/room/RoomFileController.h"

namespace cel {

/// Imports files into the open document, each as one undo step.
class FileImporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Name filter patterns for file dialogs, such as "*.glb *.gltf".
    Q_PROPERTY(QString modelPatterns READ modelPatterns CONSTANT)
    Q_PROPERTY(QString palettePatterns READ palettePatterns CONSTANT)

public:
    FileImporter(Services& services, LookContext& look, ProjectController& projectController,
                 RoomFileController& roomFiles)
        : m_services(services), m_look(look), m_projectController(projectController), m_roomFiles(roomFiles) {}

    [[nodiscard]] static QString modelPatterns();
    [[nodiscard]] static QString palettePatterns();

    /// Imports each of `urls` according to its file type. Models replace the object of a single-model scene, unless
    /// `addToScene` is true.
    Q_INVOKABLE void importFiles(const QList<QUrl>& urls, bool addToScene);
    /// Imports `file` like importFiles(), but opens a model as a new project.
    Q_INVOKABLE void open(const QUrl& file);

private:
    void importFile(const QString& path);
    void importModels(const QStringList& paths, bool addToScene);
    /// Adds the `models` that were loaded from `paths` as one undo step, and selects and frames them. Unless
    /// `addToScene` is true, they replace the scene's objects.
    void addModels(const QStringList& paths, const std::vector<OpenedDocument>& models, bool addToScene);

    Services& m_services;
    LookContext& m_look;
    ProjectController& m_projectController;
    RoomFileController& m_roomFiles;
};

} // namespace cel
