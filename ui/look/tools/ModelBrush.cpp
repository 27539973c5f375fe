#include "ui/look/tools/ModelBrush.h"

#include "core/evaluation/SkinApplier.h"
#include "core/export/ProjectBakes.h"

namespace cel {

ModelBrush::ModelBrush(const ViewportToolDependencies& dependencies)
    : m_store(dependencies.store), m_viewportModel(dependencies.viewportModel), m_playback(dependencies.playback),
      m_readbackQueue(dependencies.readbackQueue), m_paintController(dependencies.paintController) {
    connect(&dependencies.paintController, &PaintController::changed, this, &Tool::polylinesChanged);
}

Raster* ModelBrush::getRaster(Document& document) const {
    Sprite* sprite = findBakedSprite(document, m_objectName);
    return sprite ? &sprite->skins[findAppliedSkin(*sprite)].raster.pixels : nullptr;
}

PaintSurface ModelBrush::surface() const {
    const Sprite* sprite = findBakedSprite(m_store.document(), m_objectName);
    if (!sprite || !m_readback)
        return {};
    return {m_readback->rect().size(), sprite->compositeSkin(findAppliedSkin(*sprite)),
            [readback = m_readback, objectName = m_objectName](QPoint pixel) {
                const FrameReadback::PartInfo* part = readback->getPartAt(pixel);
                return part && part->object == objectName ? readback->getTexelAt(pixel) : std::nullopt;
            }};
}

bool ModelBrush::press(const PointerEvent& pointer) {
    m_playback.setPlaying(false);
    m_pressed = true;
    m_pendingStrokes.push_back({mapToImage(pointer)});
    const ReadbackLayers layers{ReadbackLayer::Parts, ReadbackLayer::Texels};
    m_readbackQueue.requestReadback(layers, [this](const FrameReadback& readback) {
        while (!m_pendingStrokes.empty())
            beginPendingStroke(readback);
    });
    return true;
}

void ModelBrush::beginPendingStroke(const FrameReadback& readback) {
    const std::vector<PointerEvent> events = m_pendingStrokes.front();
    const QPoint startPixel = events[0].pixel();
    m_pendingStrokes.pop_front();
    m_readback = std::make_shared<const FrameReadback>(readback);
    // A stroke that starts outside any model applies to the model that was painted last, or else to the first model
    // that has a skin.
    const auto hasSkin = [](const SceneObject& object) { return !object.skin.size().isEmpty(); };
    const std::vector<SceneObject>& objects = readback.request.scene.objects;
    const SceneObject* object = readback.request.scene.findObject(m_objectName);
    if (readback.rect().contains(startPixel) && readback.getTexelAt(startPixel))
        object = readback.request.scene.findObject(readback.getPartAt(startPixel)->object);
    if (const auto firstSkinned = std::ranges::find_if(objects, hasSkin); !object || !hasSkin(*object))
        object = firstSkinned == objects.end() ? nullptr : &*firstSkinned;
    if (!object)
        return emit m_paintController.strokeRejected(
            tr("No model has a skin. Choose Send to Skin in the Bake menu first."));
    m_objectName = object->name;
    m_paintController.setTarget(*this);
    m_paintController.press(events[0]);
    for (const PointerEvent& pointer : events)
        m_paintController.drag(pointer);
    if (!m_pressed || !m_pendingStrokes.empty())
        m_paintController.release();
}

void ModelBrush::drag(const PointerEvent& pointer) {
    if (m_pendingStrokes.empty())
        m_paintController.drag(mapToImage(pointer));
    else
        m_pendingStrokes.back().push_back(mapToImage(pointer));
    hover(pointer);
}

void ModelBrush::release() {
    m_pressed = false;
    m_paintController.release();
}

void ModelBrush::hover(const PointerEvent& pointer) {
    m_hoveredPixel = mapToImage(pointer).pixel();
    emit polylinesChanged();
}

QList<ToolPolyline> ModelBrush::getPolylines() const {
    if (!m_hoveredPixel)
        return {};
    return makeOutlinePolylines(
        getFootprintAt(*m_hoveredPixel, m_paintController.size()), ToolPolyline::ColorRole::Normal,
        [this](QPointF pixel) { return m_viewportModel.mapPixelToPoint({pixel.x(), pixel.y()}); });
}

} // namespace cel
