#include "ui/paint/PaintPane.h"

namespace cel {
namespace {

/// Levels above 1 are integers, so that all pixels are displayed at the same size.
constexpr std::array zoomLevels{1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2, 1.0,  2.0,  3.0,  4.0,
                                6.0,      8.0,      12.0,    16.0,    24.0,    32.0, 48.0, 64.0, 96.0};

} // namespace

PaintPane::PaintPane(PaintController& paintController, ToolController& toolController)
    : m_paintController(paintController), m_toolController(toolController) {
    connect(this, &PaintPane::changed, this, &Tool::polylinesChanged);
    connect(&paintController, &PaintController::changed, this, &Tool::polylinesChanged);
}

double PaintPane::zoom() const {
    if (m_zoom > 0)
        return m_zoom;
    const QSizeF contentSize = extent().expandedTo({1, 1});
    const QSize available = m_viewSize - QSize(12, 12); // Leaves a margin of 6 device pixels on each side.
    const double fitZoom = std::max(
        std::min(available.width() / contentSize.width(), available.height() / contentSize.height()), zoomLevels[0]);
    return fitZoom >= 1 ? std::min(std::floor(fitZoom), zoomLevels.back()) : 1 / std::ceil(1 / fitZoom);
}

CompositeRequest PaintPane::makeRequest() const {
    CompositeRequest request{.canvasSize = extent(), .origin = origin(), .zoom = zoom(), .layers = buildLayers()};
    request.layers.insert(request.layers.begin(), {.type = LayerType::Checkerboard});
    return request;
}

void PaintPane::setViewSize(QSize size) {
    if (std::exchange(m_viewSize, size) != size)
        emit changed();
}

void PaintPane::zoomByNotches(double notches, QPointF point) {
    const QPointF anchor = mapFromView(point);
    double next = zoom();
    for (m_pendingNotches += notches; std::abs(m_pendingNotches) >= 1; m_pendingNotches -= glm::sign(m_pendingNotches))
        next = m_pendingNotches > 0 ? *std::upper_bound(zoomLevels.begin(), zoomLevels.end() - 1, next)
                                    : *(std::lower_bound(zoomLevels.begin() + 1, zoomLevels.end(), next) - 1);
    m_zoom = next;
    m_center = anchor + (QRectF({}, m_viewSize).center() - point) / next;
    pan({});
}

void PaintPane::pan(QPointF delta) {
    const QPointF requestedCenter = center() - delta / zoom();
    m_zoom = zoom();
    // Keeps part of the image in view.
    const QSizeF margin = QSizeF(m_viewSize) / m_zoom * 0.45;
    m_center = {std::clamp(requestedCenter.x(), -margin.width(), extent().width() + margin.width()),
                std::clamp(requestedCenter.y(), -margin.height(), extent().height() + margin.height())};
    emit changed();
}

void PaintPane::fitToView() {
    m_zoom = 0;
    emit changed();
}

void PaintPane::ensureVisible(QPoint pixel) {
    if (const QPointF point = mapToView(pixel + QPointF(0.5, 0.5)); !QRectF({}, m_viewSize).contains(point))
        pan(QRectF({}, m_viewSize).center() - point);
}

bool PaintPane::press(const PointerEvent& pointer) {
    hover(pointer);
    m_paintController.setTarget(*this);
    return m_toolController.press(pointer.withPosition(mapFromView(pointer.position)));
}

void PaintPane::drag(const PointerEvent& pointer) {
    m_toolController.drag(pointer.withPosition(mapFromView(pointer.position)));
    hover(pointer);
}

void PaintPane::hover(const PointerEvent& pointer) {
    m_paintController.selection()->setHoveredTarget(this);
    m_toolController.hover(pointer.withPosition(mapFromView(pointer.position)));
    if (const QPoint pixel = getPixelAt(pointer.position); std::exchange(m_hoveredPixel, pixel) == pixel)
        return;
    setHoveredPixel(m_hoveredPixel);
    emit polylinesChanged();
}

void PaintPane::leave() {
    m_toolController.leave();
    m_hoveredPixel.reset();
    setHoveredPixel({});
    emit polylinesChanged();
}

QList<ToolPolyline> PaintPane::getPolylines() const {
    const auto toView = [this](QPointF pixel) { return mapToView(pixel); };
    QList<ToolPolyline> polylines;
    for (const auto& [pixels, colorRole] : getHighlights())
        polylines << makeOutlinePolylines(pixels, colorRole, toView);
    return polylines + m_paintController.getTargetPolylines(*this, m_hoveredPixel, toView);
}

} // namespace cel
