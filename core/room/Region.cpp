#include "core/room/Region.h"

namespace cel {

int getNumberAt(const Raster& raster, QPoint pixel) {
    return decodeNumber(raster.getPixel(
        {std::clamp(pixel.x(), 0, raster.size().width() - 1), std::clamp(pixel.y(), 0, raster.size().height() - 1)}));
}

QRect Region::getConservativeBounds() const {
    QRect result = raster.pixels.computeWrittenBounds();
    for (const Polygon& polygon : polygons)
        result |= polygon.points.boundingRect();
    return result & raster.pixels.rect();
}

QRect Region::computeBounds() const {
    constexpr int bandSize = Raster::tileSide;
    const auto computeBandBounds = [this](QRect band) {
        QRect spanBounds;
        forEachSpan(band, [&](Span span) { spanBounds |= QRect(QPoint(span.from, span.y), QPoint(span.to, span.y)); });
        return spanBounds;
    };
    // Scan inward from each side until a band intersects the shape.
    const QRect outer = getConservativeBounds();
    const QRect top(outer.topLeft(), QSize(outer.width(), bandSize));
    const QRect left(outer.topLeft(), QSize(bandSize, outer.height()));
    QRect result;
    for (auto [band, step] : {std::pair(top, QPoint(0, bandSize)),
                              {top.translated(0, outer.height() - bandSize), {0, -bandSize}},
                              {left, {bandSize, 0}},
                              {left.translated(outer.width() - bandSize, 0), {-bandSize, 0}}}) {
        QRect bandBounds;
        for (; bandBounds.isEmpty() && band.intersects(outer); band.translate(step))
            bandBounds = computeBandBounds(band & outer);
        if (bandBounds.isEmpty())
            return {};
        result |= bandBounds;
    }
    return result;
}

void Region::forEachSpan(QRect clipRect, const std::function<void(Span)>& callback) const {
    // For a small `clipRect`, such as a brush stamp, computing the bounds costs more than it saves.
    clipRect &=
        qint64(clipRect.width()) * clipRect.height() > 512 * 512 ? getConservativeBounds() : raster.pixels.rect();
    std::vector<uint8_t> inside(clipRect.width());
    for (QRect row(clipRect.topLeft(), QSize(clipRect.width(), 1)); row.y() <= clipRect.bottom(); row.translate(0, 1)) {
        std::ranges::fill(inside, 0);
        for (const Polygon& polygon : polygons)
            for (const Span& span : rasterizePolygon(polygon.points, row))
                std::fill_n(&inside[span.from - row.x()], span.to - span.from + 1, !polygon.isHole);
        Raster::forEachRun(row, [&](QPoint runStart, size_t length) {
            uint8_t* flag = &inside[runStart.x() - row.x()];
            const std::span<const Rgba> paint = raster.pixels.getRun(runStart, length);
            if (!isUniform(paint))
                for (size_t i = 0; i < length; ++i)
                    flag[i] = paint[i].a == 0 ? flag[i] : uint8_t(isCovered(paint[i]));
            else if (paint[0].a > 0)
                std::fill_n(flag, length, isCovered(paint[0]));
        });
        const std::string_view flags(reinterpret_cast<const char*>(inside.data()), inside.size());
        for (size_t from = flags.find('\1'); from < flags.size();) {
            const size_t to = std::min(flags.find('\0', from), flags.size());
            callback({row.y(), row.x() + int(from), row.x() + int(to) - 1});
            from = flags.find('\1', to);
        }
    }
}

int Region::getBaselineRowAt(int column) const {
    if (baseline.dx() == 0)
        return std::max(baseline.y1(), baseline.y2());
    return int(std::floor(baseline.y1() +
                          baseline.dy() * std::clamp((column + 0.5 - baseline.x1()) / baseline.dx(), 0.0, 1.0) + 0.5));
}

} // namespace cel
