#pragma once

#include "ui/common/FormModel.h"
#include "ui/common/ItemListModel.h"
#include "ui/room/RoomFileController.h"
#include "ui/room/RoomPane.h"

#include <QQmlListProperty>

namespace cel {

/// Owns the models of the Room workspace.
class RoomContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::RoomEditor* editor READ editor CONSTANT)
    Q_PROPERTY(cel::ItemListModel* rooms READ rooms CONSTANT)
    Q_PROPERTY(cel::ItemListModel* regions READ regions CONSTANT)
    Q_PROPERTY(cel::ItemListModel* actors READ actors CONSTANT)
    Q_PROPERTY(cel::ItemListModel* parts READ parts CONSTANT)
    Q_PROPERTY(cel::ActorPlayback* actorPlayback READ actorPlayback CONSTANT)
    Q_PROPERTY(cel::RoomToolController* toolController READ toolController CONSTANT)
    Q_PROPERTY(cel::RoomPane* pane READ pane CONSTANT)
    Q_PROPERTY(cel::RoomFileController* files READ files CONSTANT)
    Q_PROPERTY(QQmlListProperty<cel::FormModel> forms READ forms CONSTANT)

public:
    RoomContext(DocumentStore& store, PaintController& paintController, AsyncRenderer& asyncRenderer,
                JobQueue& jobQueue, ExportWriter& exportWriter, NotificationModel& notifications);

    RoomEditor* editor() { return &m_editor; }
    ItemListModel* rooms() { return &m_rooms; }
    ItemListModel* regions() { return &m_regions; }
    ItemListModel* actors() { return &m_actors; }
    ItemListModel* parts() { return &m_parts; }
    ActorPlayback* actorPlayback() { return &m_actorPlayback; }
    RoomToolController* toolController() { return &m_toolController; }
    RoomPane* pane() { return &m_pane; }
    RoomFileController* files() { return &m_files; }
    QQmlListProperty<FormModel> forms() { return {this, &m_forms}; }

    /// Removes the actor part, actor or region that the inspector shows.
    Q_INVOKABLE void removeSelected();

private:
    RoomEditor m_editor;
    ActorPlayback m_actorPlayback{m_editor};
    DocumentListModel<Room> m_rooms;
    DocumentListModel<Region> m_regions;
    DocumentListModel<Actor> m_actors;
    DocumentListModel<ActorPart> m_parts;
    RoomToolController m_toolController;
    LookPreview m_preview;
    RoomPane m_pane;
    RoomFileController m_files;
    QList<FormModel*> m_forms;
};

} // namespace cel
