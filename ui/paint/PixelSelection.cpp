#include "ui/paint/PixelSelection.h"

#include <QClipboard>
#include <QGuiApplication>

namespace cel {

PixelSelection::PixelSelection(DocumentStore& store) : m_store(store) {
    connect(&store, &DocumentStore::documentReplaced, this, &PixelSelection::clear);
}

void PixelSelection::select(const PaintTarget& target, QRect area) {
    m_target = &target;
    m_area = area & QRect({}, target.surface().size);
    m_floating.reset();
    emit changed();
}

void PixelSelection::clear() {
    m_area = {};
    m_floating.reset();
    emit changed();
}

void PixelSelection::selectAll() {
    if (m_hoveredTarget && !m_hoveredTarget->surface().texelMapper)
        select(*m_hoveredTarget, QRect({}, m_hoveredTarget->surface().size));
}

void PixelSelection::press(const PaintTarget& target, QPoint pixel) {
    m_dragAnchor = pixel;
    m_moving = getArea(target).contains(pixel) && target.copyRaster(m_store.document());
    if (!m_moving)
        select(target, {});
}

void PixelSelection::drag(QPoint pixel) {
    if (m_moving)
        nudge(pixel - std::exchange(m_dragAnchor, pixel));
    else if (pixel != m_dragAnchor || hasSelection())
        select(*m_target, QRect::span(m_dragAnchor, pixel));
}

void PixelSelection::commitFloating(const QString& label, const FloatingSelection& floating) {
    m_store.edit(label, [&](Document& document) { *m_target->getRaster(document) = floating.flatten(); });
    m_area = floating.area();
    m_floating = floating;
    emit changed();
}

void PixelSelection::editFloating(const QString& label, const std::function<void(FloatingSelection&)>& change) {
    const std::optional<Raster> raster = hasSelection() ? m_target->copyRaster(m_store.document()) : std::nullopt;
    if (!raster)
        return;
    const bool isFloating = m_floating && m_floating->flatten() == *raster;
    FloatingSelection floating = isFloating ? *m_floating : FloatingSelection::cutFromRaster(*raster, m_area);
    change(floating);
    commitFloating(label, floating);
}

void PixelSelection::nudge(QPoint offset) {
    if (!offset.isNull())
        editFloating(tr("Move pixels"), [&](FloatingSelection& floating) { floating.topLeft += offset; });
}

void PixelSelection::flip(Qt::Orientation orientation) {
    editFloating(tr("Flip pixels"), [&](FloatingSelection& floating) { floating.flip(orientation); });
}

void PixelSelection::erase() {
    editFloating(tr("Erase pixels"), [](FloatingSelection& floating) { floating.pixels.fill(0); });
    clear();
}

void PixelSelection::copy() const {
    if (hasSelection())
        QGuiApplication::clipboard()->setImage(
            m_target->copyRaster(m_store.document()).value_or(m_target->surface().composited).toImage(m_area));
}

bool PixelSelection::paste() {
    const QImage image = QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_RGBA8888);
    const bool canSelect = m_hoveredTarget && !m_hoveredTarget->surface().texelMapper;
    const std::optional<Raster> raster = canSelect ? m_hoveredTarget->copyRaster(m_store.document()) : std::nullopt;
    if (image.isNull() || !raster)
        return false;
    // Pastes at the last selection's position, clamped so that the image fits in the raster.
    const QSize maxOffset = (raster->size() - image.size()).expandedTo({0, 0});
    m_target = m_hoveredTarget;
    const QPoint topLeft(std::clamp(m_area.x(), 0, maxOffset.width()), std::clamp(m_area.y(), 0, maxOffset.height()));
    commitFloating(tr("Paste"), {*raster, image, topLeft});
    return true;
}

} // namespace cel
