#include "ui/room/RoomPane.h"

#include "ui/room/ActorTools.h"
#include "ui/room/DepthTools.h"
#include "ui/room/PerspectiveTools.h"

#include <QGuiApplication>

namespace cel {

RoomPane::RoomPane(PaintController& paintController, RoomEditor& editor, const ActorPlayback& actorPlayback,
                   RoomToolController& toolController, const LookPreview& preview)
    : PaintPane(paintController, toolController), m_editor(editor), m_actorPlayback(actorPlayback),
      m_toolController(toolController), m_preview(preview) {
    connect(&editor, &RoomEditor::roomOpened, this, &PaintPane::fitToView);
    connect(&editor, &RoomEditor::changed, this, &PaintPane::changed);
    connect(&editor, &RoomEditor::changed, this, &RoomPane::hoverTextChanged);
    connect(&actorPlayback, &ActorPlayback::billboardsChanged, this, &PaintPane::changed);
    connect(&actorPlayback, &ActorPlayback::changed, this, &Tool::polylinesChanged);
    connect(&toolController, &ToolController::toolChanged, this, &PaintPane::changed);
    connect(&toolController, &Tool::polylinesChanged, this, &Tool::polylinesChanged);
    connect(&preview, &LookPreview::changed, this, &PaintPane::changed);
    connect(this, &PaintPane::changed, &toolController,
            [this, &toolController] { toolController.setHitRadius(8 * qGuiApp->devicePixelRatio() / zoom()); });
}

QString RoomPane::hoverText() const {
    const std::optional<QPoint> pixel = hoveredPixel();
    if (!pixel || m_editor.empty() || !m_editor.room().rect().contains(*pixel))
        return {};
    const RoomMaps& maps = m_editor.maps();
    const int region = maps.getRegionIndexAt(*pixel);
    const bool isBareFloor = region < 0 || region >= std::ssize(m_editor.room().regions);
    return tr("%1, %2 · %3 · standing here: depth %4, scale %5%")
        .arg(QString::number(pixel->x()), QString::number(pixel->y()),
             isBareFloor ? tr("Bare floor")
                         : tr("%1: depth %2")
                               .arg(m_editor.room().regions[region].name, QString::number(maps.getDepthAt(*pixel))),
             QString::number(maps.floor().getDepthAt(*pixel)),
             QString::number(qRound(100 * maps.floor().getScaleAt(*pixel))));
}

CompositeRequest RoomPane::makeRequest() const {
    CompositeRequest request = PaintPane::makeRequest();
    request.mask = m_editor.maps().mask();
    request.farthestDepth = m_editor.maps().maxDepth();
    request.colorRange = m_editor.getDepthRange();
    return request;
}

PaintPane::Layers RoomPane::buildOverlayLayers() const {
    const RoomMaps& maps = m_editor.maps();
    const int region = m_editor.actorFocused() ? INT_MIN : m_editor.selection().region;
    const double opacity = m_overlayOptions.opacity / 100.0;
    const Overlay overlay = m_overlayOptions.overlay;
    const LayerType depthType = overlay == Overlay::Gray ? LayerType::Grayscale : LayerType::FalseColor;
    Layers layers;
    if (overlay == Overlay::FalseColor && region < 0 && m_toolController.isActive<RampTool>())
        layers.push_back({.type = LayerType::FloorColor, .raster = maps.floor().depths(), .opacity = opacity});
    else if (overlay != Overlay::None)
        layers.push_back({.type = depthType, .opacity = opacity, .depth = std::max(region + 1, 0)});
    if (m_showsWalkable || region == RoomEditor::walkableIndex)
        layers.push_back({.raster = maps.walkable(), .opacity = 0.45, .tint = {0.35, 0.9, 0.55, 1}});
    if (const std::optional<int> depth = m_overlayOptions.sliceDepth)
        layers.push_back({.type = LayerType::Slice, .raster = maps.floor().depths(), .opacity = 0.88, .depth = *depth});
    return layers;
}

PaintPane::Layers RoomPane::buildLayers() const {
    if (const std::optional<Raster>& stylized = m_preview.image())
        return {{.raster = *stylized}};
    Layers layers = makeRoomRequest(m_editor.maps(), m_actorPlayback.billboards()).layers;
    // Overlays go below the actors, so that the actors are not tinted.
    const Layers overlayLayers = buildOverlayLayers();
    layers.insert(layers.begin() + 1, overlayLayers.begin(), overlayLayers.end());
    const std::optional<int> sliceDepth = m_overlayOptions.sliceDepth;
    for (CompositeRequest::Layer& layer : layers)
        if (layer.type == LayerType::Billboard && sliceDepth && layer.depth >= *sliceDepth)
            layer.opacity = 0.12;

    const auto addTranslucent = [&](const ActorBillboard& billboard, double opacity) {
        layers.push_back({.type = LayerType::Billboard,
                          .raster = billboard.image,
                          .opacity = opacity,
                          .transform = billboard.transform});
    };
    for (const ActorBillboard& billboard : m_actorPlayback.billboards())
        if (m_toolController.isActive<LassoTool>() && billboard.actorIndex == m_editor.selection().actor)
            addTranslucent(billboard, 0.55);
    if (m_showsScaleReferences || m_toolController.isActive<ScaleReferenceTool>())
        for (const ActorBillboard& billboard : m_toolController.findTool<ScaleReferenceTool>()->makePreviewBillboards())
            addTranslucent(billboard, 0.7);
    return layers;
}

QList<ToolPolyline> RoomPane::getPolylines() const {
    if (m_editor.empty() || !m_editor.active())
        return {};
    QList<ToolPolyline> polylines;
    if (m_showsHorizon && !m_toolController.isActive<HorizonTool>())
        polylines << m_toolController.findTool<HorizonTool>()->getGuidePolylines();
    if (m_showsScaleReferences && !m_toolController.isActive<ScaleReferenceTool>())
        polylines << m_toolController.findTool<ScaleReferenceTool>()->getPolylines();
    if (m_showsWalks || m_toolController.isActive<WalkTool>())
        polylines << m_toolController.findTool<WalkTool>()->getPathPolylines(m_toolController.isActive<WalkTool>() ||
                                                                             m_toolController.isActive<MoveTool>());
    polylines << m_toolController.getPolylines();
    for (ToolPolyline& polyline : polylines)
        for (QPointF& point : polyline.points)
            point = mapToView(point);
    return polylines;
}

} // namespace cel
