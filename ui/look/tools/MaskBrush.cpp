#include "ui/look/tools/MaskBrush.h"

#include <QImageReader>

namespace cel {

MaskBrush::MaskBrush(const ViewportToolDependencies& dependencies)
    : m_store(dependencies.store), m_viewportModel(dependencies.viewportModel),
      m_paintController(dependencies.paintController) {
    connect(&dependencies.paintController, &PaintController::changed, this, &Tool::polylinesChanged);
}

PaintSurface MaskBrush::surface() const {
    const Look& look = m_store.look();
    QSize size = look.maskPaint.size();
    if (size.isEmpty()) {
        // Exports flatten the linked image at the mask's size, so the mask must be at least as large as that image.
        const QString& linkedPath = look.pixelate.image.path;
        size = (linkedPath.isEmpty() ? QSize() : QImageReader(linkedPath).size())
                   .expandedTo(m_viewportModel.renderedSize())
                   .boundedTo({4096, 4096});
    }
    return {size, look.maskPaint.size() == size ? look.maskPaint : Raster(size)};
}

Raster* MaskBrush::getRaster(Document& document) const {
    Look& look = document.look();
    look.maskPaint = surface().composited;
    look.pixelate.mask = PixelateMask::Painted;
    if (look.pixelate.mode.is(PixelateMode::Off))
        look.pixelate.mode = PixelateMode::Blend;
    return &look.maskPaint;
}

glm::dvec2 MaskBrush::computeMaskScale() const {
    const QSize size = surface().size;
    return glm::dvec2(size.width(), size.height()) / glm::dvec2(m_viewportModel.camera().size);
}

QPoint MaskBrush::getMaskPixelAt(QPointF point) const {
    const glm::ivec2 pixel = glm::floor(m_viewportModel.getPixelAt(point) * computeMaskScale());
    return {pixel.x, pixel.y};
}

bool MaskBrush::press(const PointerEvent& pointer) {
    m_paintController.setTarget(*this);
    m_paintController.press(pointer.withPosition(getMaskPixelAt(pointer.position)));
    return true;
}

void MaskBrush::drag(const PointerEvent& pointer) {
    m_paintController.drag(pointer.withPosition(getMaskPixelAt(pointer.position)));
    hover(pointer);
}

void MaskBrush::hover(const PointerEvent& pointer) {
    m_paintController.selection()->setHoveredTarget(this);
    const bool isOverImage = m_viewportModel.imageRect().contains(pointer.position);
    m_hoveredPixel = isOverImage ? std::optional(getMaskPixelAt(pointer.position)) : std::nullopt;
    emit polylinesChanged();
}

QList<ToolPolyline> MaskBrush::getPolylines() const {
    return m_paintController.getTargetPolylines(
        *this, m_hoveredPixel, [this, factor = computeMaskScale()](QPointF pixel) {
            return m_viewportModel.mapPixelToPoint(glm::dvec2(pixel.x(), pixel.y()) / factor);
        });
}

} // namespace cel
