#pragma once

#include "ui/common/PixelAlignedItem.h"
#include "ui/look/viewport/LookComparison.h"
#include "ui/look/viewport/ReadbackQueue.h"

namespace cel {

/// Displays the ViewportModel's render request. It renders only when the request changes.
class Viewport : public PixelAlignedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(cel::ViewportModel* viewportModel MEMBER m_viewportModel WRITE setViewportModel REQUIRED)
    /// If set, the viewport serves this queue's readback requests.
    Q_PROPERTY(cel::ReadbackQueue* readbackQueue MEMBER m_readbackQueue WRITE setReadbackQueue)
    /// If set, the viewport renders the comparison's request instead of the model's.
    Q_PROPERTY(cel::LookComparison* comparison MEMBER m_comparison WRITE setComparison)

public:
    void setViewportModel(ViewportModel* viewportModel);
    void setReadbackQueue(ReadbackQueue* readbackQueue);
    void setComparison(LookComparison* comparison);

protected:
    QQuickRhiItemRenderer* createRenderer() override;
    void handleResize(QSize pixelSize, double pixelRatio) override;

private:
    friend class ViewportRenderer;

    QPointer<ViewportModel> m_viewportModel;
    QPointer<ReadbackQueue> m_readbackQueue;
    QPointer<LookComparison> m_comparison;
};

} // namespace cel
