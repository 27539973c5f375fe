#include "ui/skin/SkinContext.h"

#include "core/base/Limits.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "ui/common/ValueConversion.h"

namespace cel {

namespace {

using SelectionIndices = SpriteEditor::SelectionIndices;

ItemListRow makeSkinImageRow(const SkinImage& image) {
    return {.name = image.name, .linkedFile = image.raster.source.file, .itemVisible = image.visible};
}

void unlinkImage(SkinImage& image) {
    image.raster.unlink();
}

ItemListRow makeAnimationRow(const Animation& animation) {
    const size_t frameCount = animation.frames.size();
    return {animation.name,
            frameCount == 1 ? ItemListModel::tr("1 frame") : ItemListModel::tr("%1 frames").arg(frameCount),
            animation.frames[0].raster.source.file};
}

void unlinkAnimation(Animation& animation) {
    animation.tag.reset();
    for (SourceFrame& frame : animation.frames) {
        frame.raster.unlink();
        frame.guide.unlink();
    }
}

/// Replaces `oldName` with `newName` wherever a room actor that uses `sprite` names an animation.
void renameAnimationInActors(Document& document, const Sprite& sprite, const QString& oldName, const QString& newName) {
    const auto rename = [&](QString& name) { name = name == oldName ? newName : name; };
    for (Room& room : document.rooms) {
        for (Actor& actor : room.actors) {
            if (actor.sprite.id != sprite.id.value())
                continue;
            rename(actor.idleAnimation);
            rename(actor.walkAnimation);
            for (ActorPart& part : actor.parts)
                rename(part.animation);
        }
    }
}

} // namespace

SkinContext::SkinContext(DocumentStore& store, PaintController& paintController, JobQueue& jobQueue,
                         ExportWriter& exportWriter, NotificationModel& notifications)
    : m_editor(store, jobQueue, notifications),
      m_sprites(
          store, m_editor, &SelectionIndices::sprite,
          {tr("sprite"), 0, [](Document& document) { return &document.sprites; },
           [](const Sprite& sprite) { return ItemListRow{.name = sprite.name, .linkedFile = sprite.map.source.file}; },
           [] { return Sprite::makeBlank(tr("Sprite")); }, [](Sprite& sprite) { sprite.map.unlink(); }}),
      m_skins(store, m_editor, &SelectionIndices::skin,
              {tr("skin"), 1, makeListAccessor(m_editor, &SpriteEditor::findSprite, &Sprite::skins), makeSkinImageRow,
               [this] { return SkinImage{tr("Skin"), {Raster(m_editor.skinSize())}}; }, unlinkImage}),
      m_layers(store, m_editor, &SelectionIndices::layer,
               {tr("layer"), 0, makeListAccessor(m_editor, &SpriteEditor::findSprite, &Sprite::layers),
                makeSkinImageRow, [this] { return SkinImage{tr("Layer"), {Raster(m_editor.skinSize())}}; },
                unlinkImage}),
      m_animations(store, m_editor, &SelectionIndices::animation,
                   {tr("animation"), 1, makeListAccessor(m_editor, &SpriteEditor::findSprite, &Sprite::animations),
                    makeAnimationRow,
                    [this] { return Animation{tr("animation"), {{.raster = {Raster(m_editor.frameSize())}}}}; },
                    unlinkAnimation,
                    [this](Document& document, const QString& oldName, const QString& newName) {
                        renameAnimationInActors(document, m_editor.sprite(), oldName, newName);
                    },
                    limits::frames,
                    [this, &notifications](const Animation& added) {
                        return notifications.runReportingErrors([&] {
                            checkFrameLimits(m_editor.frameCount() + std::ssize(added.frames), m_editor.frameSize());
                        });
                    }}),
      m_mudController(store, m_editor), m_files(store, m_editor, jobQueue, exportWriter, notifications),
      m_skinPane(paintController, m_editor), m_resultPane(paintController, m_editor, m_timeline, m_mudController),
      m_mapPane(paintController, m_editor, m_bakeErrors), m_framePane(paintController, m_editor, m_bakeErrors) {
    // A selection change ends the stroke, which must not continue on another image.
    connect(&m_editor, &SpriteEditor::selectionChanged, &paintController, &PaintController::release);
    connect(&m_editor, &SpriteEditor::changed, this, [this, &paintController] {
        if (paintController.mapColor().alpha() > 0 &&
            !m_editor.bake().mapIndex().findTexel(toRgb(paintController.mapColor())))
            paintController.clearMapColor();
        if (const std::pair sizes(m_editor.skinSize(), m_editor.frameSize()); std::exchange(m_sizes, sizes) != sizes) {
            paintController.selection()->clear();
            fitAllPanes();
        }
    });
}

void SkinContext::fitAllPanes() {
    for (PaintPane* pane : std::array<PaintPane*, 4>{&m_skinPane, &m_resultPane, &m_mapPane, &m_framePane})
        pane->fitToView();
}

} // namespace cel
