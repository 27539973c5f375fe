#include "ui/services/AsyncRenderer.h"

#include "render/renderer/OffscreenRenderer.h"
#include "ui/services/WindowBackend.h"

#include <QPromise>

namespace cel {

AsyncRenderer::AsyncRenderer() {
    m_threadPool.setMaxThreadCount(1);
    m_threadPool.setExpiryTimeout(-1);
    m_threadPool.setThreadPriority(QThread::LowPriority);
}

AsyncRenderer::~AsyncRenderer() {
    m_threadPool.start([this] { m_renderer.reset(); }, -1);
    m_threadPool.waitForDone();
}

QFuture<Result<QImage>> AsyncRenderer::render(const RenderRequest& request) {
    return render([request](OffscreenRenderer& renderer) { return renderer.renderImage(request); });
}

QFuture<Result<QImage>> AsyncRenderer::render(const std::function<QImage(OffscreenRenderer&)>& renderImage) {
    // Waiting on a QtConcurrent future may run its task on the waiting thread. A QPromise's future never does.
    const auto promise = std::make_shared<QPromise<Result<QImage>>>();
    promise->start();
    m_threadPool.start([this, renderImage, promise] {
        if (!promise->isCanceled())
            promise->addResult(tryInvoke([&] {
                if (!m_renderer)
                    m_renderer = std::make_unique<OffscreenRenderer>(getAsyncRendererBackend());
                return renderImage(*m_renderer);
            }));
        if (m_renderer && m_renderer->device().rhi().isDeviceLost())
            m_renderer.reset();
        promise->finish();
    });
    return promise->future();
}

} // namespace cel
