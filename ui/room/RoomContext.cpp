#include "ui/room/RoomContext.h"

#include "core/base/Limits.h"
#include "ui/room/RoomForms.h"

namespace cel {

using SelectionIndices = RoomEditor::SelectionIndices;

RoomContext::RoomContext(DocumentStore& store, PaintController& paintController, AsyncRenderer& asyncRenderer,
                         JobQueue& jobQueue, ExportWriter& exportWriter, NotificationModel& notifications)
    : m_editor(store, jobQueue, notifications),
      m_rooms(store, m_editor, &SelectionIndices::room,
              {.noun = tr("room"),
               .getItems = [](Document& document) { return &document.rooms; },
               .makeRow =
                   [](const Room& room) {
                       return ItemListRow{.name = room.name, .linkedFile = room.background.source.file};
                   },
               .unlinkItem = [](Room& room) { room.background.unlink(); }}),
      m_regions(store, m_editor, &SelectionIndices::region,
                {.noun = tr("region"),
                 .getItems = makeListAccessor(m_editor, &RoomEditor::findRoom, &Room::regions),
                 .makeRow =
                     [this](const Region& region) {
                         return ItemListRow{region.name, formatRegionDepths(region, m_editor.maps()),
                                            region.raster.source.file};
                     },
                 .createItem = [this] { return m_editor.room().makeEmptyRegion(tr("Region")); },
                 .unlinkItem = [](Region& region) { region.raster.unlink(); },
                 .maxCount = limits::regions}),
      m_actors(store, m_editor, &SelectionIndices::actor,
               {.noun = tr("actor"),
                .getItems = makeListAccessor(m_editor, &RoomEditor::findRoom, &Room::actors),
                .makeRow =
                    [](const Actor& actor) {
                        return ItemListRow{actor.name, actor.depth ? QString::number(*actor.depth) : tr("on the floor"),
                                           actor.source.file};
                    },
                .unlinkItem = [](Actor& actor) { actor.source = {}; },
                .maxCount = limits::actors}),
      m_parts(store, m_editor, &SelectionIndices::part,
              {.noun = tr("part"),
               .getItems =
                   [this](Document& document) {
                       return m_editor.actor() ? &m_editor.findRoom(document)->actors[m_editor.selection().actor].parts
                                               : nullptr;
                   },
               .makeRow =
                   [](const ActorPart& part) {
                       return ItemListRow{part.name, tr("%1, frame %2: %3")
                                                         .arg(part.animation, QString::number(part.frame + 1),
                                                              QString::asprintf("%+d", part.depthOffset))};
                   }}),
      m_toolController(m_editor, m_actorPlayback, paintController), m_preview(m_editor, m_actorPlayback, asyncRenderer),
      m_pane(paintController, m_editor, m_actorPlayback, m_toolController, m_preview),
      m_files(m_editor, jobQueue, exportWriter), m_forms(createRoomForms(m_editor, m_pane, m_preview, this)) {}

void RoomContext::removeSelected() {
    (!m_editor.actorFocused() ? regions() : m_editor.selection().part >= 0 ? parts() : actors())->removeItem();
}

} // namespace cel
