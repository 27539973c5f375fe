#include "ui/look/viewport/Viewport.h"

#include "render/renderer/Renderer.h"

#include <QCoreApplication>

namespace cel {

/// Renders a Viewport and serves its readback requests, on the render thread.
class ViewportRenderer : public PixelAlignedItemRenderer<Renderer> {
protected:
    void synchronizeState(PixelAlignedItem& item) override {
        const auto& viewport = static_cast<Viewport&>(item);
        m_readbackQueue = viewport.m_readbackQueue;
        if (m_readbackQueue)
            m_readbackQueue->movePendingRequests(m_pendingRequests);
        if (viewport.m_viewportModel)
            m_request = viewport.m_comparison ? viewport.m_comparison->makeRenderRequest()
                                              : viewport.m_viewportModel->renderRequest();
    }

    void renderFrame(Renderer& renderer, QRhiCommandBuffer& commandBuffer, QRhiTextureRenderTarget& target) override {
        if (!m_request.sceneBounds)
            return;
        if (m_request.displayOptions.scale == 0)
            m_request.size = target.pixelSize();
        const ReadbackQueue::PendingRequests pending = std::exchange(m_pendingRequests, {});
        if (pending.warmUpRequest)
            renderer.precompilePipelines(commandBuffer, *pending.warmUpRequest);
        if (pending.callbacks.empty())
            renderer.render(commandBuffer, m_request, target);
        else
            renderer.readLayers(commandBuffer, m_request, makeReadbackRequest(pending), &target);
        if (renderer.needsFrameForReadback())
            update();
    }

private:
    /// Returns a request that posts its result to the callbacks of `pending` on the GUI thread.
    [[nodiscard]] ReadbackRequest makeReadbackRequest(const ReadbackQueue::PendingRequests& pending) const {
        const auto postResult = [queue = m_readbackQueue, callbacks = pending.callbacks](FrameReadback result) {
            const auto invokeCallbacks = [queue, callbacks, readback = std::move(result)] {
                if (queue) // It may have been destroyed while the device was busy.
                    for (const ReadbackQueue::Callback& callback : callbacks)
                        callback(readback);
            };
            QMetaObject::invokeMethod(QCoreApplication::instance(), invokeCallbacks, Qt::QueuedConnection);
        };
        return {pending.layers, pending.area, postResult};
    }

    RenderRequest m_request;
    QPointer<ReadbackQueue> m_readbackQueue;
    ReadbackQueue::PendingRequests m_pendingRequests;
};

void Viewport::setViewportModel(ViewportModel* viewportModel) {
    m_viewportModel = viewportModel;
    if (viewportModel)
        connect(viewportModel, &ViewportModel::changed, this, &QQuickItem::update);
}

void Viewport::setReadbackQueue(ReadbackQueue* readbackQueue) {
    m_readbackQueue = readbackQueue;
    if (readbackQueue)
        connect(readbackQueue, &ReadbackQueue::frameRequested, this, &QQuickItem::update);
}

void Viewport::setComparison(LookComparison* comparison) {
    m_comparison = comparison;
    if (comparison)
        connect(comparison, &LookComparison::changed, this, &QQuickItem::update);
}

QQuickRhiItemRenderer* Viewport::createRenderer() {
    return new ViewportRenderer;
}

void Viewport::handleResize(QSize pixelSize, double pixelRatio) {
    if (!m_viewportModel)
        return;
    if (!m_comparison)
        m_viewportModel->setSize(pixelSize, pixelRatio);
    setAlphaBlending(m_viewportModel->renderRequest().displayOptions.scale > 0); // The image may not fill the item.
}

} // namespace cel
