#pragma once

#include "core/paint/CompositeRequest.h"
#include "ui/paint/PaintController.h"

namespace cel {

/// A zoomable, pannable canvas that the PaintController paints on. Subclasses supply the content. Each `point` is in
/// device pixels of the view; each `pixel` is in image coordinates.
class PaintPane : public Tool, public PaintTarget {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to an editor")
    Q_PROPERTY(double zoom READ zoom NOTIFY changed)

public:
    /// `toolController` receives the pointer input, in image coordinates.
    PaintPane(PaintController& paintController, ToolController& toolController);

    /// Returns the layers and view transform to render.
    [[nodiscard]] virtual CompositeRequest makeRequest() const;
    [[nodiscard]] double zoom() const;
    /// Converts image coordinates to view coordinates. An integer `pixel` maps to that pixel's top left corner.
    [[nodiscard]] QPointF mapToView(QPointF pixel) const { return pixel * zoom() + origin(); }
    void setViewSize(QSize size);

    /// Zooms by one level for each of the mouse wheel's `notches`, keeping the content at `point` fixed.
    Q_INVOKABLE void zoomByNotches(double notches, QPointF point);
    Q_INVOKABLE void pan(QPointF delta);
    /// Fits the whole image to the view, until the next zoom or pan.
    Q_INVOKABLE void fitToView();
    /// Centres `pixel` if it is outside the view.
    void ensureVisible(QPoint pixel);

    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override { m_toolController.release(); }
    void hover(const PointerEvent& pointer) override;
    void leave() override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

signals:
    void changed();

protected:
    using Layers = std::vector<CompositeRequest::Layer>;
    using LayerType = CompositeRequest::Layer::LayerType;
    using Highlights = std::vector<std::pair<QRegion, ColorRole>>;

    /// Size of the image, in pixels.
    [[nodiscard]] virtual QSize extent() const = 0;
    /// Returns the layers to draw over the checkerboard, bottom first.
    [[nodiscard]] virtual Layers buildLayers() const = 0;
    /// Returns the pixel regions to outline, each with its colour role.
    [[nodiscard]] virtual Highlights getHighlights() const { return {}; }
    /// Called when the pointer moves to another `pixel`, or leaves the pane (nullopt).
    virtual void setHoveredPixel(std::optional<QPoint> pixel) = 0;
    [[nodiscard]] std::optional<QPoint> hoveredPixel() const { return m_hoveredPixel; }
    /// Converts view coordinates to fractional image coordinates.
    [[nodiscard]] QPointF mapFromView(QPointF point) const { return (point - origin()) / zoom(); }
    [[nodiscard]] QPoint getPixelAt(QPointF point) const { return PointerEvent{mapFromView(point)}.pixel(); }
    [[nodiscard]] QRect getVisibleRect() const {
        return {getPixelAt({}), getPixelAt(QPointF(m_viewSize.width(), m_viewSize.height()))};
    }

private:
    /// Image position at the view's centre.
    [[nodiscard]] QPointF center() const { return m_zoom > 0 ? m_center : QRectF({}, extent()).center(); }
    /// View position of the image's top left corner.
    [[nodiscard]] QPoint origin() const { return (QRectF({}, m_viewSize).center() - center() * zoom()).toPoint(); }

    PaintController& m_paintController;
    ToolController& m_toolController;
    QSize m_viewSize{1, 1};
    double m_zoom = 0; ///< 0 while the image is fitted to the view.
    QPointF m_center;  ///< Image position at the view's centre; unused while fitted.
    double m_pendingNotches = 0;
    std::optional<QPoint> m_hoveredPixel;
};

} // namespace cel
