#pragma once

#include "core/paint/PixelOperator.h"
#include "core/paint/Rasterization.h"

namespace cel {

/// The settings of a painting tool.
struct Brush {
    enum class ShapeType : uint8_t { Freehand, Line, Rectangle, Ellipse, Fill };

    ShapeType shape = ShapeType::Freehand;
    PixelOperator pixelOperator;
    int size = 1;
    bool pixelPerfect = false; ///< Removes doubled corners from a freehand line of size 1.
    bool filled = false;
    bool contiguous = true;
    ColorMatcher colorMatcher = makeToleranceMatcher(0);
    glm::bvec2 mirror{false}; ///< About the centre of the surface: x is horizontal, y is vertical.
    QRect clip;               ///< In surface pixels. Empty for no clipping.
};

/// The image that the pointer moves over, which may differ from the raster that is painted.
struct PaintSurface {
    QSize size;
    Raster composited; ///< The raster composited with the layers above and below it.
    /// Maps a surface pixel to the raster's texel. It is called on each move, so the mapping may change during a
    /// stroke. If it is empty, the mapping is the identity.
    std::function<std::optional<QPoint>(QPoint)> texelMapper;
    QSize cellSize; ///< Set if the surface is a grid of images. A fill stays within one cell.

    /// Returns the raster's texel at `pixel`, or std::nullopt if there is none or `pixel` is outside the surface.
    [[nodiscard]] std::optional<QPoint> mapToTexel(QPoint pixel) const;
    /// Returns the colour of `composited` at the surface's `pixel`.
    [[nodiscard]] Rgba getCompositedAt(QPoint pixel) const;
};

/// One brush stroke, from press to release. It is independent of any view.
class PaintStroke {
public:
    PaintStroke(Raster base, PaintSurface surface, Brush brush);

    /// Starts or extends the stroke at `pixel`. `pressure` scales the brush size. With `constrained`, a line snaps to
    /// the slopes of pixel art, a rectangle is a square, and an ellipse is a circle.
    void moveTo(QPoint pixel, double pressure = 1, bool constrained = false);
    /// Returns the raster that results if the stroke ends now.
    [[nodiscard]] Raster getResult() const;

private:
    using SpanVisitor = std::function<void(Span)>;

    /// Calls `visit` with the texels under `spans`, moved by `offset`, and under their mirror images.
    void forEachTexelSpan(const Spans& spans, QPoint offset, const SpanVisitor& visit) const;
    void paint(Raster& raster, QPoint texel) const {
        raster.setPixel(texel, m_brush.pixelOperator(m_base.getPixel(texel), m_surface.composited.getPixel(texel)));
    }
    void paint(Span texels);
    void paint(const Spans& spans, QPoint offset = {});
    void drawFreehand(QPoint pixel, int size);
    void drawShape(QPoint pixel, bool constrained);
    void fillRegion(QPoint pixel);

    Raster m_base;
    PaintSurface m_surface;
    Brush m_brush;
    Raster m_painted;
    std::optional<QPoint> m_startPixel;
    QPoint m_lastPixel;
    std::optional<QPoint> m_previousPixel;
    std::vector<QPoint> m_pendingTexels; ///< The texels of `m_lastPixel`, which the next pixel may make a corner.
};

} // namespace cel
