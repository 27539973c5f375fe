#pragma once

#include "core/image/Raster.h"

#include <QPolygon>

/// Computes the pixels that a shape covers.
namespace cel {

/// The pixels of row `y` from x = `from` to x = `to`, inclusive.
struct Span {
    int y = 0;
    int from = 0;
    int to = 0;
};
using Spans = std::vector<Span>;

/// Returns the 8-connected pixels of a line, including both ends.
std::vector<QPoint> rasterizeLine(QPoint from, QPoint to);

/// Each returns a filled shape as one span per row, from top to bottom.
Spans rasterizeRectangle(QRect bounds);
Spans rasterizeEllipse(QRect bounds);
/// Returns the pixels of `rows`, a filled shape with one span per row, that share a side with the exterior.
Spans rasterizeOutline(const Spans& rows);

/// Returns a round brush of diameter `size`, centred on the pixel 0, 0.
Spans rasterizeFootprint(int size);

/// Returns the pixels in `area` whose centres are inside the polygon, by the even-odd rule. `vertices` are pixel
/// corners.
Spans rasterizePolygon(const QPolygon& vertices, QRect area);

/// Whether the colour `other` matches `start`, the colour at which a fill starts.
using ColorMatcher = std::function<bool(Rgba start, Rgba other)>;
/// Matches colours if no channel differs by more than `tolerance`, or both are fully transparent.
ColorMatcher makeToleranceMatcher(int tolerance);
/// Returns the pixels in `area` that match the colour at `start`. With `contiguous`, only those 4-connected to it.
Spans findMatchingSpans(const Raster& raster, QRect area, QPoint start, bool contiguous, const ColorMatcher& matches);

} // namespace cel
