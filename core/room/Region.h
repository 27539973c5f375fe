#pragma once

#include "core/paint/LinkedRaster.h"
#include "core/paint/Rasterization.h"

#include <QLine>

namespace cel {

/// Encodes a depth, scale or area `number` as a pixel: 16 bits in red (high byte) and green, with `tag` in blue.
constexpr Rgba encodeNumber(int number, int tag = 0) {
    return {uint8_t(number >> 8), uint8_t(number), uint8_t(tag), 255};
}
/// Returns the number that encodeNumber() stored in `pixel`.
constexpr int decodeNumber(Rgba pixel) {
    return pixel.r << 8 | pixel.g;
}
/// Decodes the number at `pixel`, clamped to the raster's bounds, so a raster of one column applies to every column.
int getNumberAt(const Raster& raster, QPoint pixel);

/// A polygon that adds to a region's shape, or subtracts from it if `isHole` is set.
struct Polygon {
    QPolygon points; ///< In pixel-corner coordinates.
    bool isHole = false;
    bool operator==(const Polygon&) const = default;
};

/// A linear depth gradient along `line`, from the depth `from` to the depth `to`, clamped beyond both ends.
struct DepthRamp {
    QLine line;
    int from = 0;
    int to = 0;

    [[nodiscard]] int getDepthAt(QPoint pixel) const;
    bool operator==(const DepthRamp&) const = default;
};

/// A named area of a room's mask. Its shape is its polygons, applied in order, overridden by the painted `raster`.
struct Region {
    /// How a region's depths are determined.
    enum class DepthSource : uint8_t { Baseline, Number, Ramp, Painted };
    /// What `raster` is derived from: a file's alpha, a file's grey levels, or a bake of the 3D scene.
    enum class SourceType : uint8_t { CutOut, Depths, Scene };

    /// Paint value that excludes a pixel from the polygons.
    static constexpr Rgba erasedColor{0, 0, 0, 1};
    static constexpr bool isCovered(Rgba paint) { return paint.a >= 128; }

    QString name;
    LinkedRaster raster; ///< Room-sized. With DepthSource::Painted, it holds encoded depths.
    std::vector<Polygon> polygons;
    SourceType sourceType{};
    Raster cutOutImage; ///< A cut-out's image, drawn over the background; empty if there is none.

    DepthSource depthSource{};
    int depth = 0; ///< The constant depth; with painted depths, the depth of the brush and the polygons.
    DepthRamp ramp;
    /// The line where the region meets the floor. Each column takes the floor's depth where the line crosses that
    /// column, or at the line's nearer end.
    QLine baseline;
    bool autoBaseline = true; ///< Tracks the bottom of the shape until the user drags the baseline.
    int areaNumber = 0;       ///< Area number in Adventure Game Studio, or 0 for automatic.

    /// Returns a rectangle that contains the whole shape, and may be larger.
    [[nodiscard]] QRect getConservativeBounds() const;
    /// Returns the exact bounds of the shape. Scans only inward from the edges of the conservative bounds.
    [[nodiscard]] QRect computeBounds() const;
    /// Calls `callback` for each horizontal run of the shape's pixels inside `clipRect`, from top to bottom.
    void forEachSpan(QRect clipRect, const std::function<void(Span)>& callback) const;
    /// Returns the row of the baseline at `column`, clamped to the line's ends.
    [[nodiscard]] int getBaselineRowAt(int column) const;
    bool operator==(const Region&) const = default;
};

} // namespace cel
