#pragma once

#include "ui/look/scene/ClipPlayback.h"
#include "ui/look/tools/ViewportToolDependencies.h"
#include "ui/look/viewport/ReadbackQueue.h"
#include "ui/paint/PaintController.h"

#include <deque>

namespace cel {

/// Paints a model's skin, the texture of its baked sprite, in the viewport through the PaintController. A stroke pauses
/// playback, and begins when a readback has provided the texel of each pixel.
class ModelBrush : public Tool, public PaintTarget {
    Q_OBJECT

public:
    explicit ModelBrush(const ViewportToolDependencies& dependencies);

    [[nodiscard]] Raster* getRaster(Document& document) const override;
    [[nodiscard]] PaintSurface surface() const override;

    bool press(const PointerEvent& pointer) override;
    void drag(const PointerEvent& pointer) override;
    void release() override;
    void hover(const PointerEvent& pointer) override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

private:
    [[nodiscard]] PointerEvent mapToImage(const PointerEvent& pointer) const {
        return pointer.withPosition(m_viewportModel.getIntegerPixelAt(pointer.position));
    }
    void beginPendingStroke(const FrameReadback& readback);

    DocumentStore& m_store;
    const ViewportModel& m_viewportModel;
    ClipPlayback& m_playback;
    ReadbackQueue& m_readbackQueue;
    PaintController& m_paintController;
    std::shared_ptr<const FrameReadback> m_readback;
    QString m_objectName; ///< The object that is being painted.
    /// The events of each stroke that is waiting for its readback.
    std::deque<std::vector<PointerEvent>> m_pendingStrokes;
    bool m_pressed = false;
    std::optional<QPoint> m_hoveredPixel;
};

} // namespace cel
