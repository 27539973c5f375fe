#pragma once

#include "core/sprite/IncrementalBake.h"
#include "core/sprite/LookupShades.h"
#include "ui/common/SpriteJobs.h"

namespace cel {

/// Selects and edits the open sprite: a 2D character whose frames take their colours from a small texture, the skin.
/// Frames are drawn in the unique colours of the map, and are baked incrementally into skin coordinates.
class SpriteEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool empty READ empty NOTIFY changed)
    Q_PROPERTY(bool hasMap READ hasMap NOTIFY changed)
    /// True if the animation has guide frames, which are displayed under the source frames.
    Q_PROPERTY(bool hasGuide READ hasGuide NOTIFY changed)
    Q_PROPERTY(QSize skinSize READ skinSize NOTIFY changed)
    Q_PROPERTY(QSize frameSize READ frameSize NOTIFY changed)
    Q_PROPERTY(int frameCount READ frameCount NOTIFY changed)
    /// Describes the texel under the pointer; empty if there is none.
    Q_PROPERTY(QString hoverText READ hoverText NOTIFY hoveredTexelChanged)
    Q_PROPERTY(bool showsGrid MEMBER showsGrid NOTIFY changed)
    /// If true, texels that no frame uses are hatched.
    Q_PROPERTY(bool showsUnused MEMBER showsUnused NOTIFY changed)
    Q_PROPERTY(bool showsOnionSkin MEMBER showsOnionSkin NOTIFY changed)
    Q_PROPERTY(bool showsGuide MEMBER showsGuide NOTIFY changed)

public:
    /// Indices of the selected items, each clamped to its list.
    struct SelectionIndices {
        int sprite = 0;
        int skin = 0;
        int layer = -1; ///< -1 selects the skin itself.
        int animation = 0;
        int frame = 0;
        bool operator==(const SelectionIndices&) const = default;
    };

    /// Called after editAsync() has committed its change.
    using CompletionCallback = std::function<void(const Sprite& before, const Sprite& after)>;

    SpriteEditor(DocumentStore& store, JobQueue& jobQueue, NotificationModel& notifications);

    [[nodiscard]] bool empty() const { return m_store.document().sprites.empty(); }
    /// The open sprite; a blank one if there is no sprite.
    [[nodiscard]] const Sprite& sprite() const { return m_sprite; }
    [[nodiscard]] const Animation& animation() const { return m_sprite.animations[m_selection.animation]; }
    [[nodiscard]] const IncrementalBake& bake() const { return m_bake; }
    /// The selected skin, composited with the visible layers.
    [[nodiscard]] const Raster& compositedSkin() const { return m_compositedSkin; }
    /// compositedSkin() in each of the sprite's shades.
    [[nodiscard]] const Raster& shadeVariants() const { return m_shadeVariants; }
    [[nodiscard]] bool hasMap() const { return !m_sprite.map.pixels.isBlank(); }
    [[nodiscard]] bool hasGuide() const;
    [[nodiscard]] QSize skinSize() const { return m_sprite.skinSize(); }
    [[nodiscard]] QSize frameSize() const { return m_sprite.frameSize(); }
    [[nodiscard]] int frameCount() const { return m_sprite.frameCount(); }

    [[nodiscard]] const SelectionIndices& selection() const { return m_selection; }
    /// Sets the selection's `member` to `index`, clamped to the valid range.
    void select(int SelectionIndices::* member, int index);
    [[nodiscard]] std::optional<QPoint> hoveredTexel() const { return m_hoveredTexel; }
    [[nodiscard]] QString hoverText() const;
    void setHoveredTexel(std::optional<QPoint> hoveredTexel);

    /// Returns the open sprite within `document`, or null if there is no sprite.
    [[nodiscard]] Sprite* findSprite(Document& document) const {
        return empty() ? nullptr : &document.sprites[m_selection.sprite];
    }
    /// Applies `change` to the open sprite as the undo step `label`. Shows an exception as an error notification.
    /// Returns true on success.
    bool edit(const QString& label, const std::function<void(Sprite&)>& change) const;
    /// Like edit(), for a `change` that touches every frame and may run on a worker thread. If the sprite is edited
    /// meanwhile, `change` runs again on the new version, so that no edit is lost.
    void editAsync(const QString& label, const std::function<void(Sprite&)>& change,
                   const CompletionCallback& onFinished = {}) const;
    /// Runs the read-only `task` on the sprite, as a job if the sprite is large, and passes the result to `onFinished`.
    template <class Task, class Callback>
    void runTask(const QString& label, const Task& task, const Callback& onFinished) const {
        runSpriteTask(m_sprite, m_jobQueue, m_notifications, label, task, onFinished);
    }

    Q_INVOKABLE void addSample();
    Q_INVOKABLE void generateMap() const;
    Q_INVOKABLE void extendMap() const;
    /// `mode` is a ResizeMode value.
    Q_INVOKABLE void resizeSkins(QSize size, int mode) const;
    Q_INVOKABLE void resizeFrames(QSize size) const;

    bool showsGrid = false;
    bool showsUnused = true;
    bool showsOnionSkin = false;
    bool showsGuide = true;

signals:
    void changed();
    /// Emitted when a lookup frame has changed, before changed().
    void bakeUpdated();
    /// Emitted when another sprite, skin, layer, animation or frame is selected.
    void selectionChanged();
    void hoveredTexelChanged();

private:
    void syncWithDocument(SelectionIndices requested);
    void bakeNextBatch();
    void editAsync(const Sprite& sprite, const QString& label, const std::function<void(Sprite&)>& change,
                   const CompletionCallback& onFinished) const;

    DocumentStore& m_store;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
    Sprite m_sprite = Sprite::makeBlank({});
    SelectionIndices m_selection;
    IncrementalBake m_bake;
    QTimer m_batchTimer; ///< Schedules the next batch of a large sprite's bake.
    Raster m_compositedSkin;
    Raster m_shadeVariants;
    LookupShades m_shades{Json()};
    std::optional<QPoint> m_hoveredTexel;
};

} // namespace cel
