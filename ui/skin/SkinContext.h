#pragma once

#include "ui/common/ItemListModel.h"
#include "ui/skin/SpriteFileController.h"
#include "ui/skin/SpritePanes.h"

namespace cel {

/// Owns the models of the Skin workspace.
class SkinContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::SpriteEditor* editor READ editor CONSTANT)
    Q_PROPERTY(cel::ItemListModel* sprites READ sprites CONSTANT)
    Q_PROPERTY(cel::ItemListModel* skins READ skins CONSTANT)
    Q_PROPERTY(cel::ItemListModel* layers READ layers CONSTANT)
    Q_PROPERTY(cel::ItemListModel* animations READ animations CONSTANT)
    Q_PROPERTY(cel::SpriteTimeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(cel::BakeErrorModel* bakeErrors READ bakeErrors CONSTANT)
    Q_PROPERTY(cel::MudController* mudController READ mudController CONSTANT)
    Q_PROPERTY(cel::SpriteFileController* files READ files CONSTANT)
    Q_PROPERTY(cel::PaintPane* skinPane READ skinPane CONSTANT)
    Q_PROPERTY(cel::ResultPane* resultPane READ resultPane CONSTANT)
    Q_PROPERTY(cel::PaintPane* mapPane READ mapPane CONSTANT)
    Q_PROPERTY(cel::PaintPane* framePane READ framePane CONSTANT)

public:
    SkinContext(DocumentStore& store, PaintController& paintController, JobQueue& jobQueue, ExportWriter& exportWriter,
                NotificationModel& notifications);

    SpriteEditor* editor() { return &m_editor; }
    ItemListModel* sprites() { return &m_sprites; }
    ItemListModel* skins() { return &m_skins; }
    ItemListModel* layers() { return &m_layers; }
    ItemListModel* animations() { return &m_animations; }
    SpriteTimeline* timeline() { return &m_timeline; }
    BakeErrorModel* bakeErrors() { return &m_bakeErrors; }
    MudController* mudController() { return &m_mudController; }
    SpriteFileController* files() { return &m_files; }
    PaintPane* skinPane() { return &m_skinPane; }
    ResultPane* resultPane() { return &m_resultPane; }
    PaintPane* mapPane() { return &m_mapPane; }
    PaintPane* framePane() { return &m_framePane; }

    Q_INVOKABLE void fitAllPanes();

private:
    SpriteEditor m_editor;
    DocumentListModel<Sprite> m_sprites;
    DocumentListModel<SkinImage> m_skins;
    DocumentListModel<SkinImage> m_layers;
    DocumentListModel<Animation> m_animations;
    SpriteTimeline m_timeline{m_editor};
    BakeErrorModel m_bakeErrors{m_editor};
    MudController m_mudController;
    SpriteFileController m_files;
    SkinPane m_skinPane;
    ResultPane m_resultPane;
    MapPane m_mapPane;
    FramePane m_framePane;
    /// Skin size and frame size that the panes were last fitted to.
    std::pair<QSize, QSize> m_sizes;
};

} // namespace cel
