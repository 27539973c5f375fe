#include "core/paint/PaintStroke.h"

namespace cel {
namespace {

/// Snaps `to` so that the line from `from` is horizontal, vertical, diagonal or of slope 2:1.
QPoint constrainLineEnd(QPoint from, QPoint to) {
    const glm::ivec2 delta(to.x() - from.x(), to.y() - from.y());
    const glm::ivec2 count = glm::abs(delta) + 1;
    const int major = count.x >= count.y ? 0 : 1;
    const double slope = double(count[1 - major] - 1) / count[major];
    glm::ivec2 snapped = count;
    snapped[major] += slope >= 0.25 && slope < 0.72 ? snapped[major] % 2 : 0;
    snapped[1 - major] = slope < 0.25 ? 1 : slope < 0.72 ? snapped[major] / 2 : snapped[major];
    snapped = (snapped - 1) * glm::sign(delta);
    return from + QPoint(snapped.x, snapped.y);
}

} // namespace

std::optional<QPoint> PaintSurface::mapToTexel(QPoint pixel) const {
    if (!QRect({}, size).contains(pixel))
        return std::nullopt;
    return texelMapper ? texelMapper(pixel) : pixel;
}

Rgba PaintSurface::getCompositedAt(QPoint pixel) const {
    return composited.getPixel(mapToTexel(pixel).value_or(QPoint(-1, -1)));
}

PaintStroke::PaintStroke(Raster base, PaintSurface surface, Brush brush)
    : m_base(std::move(base)), m_surface(std::move(surface)), m_brush(std::move(brush)), m_painted(m_base) {}

void PaintStroke::forEachTexelSpan(const Spans& spans, QPoint offset, const SpanVisitor& visit) const {
    const QRect surfaceRect({}, m_surface.size);
    const QRect clipRect = m_brush.clip.isEmpty() ? surfaceRect : m_brush.clip & surfaceRect;
    for (int mirrorIndex = 0; mirrorIndex < 4; ++mirrorIndex) {
        const glm::bvec2 flipped(mirrorIndex & 1, mirrorIndex & 2);
        if (glm::any(flipped && glm::not_(m_brush.mirror)))
            continue;
        for (const Span& span : spans) {
            QRect row(span.from + offset.x(), span.y + offset.y(), span.to - span.from + 1, 1);
            row.moveTo(flipped.x ? surfaceRect.right() - row.right() : row.x(),
                       flipped.y ? surfaceRect.bottom() - row.y() : row.y());
            row &= clipRect;
            if (!m_surface.texelMapper && !row.isEmpty())
                visit({row.y(), row.left(), row.right()});
            for (int x = row.left(); m_surface.texelMapper && x <= row.right(); ++x)
                if (const std::optional<QPoint> texel = m_surface.mapToTexel({x, row.y()}))
                    visit({texel->y(), texel->x(), texel->x()});
        }
    }
}

void PaintStroke::paint(Span texels) {
    const QRect row = QRect(QPoint(texels.from, texels.y), QPoint(texels.to, texels.y)) & m_base.rect();
    std::array<Rgba, Raster::tileSide> painted;
    Raster::forEachRun(row & m_surface.composited.rect(), [&](QPoint start, size_t length) {
        const std::span<const Rgba> original = m_base.getRun(start, length);
        const std::span<const Rgba> composited = m_surface.composited.getRun(start, length);
        if (isUniform(original) && isUniform(composited))
            painted.fill(m_brush.pixelOperator(original[0], composited[0]));
        else
            for (size_t i = 0; i < length; ++i)
                painted[i] = i > 0 && original[i] == original[i - 1] && composited[i] == composited[i - 1]
                                 ? painted[i - 1]
                                 : m_brush.pixelOperator(original[i], composited[i]);
        m_painted.setRun(start, {painted.data(), length});
    });
}

void PaintStroke::paint(const Spans& spans, QPoint offset) {
    forEachTexelSpan(spans, offset, [this](Span texels) { paint(texels); });
}

void PaintStroke::moveTo(QPoint pixel, double pressure, bool constrained) {
    if (m_brush.shape == Brush::ShapeType::Freehand)
        drawFreehand(pixel, std::max(1, int(std::ceil(m_brush.size * pressure))));
    else if (m_brush.shape != Brush::ShapeType::Fill)
        drawShape(pixel, constrained);
    else if (!m_startPixel)
        fillRegion(pixel);
    m_startPixel = m_startPixel.value_or(pixel);
}

void PaintStroke::drawFreehand(QPoint pixel, int size) {
    const Spans footprint = rasterizeFootprint(size);
    const std::vector<QPoint> line = rasterizeLine(m_startPixel ? m_lastPixel : pixel, pixel);
    for (const QPoint next : std::span(line).subspan(m_startPixel && pixel != m_lastPixel ? 1 : 0)) {
        if (size > 1 || !m_brush.pixelPerfect) {
            paint(footprint, next);
        } else if (!m_startPixel || next != m_lastPixel) {
            const QPoint twoStepDelta = next - m_previousPixel.value_or(next);
            const bool isCorner = std::abs(twoStepDelta.x()) == 1 && std::abs(twoStepDelta.y()) == 1 &&
                                  (next - m_lastPixel).manhattanLength() == 1;
            for (const QPoint texel : std::exchange(m_pendingTexels, {}))
                if (!isCorner)
                    paint(m_painted, texel);
            if (m_startPixel && !isCorner)
                m_previousPixel = m_lastPixel;
            forEachTexelSpan(footprint, next,
                             [this](Span texel) { m_pendingTexels.emplace_back(texel.from, texel.y); });
        }
        m_lastPixel = next;
    }
}

void PaintStroke::drawShape(QPoint pixel, bool constrained) {
    const QPoint from = m_startPixel.value_or(pixel);
    const Spans footprint = rasterizeFootprint(m_brush.size);
    m_painted = m_base;
    if (m_brush.shape == Brush::ShapeType::Line) {
        for (const QPoint point : rasterizeLine(from, constrained ? constrainLineEnd(from, pixel) : pixel))
            paint(footprint, point);
        return;
    }
    QPoint delta = pixel - from;
    if (const int side = std::max(std::abs(delta.x()), std::abs(delta.y())); constrained)
        delta = {delta.x() < 0 ? -side : side, delta.y() < 0 ? -side : side};
    const QRect bounds = QRect::span(from, from + delta);
    const Spans rows =
        m_brush.shape == Brush::ShapeType::Rectangle ? rasterizeRectangle(bounds) : rasterizeEllipse(bounds);
    if (m_brush.filled)
        paint(rows);
    for (const Span& span : rasterizeOutline(rows)) {
        Spans swept = footprint;
        for (Span& row : swept)
            row.to += span.to - span.from;
        paint(swept, {span.from, span.y});
    }
}

void PaintStroke::fillRegion(QPoint pixel) {
    const Raster& composited = m_surface.composited;
    const std::optional<QPoint> start = m_surface.mapToTexel(pixel);
    if (!start)
        return;
    if (m_surface.texelMapper && !m_brush.contiguous) { // Includes texels that the surface does not display.
        for (const Span& span : findMatchingSpans(composited, composited.rect(), *start, false, m_brush.colorMatcher))
            paint(span);
        return;
    }
    QRect area = m_brush.clip.isEmpty() ? QRect({}, m_surface.size) : m_brush.clip;
    if (const QSize cellSize = m_surface.cellSize; !cellSize.isEmpty())
        area &= QRect(pixel - QPoint(pixel.x() % cellSize.width(), pixel.y() % cellSize.height()), cellSize);
    Raster surfacePixels = m_surface.texelMapper ? Raster(m_surface.size) : composited;
    for (int y = area.top(); m_surface.texelMapper && y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            surfacePixels.setPixel({x, y}, m_surface.getCompositedAt({x, y}));
    paint(findMatchingSpans(surfacePixels, area, pixel, m_brush.contiguous, m_brush.colorMatcher));
    m_painted.shareUniformTiles();
}

Raster PaintStroke::getResult() const {
    Raster raster = m_painted;
    for (const QPoint texel : m_pendingTexels)
        paint(raster, texel);
    return raster;
}

} // namespace cel
