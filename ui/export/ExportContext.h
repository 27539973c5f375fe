#pragma once

#include "ui/export/GameExporter.h"
#include "ui/export/SheetSettingsEditor.h"
#include "ui/export/ViewportExporter.h"
#include "ui/look/LookContext.h"

namespace cel {

/// Owns the controllers that bake and export the scene.
class ExportContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::ViewportExporter* viewportExporter READ viewportExporter CONSTANT)
    Q_PROPERTY(cel::GameExporter* gameExporter READ gameExporter CONSTANT)
    Q_PROPERTY(cel::BakeController* bakeController READ bakeController CONSTANT)
    Q_PROPERTY(cel::SheetSettingsEditor* sheetEditor READ sheetEditor CONSTANT)
    /// The baked sprite that the Look workspace shows over its viewport.
    Q_PROPERTY(cel::SheetPreview* spritePreview READ spritePreview CONSTANT)

public:
    ExportContext(Services& services, LookContext& look, SpriteEditor& spriteEditor, RoomEditor& roomEditor)
        : m_viewportExporter(services, *look.viewportModel()), m_gameExporter(services, *look.viewportModel()),
          m_bakeController(services, *look.tree(), *look.viewportModel(), spriteEditor, roomEditor),
          m_sheetEditor(m_bakeController, services.asyncRenderer),
          m_spritePreview(m_bakeController, services.asyncRenderer) {
        connect(&m_bakeController, &BakeController::rebakeFinished, &m_gameExporter, &GameExporter::repeatExport);
    }

    ViewportExporter* viewportExporter() { return &m_viewportExporter; }
    GameExporter* gameExporter() { return &m_gameExporter; }
    BakeController* bakeController() { return &m_bakeController; }
    SheetSettingsEditor* sheetEditor() { return &m_sheetEditor; }
    SheetPreview* spritePreview() { return &m_spritePreview; }

private:
    ViewportExporter m_viewportExporter;
    GameExporter m_gameExporter;
    BakeController m_bakeController;
    SheetSettingsEditor m_sheetEditor;
    SheetPreview m_spritePreview;
};

} // namespace cel
