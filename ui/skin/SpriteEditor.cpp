#include "ui/skin/SpriteEditor.h"

#include "core/base/NameGeneration.h"
#include "core/io/sheet/SpriteImport.h"
#include "core/sprite/SpriteEdits.h"
#include "ui/common/ItemListModel.h"
#include "ui/services/AsyncDestroy.h"
#include "ui/services/Workspaces.h"

#include <QScopedValueRollback>

namespace cel {

SpriteEditor::SpriteEditor(DocumentStore& store, JobQueue& jobQueue, NotificationModel& notifications)
    : m_store(store), m_jobQueue(jobQueue), m_notifications(notifications) {
    connect(&store, &DocumentStore::documentReplaced, this, [this] {
        // Comparing a large sprite with its reloaded copy is slower than baking from scratch.
        destroyAsync(std::exchange(m_sprite, {}));
        destroyAsync(std::exchange(m_bake, {}));
        syncWithDocument({});
    });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.sprites)
            syncWithDocument(m_selection);
    });
    m_batchTimer.setSingleShot(true);
    m_batchTimer.callOnTimeout(this, [this] {
        bakeNextBatch();
        emit changed();
    });
    m_bake.update(m_sprite);
    m_shadeVariants = m_compositedSkin = m_sprite.compositeSkin(0);
}

void SpriteEditor::syncWithDocument(SelectionIndices requested) {
    clampIndex(requested.sprite, m_store.document().sprites);
    static const Sprite blankSprite = Sprite::makeBlank({});
    const Sprite& next = empty() ? blankSprite : m_store.document().sprites[requested.sprite];
    clampIndex(requested.skin, next.skins);
    clampIndex(requested.layer, next.layers, -1);
    clampIndex(requested.animation, next.animations);
    clampIndex(requested.frame, next.animations[requested.animation].frames);
    if (requested == m_selection && next == m_sprite)
        return;
    const bool skinChanged =
        requested.skin != m_selection.skin || next.skins != m_sprite.skins || next.layers != m_sprite.layers;
    const bool selectionDiffers = std::exchange(m_selection, requested) != requested;
    const bool shadingChanged = next.shading != m_sprite.shading;
    m_sprite = next;
    if (shadingChanged)
        m_shades = LookupShades(m_sprite.shading);
    if (skinChanged || shadingChanged) {
        m_compositedSkin = m_sprite.compositeSkin(m_selection.skin);
        m_shadeVariants = m_sprite.shading.is_null() ? m_compositedSkin : m_shades.makeVariantAtlas(m_compositedSkin);
    }
    bakeNextBatch();
    if (selectionDiffers)
        emit selectionChanged();
    emit changed();
}

void SpriteEditor::bakeNextBatch() {
    if (m_bake.update(m_sprite, m_selection.animation, maxSynchronousPixelCount))
        emit bakeUpdated();
    if (m_bake.hasPendingFrames())
        m_batchTimer.start();
}

void SpriteEditor::select(int SelectionIndices::* member, int index) {
    SelectionIndices requested = member == &SelectionIndices::sprite ? SelectionIndices() : m_selection;
    requested.*member = index;
    if (member == &SelectionIndices::skin) // Selecting a skin makes the skin itself the paint target.
        requested.layer = -1;
    syncWithDocument(requested);
}

void SpriteEditor::setHoveredTexel(std::optional<QPoint> hoveredTexel) {
    if (std::exchange(m_hoveredTexel, hoveredTexel) != hoveredTexel)
        emit hoveredTexelChanged();
}

bool SpriteEditor::hasGuide() const {
    return std::ranges::any_of(animation().frames,
                               [](const SourceFrame& frame) { return !frame.guide.pixels.size().isEmpty(); });
}

QString SpriteEditor::hoverText() const {
    if (!m_hoveredTexel || !m_compositedSkin.rect().contains(*m_hoveredTexel))
        return {};
    const QString text = tr("Texel %1, %2").arg(m_hoveredTexel->x()).arg(m_hoveredTexel->y());
    return m_bake.isTexelUsed(*m_hoveredTexel) ? text : tr("%1, which no frame uses").arg(text);
}

bool SpriteEditor::edit(const QString& label, const std::function<void(Sprite&)>& change) const {
    return !empty() && m_notifications.runReportingErrors(
                           [&] { m_store.edit(label, [&](Document& document) { change(*findSprite(document)); }); });
}

void SpriteEditor::editAsync(const QString& label, const std::function<void(Sprite&)>& change,
                             const CompletionCallback& onFinished) const {
    if (!empty())
        editAsync(m_sprite, label, change, onFinished);
}

void SpriteEditor::editAsync(const Sprite& sprite, const QString& label, const std::function<void(Sprite&)>& change,
                             const CompletionCallback& onFinished) const {
    const auto task = [change](const Sprite& before) {
        auto beforeAndAfter = std::make_shared<std::pair<Sprite, Sprite>>(before, before);
        change(beforeAndAfter->second);
        return beforeAndAfter;
    };
    const auto commit = [=, this, initialRedoText = m_store.redoText()](const auto& beforeAndAfter) {
        const auto& [before, after] = *beforeAndAfter;
        const std::vector<Sprite>& sprites = m_store.document().sprites;
        const auto current = std::ranges::find(sprites, before.name, &Sprite::name);
        if (current == sprites.end())
            throw Error(tr("%1 was renamed or removed meanwhile, and is not changed").arg(before.name),
                        tr("Run the command again: %1").arg(label));
        if (!m_store.redoText().isEmpty() && (m_store.redoText() != initialRedoText || *current != before))
            return m_notifications.showStatusMessage(tr("Cancelled by Undo: %1").arg(label));
        if (*current != before)
            return editAsync(*current, label, change, onFinished);
        const QScopedValueRollback<int> workspaceOverride(m_store.workspace, workspaces::skins);
        m_store.edit(label, [&](Document& document) { document.sprites[current - sprites.begin()] = after; });
        if (onFinished)
            onFinished(before, after);
    };
    runSpriteTask(sprite, m_jobQueue, m_notifications, label, task, commit);
}

void SpriteEditor::addSample() {
    m_store.edit(tr("Add the sample sprite"), [](Document& document) {
        Sprite sample = loadSampleSprite();
        sample.name = makeUniqueName(document.sprites, sample.name);
        document.sprites.push_back(std::move(sample));
    });
    select(&SelectionIndices::sprite, INT_MAX);
}

void SpriteEditor::generateMap() const {
    editAsync(tr("Generate the map"), regenerateMap, [this](const Sprite& before, const Sprite& after) {
        if (after.getLinkedFiles().size() < before.getLinkedFiles().size())
            m_notifications.showWarnings(
                {{tr("the map and the frames have new colours, so they are unlinked from their files"),
                  tr("Undo, and press Extend, to keep them linked")}});
    });
}

void SpriteEditor::extendMap() const {
    const Raster before = m_sprite.map.pixels;
    if (edit(tr("Extend the map"), cel::extendMap) && m_sprite.map.pixels == before)
        m_notifications.showStatusMessage(tr("The map has every texel of the skins already"));
}

void SpriteEditor::resizeSkins(QSize size, int mode) const {
    editAsync(tr("Resize the skins"),
              [=](Sprite& edited) { cel::resizeSkins(edited, size.expandedTo({1, 1}), ResizeMode(mode)); });
}

void SpriteEditor::resizeFrames(QSize size) const {
    editAsync(tr("Resize the frames"), [=](Sprite& edited) { cel::resizeFrames(edited, size.expandedTo({1, 1})); });
}

} // namespace cel
