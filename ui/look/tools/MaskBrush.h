#pragma once

#include "ui/look/tools/ViewportToolDependencies.h"
#include "ui/look/viewport/ViewportModel.h"
#include "ui/paint/PaintController.h"

namespace cel {

/// Paints the pixelation mask, the per-pixel strength of that effect, in the viewport through the PaintController.
class MaskBrush : public Tool, public PaintTarget {
    Q_OBJECT

public:
    explicit MaskBrush(const ViewportToolDependencies& dependencies);

    [[nodiscard]] Raster* getRaster(Document& document) const override;
    [[nodiscard]] PaintSurface surface() const override;
    [[nodiscard]] ValueType valueType() const override { return ValueType::Strength; }

    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override { m_paintController.release(); }
    void hover(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    /// Mask pixels per rendered pixel. The mask keeps its size and is stretched over the image.
    [[nodiscard]] glm::dvec2 computeMaskScale() const;
    [[nodiscard]] QPoint getMaskPixelAt(QPointF point) const;

    DocumentStore& m_store;
    const ViewportModel& m_viewportModel;
    PaintController& m_paintController;
    std::optional<QPoint> m_hoveredPixel;
};

} // namespace cel
