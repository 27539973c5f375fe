#pragma once

#include "ui/look/inspector/BandEditor.h"
#include "ui/look/inspector/EffectModel.h"
#include "ui/look/inspector/LookListModel.h"
#include "ui/look/inspector/ObjectEditor.h"
#include "ui/look/inspector/StateEditor.h"
#include "ui/look/inspector/StatePlayer.h"
#include "ui/look/palette/PaletteEditor.h"
#include "ui/look/palette/PaletteIo.h"
#include "ui/look/palette/RampEditor.h"
#include "ui/look/tools/EdgeThresholdModel.h"
#include "ui/look/tools/Eyedropper.h"
#include "ui/look/tools/PixelProbeTool.h"
#include "ui/look/tools/ViewportToolController.h"
#include "ui/look/viewport/LookComparison.h"
#include "ui/look/viewport/PlayModeController.h"
#include "ui/paint/PaintController.h"
#include "ui/services/Services.h"

namespace cel {

/// Owns the models of the Look workspace, which edits a look: a named set of rendering parameters.
class LookContext : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::SceneTree* tree READ tree CONSTANT)
    Q_PROPERTY(cel::ClipPlayback* playback READ playback CONSTANT)
    Q_PROPERTY(cel::ViewportModel* viewportModel READ viewportModel CONSTANT)
    Q_PROPERTY(cel::ReadbackQueue* readbackQueue READ readbackQueue CONSTANT)
    Q_PROPERTY(cel::InspectorScope* scope READ scope CONSTANT)
    Q_PROPERTY(cel::StatePlayer* statePlayer READ statePlayer CONSTANT)
    Q_PROPERTY(cel::PlayModeController* playMode READ playMode CONSTANT)
    Q_PROPERTY(cel::PaletteIo* paletteIo READ paletteIo CONSTANT)
    Q_PROPERTY(cel::DisplayZoom* displayZoom READ displayZoom CONSTANT)
    Q_PROPERTY(cel::LookComparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(cel::StateEditor* stateEditor READ stateEditor CONSTANT)
    Q_PROPERTY(cel::LookListModel* builtInLooks READ builtInLooks CONSTANT)
    Q_PROPERTY(cel::LookListModel* projectLooks READ projectLooks CONSTANT)
    Q_PROPERTY(cel::BandEditor* bandEditor READ bandEditor CONSTANT)
    Q_PROPERTY(cel::PaletteEditor* paletteEditor READ paletteEditor CONSTANT)
    Q_PROPERTY(cel::RampEditor* ramps READ ramps CONSTANT)
    Q_PROPERTY(cel::ObjectEditor* objectEditor READ objectEditor CONSTANT)
    Q_PROPERTY(cel::Eyedropper* eyedropper READ eyedropper CONSTANT)
    Q_PROPERTY(cel::EdgeThresholdModel* edgeThresholds READ edgeThresholds CONSTANT)
    Q_PROPERTY(cel::PixelProbeTool* probe READ probe CONSTANT)
    Q_PROPERTY(cel::ViewportToolController* toolController READ toolController CONSTANT)
    Q_PROPERTY(QQmlListProperty<cel::EffectModel> effectModels READ effectModels CONSTANT)

public:
    LookContext(Services& services, PaintController& paintController);

    SceneTree* tree() { return &m_tree; }
    ClipPlayback* playback() { return &m_playback; }
    ViewportModel* viewportModel() { return &m_viewportModel; }
    ReadbackQueue* readbackQueue() { return &m_readbackQueue; }
    InspectorScope* scope() { return &m_scope; }
    StatePlayer* statePlayer() { return &m_statePlayer; }
    PlayModeController* playMode() { return &m_playMode; }
    PaletteIo* paletteIo() { return &m_paletteIo; }
    DisplayZoom* displayZoom() { return &m_displayZoom; }
    LookComparison* comparison() { return &m_comparison; }
    StateEditor* stateEditor() { return &m_stateEditor; }
    LookListModel* builtInLooks() { return &m_builtInLooks; }
    LookListModel* projectLooks() { return &m_projectLooks; }
    BandEditor* bandEditor() { return &m_bandEditor; }
    PaletteEditor* paletteEditor() { return &m_paletteEditor; }
    RampEditor* ramps() { return &m_ramps; }
    ObjectEditor* objectEditor() { return &m_objectEditor; }
    Eyedropper* eyedropper() { return m_toolController.findTool<Eyedropper>(); }
    EdgeThresholdModel* edgeThresholds() { return &m_edgeThresholds; }
    PixelProbeTool* probe() { return m_toolController.findTool<PixelProbeTool>(); }
    ViewportToolController* toolController() { return &m_toolController; }
    QQmlListProperty<EffectModel> effectModels() { return {this, &m_effectModels}; }

private:
    Services& m_services;
    DocumentStore& m_store = m_services.store;
    PaintController& m_paintController;
    SceneTree m_tree{m_store};
    ClipPlayback m_playback{m_store, m_tree};
    ViewportModel m_viewportModel{m_store, m_playback};
    ReadbackQueue m_readbackQueue;
    InspectorScope m_scope{m_store, m_tree, m_viewportModel};
    StatePlayer m_statePlayer{m_store, m_scope, m_viewportModel, m_readbackQueue};
    PlayModeController m_playMode{m_store, m_tree, m_viewportModel};
    PaletteIo m_paletteIo{m_services, m_scope, m_viewportModel, m_readbackQueue};
    DisplayZoom m_displayZoom{m_store, m_viewportModel};
    LookComparison m_comparison{m_store, m_viewportModel};
    StateEditor m_stateEditor{m_store, m_scope, m_services.notifications};
    LookListModel m_builtInLooks{LookListModel::Source::BuiltIn, m_store, m_viewportModel, m_services.asyncRenderer};
    LookListModel m_projectLooks{LookListModel::Source::Project, m_store, m_viewportModel, m_services.asyncRenderer};
    BandEditor m_bandEditor{m_scope};
    PaletteEditor m_paletteEditor{m_scope, m_services.notifications};
    RampEditor m_ramps{m_store, m_scope, m_paletteEditor, m_readbackQueue, m_viewportModel};
    ObjectEditor m_objectEditor{m_store, m_tree, m_viewportModel, m_services.jobQueue, m_services.notifications};
    EdgeThresholdModel m_edgeThresholds{m_services, m_scope, m_viewportModel, m_readbackQueue};
    ViewportToolController m_toolController{{m_store, m_services.notifications, m_tree, m_playback, m_viewportModel,
                                             m_readbackQueue, m_displayZoom, m_scope, m_paletteEditor, m_edgeThresholds,
                                             m_paintController}};
    QList<EffectModel*> m_effectModels;
};

} // namespace cel
