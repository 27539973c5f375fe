#include "ui/room/RoomEditor.h"

#include "core/base/NameGeneration.h"
#include "core/io/project/RoomFields.h"
#include "core/io/room/RoomImport.h"
#include "ui/common/ItemListModel.h"
#include "ui/common/SpriteJobs.h"
#include "ui/services/Workspaces.h"

namespace cel {
namespace {

Room makePlaceholderRoom() {
    return Room::fromBackground({Raster(QSize(1, 1))}, {});
}

} // namespace

RoomEditor::RoomEditor(DocumentStore& store, JobQueue& jobQueue, NotificationModel& notifications)
    : m_store(store), m_jobQueue(jobQueue), m_notifications(notifications), m_room(makePlaceholderRoom()),
      m_maps(m_room) {
    connect(&store, &DocumentStore::documentReplaced, this, [this] {
        m_skinnedActors.clear();
        syncWithDocument({}, true);
    });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        // Actors show sprites, and the LookPreview shows the active look.
        if (changes.rooms || changes.sprites || changes.activeLook)
            syncWithDocument(m_selection);
    });
}

void RoomEditor::setActive(bool active) {
    m_active = active;
    // Removes the pending entries, because their jobs may have been cancelled.
    std::erase_if(m_skinnedActors, [](const auto& entry) { return entry.second.animations.empty(); });
    syncWithDocument(m_selection);
    if (!active)
        emit changed();
}

void RoomEditor::syncWithDocument(SelectionIndices requested, bool reopen) {
    m_reopen = m_reopen || reopen;
    if (!m_active) {
        m_selection = reopen ? SelectionIndices() : m_selection;
        m_room = makePlaceholderRoom(); // Avoids exposing a room that the document may no longer contain.
        return;
    }
    const std::vector<Room>& rooms = m_store.document().rooms;
    clampIndex(requested.room, rooms);
    m_room = empty() ? makePlaceholderRoom() : rooms[requested.room];
    if (requested.region >= 0 && m_room.regions.empty())
        requested.region = floorIndex;
    clampIndex(requested.region, m_room.regions, floorIndex);
    clampIndex(requested.actor, m_room.actors);
    clampIndex(requested.part, m_room.actors.empty() ? std::vector<ActorPart>() : m_room.actors[requested.actor].parts,
               -1);
    const SelectionIndices before = std::exchange(m_selection, requested);
    const QSize size = m_maps.image().size();
    updateActorFrames();
    m_maps.update(m_room);
    if (std::exchange(m_reopen, false) || before.room != requested.room || size != m_room.size())
        emit roomOpened();
    if (before != requested)
        emit selectionChanged();
    emit changed();
}

void RoomEditor::updateActorFrames() {
    const std::vector<Sprite>& sprites = m_store.document().sprites;
    if (m_sprites != sprites) {
        m_sprites = sprites;
        m_skinnedActors.clear();
    }
    for (Actor& actor : m_room.actors) {
        const Sprite* sprite = actor.sprite.find(sprites);
        if (!sprite)
            continue;
        const auto [skinnedActor, isNew] = m_skinnedActors.try_emplace({actor.sprite.name, actor.skin.name});
        if (isNew && isLargeSprite(*sprite))
            applySkinAsync(*sprite, actor.skin.name);
        else if (isNew)
            skinnedActor->second = createActor(*sprite, actor.skin.name);
        if (!skinnedActor->second.animations.empty())
            actor.updateFrames(skinnedActor->second);
    }
}

void RoomEditor::applySkinAsync(const Sprite& sprite, const QString& skin) {
    const auto spriteCopy = std::make_shared<const Sprite>(sprite);
    m_jobQueue.enqueue(
        tr("Applying the skin to %1").arg(sprite.name),
        [spriteCopy, skin](const CancellationCheck&) { return createActor(*spriteCopy, skin); },
        [this, spriteCopy, skin](const Actor& skinnedActor) {
            if (std::ranges::contains(m_sprites, *spriteCopy))
                m_skinnedActors[{spriteCopy->name, skin}] = skinnedActor;
            syncWithDocument(m_selection);
        });
}

QString RoomEditor::floorDetail() const {
    if (!m_room.floor.depthImage.size().isEmpty())
        return tr("image");
    return tr("ramp %1 – %2").arg(m_room.floor.farDepthReference.depth).arg(m_room.floor.nearDepthReference.depth);
}

QStringList RoomEditor::spriteNames() const {
    return m_store.document().sprites | std::views::transform(&Sprite::name) | std::ranges::to<QStringList>();
}

glm::ivec2 RoomEditor::getDepthRange() const {
    const int centerX = m_room.size().width() / 2;
    const auto [nearest, farthest] = std::minmax(
        {m_maps.floor().getDepthAt({centerX, 0}), m_maps.floor().getDepthAt({centerX, m_room.rect().bottom()})});
    return nearest < farthest ? glm::ivec2(nearest, farthest) : glm::ivec2(0, m_room.maxDepth());
}

void RoomEditor::select(int SelectionIndices::* member, int index) {
    SelectionIndices requested =
        member == &SelectionIndices::room && index != m_selection.room ? SelectionIndices() : m_selection;
    if (member == &SelectionIndices::actor)
        requested.part = -1;
    requested.*member = index;
    m_actorFocused = member == &SelectionIndices::actor || member == &SelectionIndices::part;
    syncWithDocument(requested);
}

void RoomEditor::setActorFocused(bool focused) {
    if (std::exchange(m_actorFocused, focused) != focused)
        emit changed();
}

Region* RoomEditor::findRegion(Room& room) const {
    if (m_selection.region == walkableIndex)
        return &room.walkable;
    const bool exists = m_selection.region >= 0 && m_selection.region < std::ssize(room.regions);
    return exists ? &room.regions[m_selection.region] : nullptr;
}

bool RoomEditor::edit(const QString& label, const std::function<void(Room&)>& change) const {
    const auto syncAndChange = [&](Document& document) {
        for (size_t i = 0; Actor& actor : findRoom(document)->actors)
            if (const Actor& displayed = m_room.actors[i++];
                actor.anchor != displayed.anchor || actor.animations != displayed.animations)
                actor.updateFrames(displayed);
        change(*findRoom(document));
    };
    return m_active && !empty() && m_notifications.runReportingErrors([&] { m_store.edit(label, syncAndChange); });
}

void RoomEditor::editRegion(const QString& label, const std::function<void(Region&)>& change) const {
    if (region())
        edit(label, [&](Room& room) { change(*findRegion(room)); });
}

void RoomEditor::editActor(const QString& label, const std::function<void(Actor&)>& change) const {
    if (actor())
        edit(label, [&](Room& room) { change(room.actors[m_selection.actor]); });
}

bool RoomEditor::ensureRegion() {
    if (!region() && edit(tr("Add region"), [](Room& room) { addRegion(room, room.makeEmptyRegion(tr("Region"))); }))
        select(&SelectionIndices::region, INT_MAX);
    return region() != nullptr;
}

void RoomEditor::add(Room room, const QString& label) {
    emit m_store.workspaceRequested(workspaces::rooms);
    room.name = makeUniqueName(m_store.document().rooms, room.name);
    m_store.edit(label, [&](Document& document) { document.rooms.push_back(room); });
    select(&SelectionIndices::room, INT_MAX);
}

void RoomEditor::add(const Actor& actor) {
    if (edit(tr("Add %1").arg(actor.name), [&](Room& room) { addActor(room, actor); }))
        select(&SelectionIndices::actor, INT_MAX);
}

void RoomEditor::addSample() {
    add(loadSampleRoom(), tr("Add the sample room"));
}

void RoomEditor::addPlaceholderActor() {
    Actor actor = createActor(SpriteInput::load(u":/samples/room/waiter.json"_s));
    actor.source = {};
    for (Animation& animation : actor.animations)
        for (SourceFrame& frame : animation.frames)
            frame.raster.unlink();
    add(actor);
}

void RoomEditor::addSprite(int index) {
    if (index < 0 || index >= std::ssize(m_sprites))
        return;
    const auto task = [](const Sprite& sprite) { return std::pair(sprite, createActor(sprite, {})); };
    runSpriteTask(m_sprites[index], m_jobQueue, m_notifications,
                  tr("Applying the skin to %1").arg(m_sprites[index].name), task,
                  [this, room = m_room.name](const std::pair<Sprite, Actor>& result) {
                      const auto& [sprite, actor] = result;
                      emit m_store.workspaceRequested(workspaces::rooms);
                      reselectItem(*this, &SelectionIndices::room, m_store.document().rooms, room);
                      if (std::ranges::contains(m_sprites, sprite))
                          m_skinnedActors[{actor.sprite.name, actor.skin.name}] = actor;
                      add(actor);
                  });
}

} // namespace cel
