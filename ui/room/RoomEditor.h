#pragma once

#include "core/room/RoomMaps.h"
#include "ui/services/JobQueue.h"

namespace cel {

/// Selects and edits the open room: a 2D background with depth regions, behind which actors (animated characters) can
/// walk. Caches the room's depth, scale and walkable maps. Does not update while the Room workspace is hidden.
class RoomEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool empty READ empty NOTIFY changed)
    /// True if an actor was selected more recently than a region, so that the inspector shows the actor.
    Q_PROPERTY(bool actorFocused READ actorFocused NOTIFY changed)
    /// Summary of the floor's depths, for the region list.
    Q_PROPERTY(QString floorDetail READ floorDetail NOTIFY changed)
    /// Names of the project's sprites, which can be added as actors.
    Q_PROPERTY(QStringList spriteNames READ spriteNames NOTIFY changed)

public:
    /// Special values of SelectionIndices::region, which select the walkable area or the floor.
    static constexpr int walkableIndex = -1;
    static constexpr int floorIndex = -2;

    /// Indices of the selected items, each clamped to its list.
    struct SelectionIndices {
        int room = 0;
        int region = floorIndex;
        int actor = 0;
        /// -1 if no actor part is selected.
        int part = -1;
        bool operator==(const SelectionIndices&) const = default;
    };

    RoomEditor(DocumentStore& store, JobQueue& jobQueue, NotificationModel& notifications);

    void setActive(bool active);
    [[nodiscard]] bool active() const { return m_active; }
    [[nodiscard]] bool empty() const { return m_store.document().rooms.empty(); }
    /// The open room, with the skins applied to its actors; a 1x1 placeholder if there is no room.
    [[nodiscard]] const Room& room() const { return m_room; }
    [[nodiscard]] const RoomMaps& maps() const { return m_maps; }
    [[nodiscard]] QString floorDetail() const;
    [[nodiscard]] QStringList spriteNames() const;
    /// Returns the minimum and maximum of the floor's depths at its top and bottom rows, or the room's full range if
    /// they are equal.
    [[nodiscard]] glm::ivec2 getDepthRange() const;

    [[nodiscard]] const SelectionIndices& selection() const { return m_selection; }
    /// Sets the selection's `member` to `index`, clamped to the valid range.
    void select(int SelectionIndices::* member, int index);
    [[nodiscard]] bool actorFocused() const { return m_actorFocused && actor() != nullptr; }
    void setActorFocused(bool focused);
    /// The selected region or the walkable area; null if the floor is selected.
    [[nodiscard]] const Region* region() const { return findRegion(const_cast<Room&>(m_room)); }
    /// Returns the selected region within `room`, or null if the floor is selected.
    [[nodiscard]] Region* findRegion(Room& room) const;
    [[nodiscard]] const Actor* actor() const {
        return m_room.actors.empty() ? nullptr : &m_room.actors[m_selection.actor];
    }

    /// Returns the open room within `document`, or null if there is no room.
    [[nodiscard]] Room* findRoom(Document& document) const {
        return empty() ? nullptr : &document.rooms[m_selection.room];
    }
    /// Applies `change` to the open room as the undo step `label`. Shows an exception as an error notification. Returns
    /// true on success.
    bool edit(const QString& label, const std::function<void(Room&)>& change) const;
    void editRegion(const QString& label, const std::function<void(Region&)>& change) const;
    void editActor(const QString& label, const std::function<void(Actor&)>& change) const;

    /// Adds and selects a region if the floor is selected. Returns false if no region is selected afterwards.
    bool ensureRegion();
    void add(Room room, const QString& label);
    void add(const Actor& actor);
    Q_INVOKABLE void addSample();
    /// Adds the sample room's waiter as an actor.
    Q_INVOKABLE void addPlaceholderActor();
    /// Adds the project's sprite at `index` as an actor.
    Q_INVOKABLE void addSprite(int index);

    [[nodiscard]] DocumentStore& store() const { return m_store; }
    [[nodiscard]] NotificationModel& notifications() const { return m_notifications; }

signals:
    void changed();
    /// Emitted when another room is opened, before changed().
    void roomOpened();
    /// Emitted before changed().
    void selectionChanged();

private:
    void syncWithDocument(SelectionIndices requested, bool reopen = false);
    void updateActorFrames();
    void applySkinAsync(const Sprite& sprite, const QString& skin);

    DocumentStore& m_store;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
    bool m_active = false;
    bool m_reopen = true;
    Room m_room;
    RoomMaps m_maps;
    SelectionIndices m_selection;
    bool m_actorFocused = false;
    std::vector<Sprite> m_sprites; ///< The sprites that `m_skinnedActors` was built from.
    /// Cache by sprite and skin name. An entry without animations is pending.
    std::map<std::pair<QString, QString>, Actor> m_skinnedActors;
};

} // namespace cel
