#pragma once

#include "core/evaluation/RenderRequest.h"

#include <QFuture>
#include <QThreadPool>

namespace cel {

class OffscreenRenderer;

/// Renders offscreen images on a dedicated thread and graphics device, using getAsyncRendererBackend().
class AsyncRenderer {
public:
    AsyncRenderer();
    ~AsyncRenderer();
    Q_DISABLE_COPY_MOVE(AsyncRenderer)

    /// Queues a render of `request`. Thread-safe.
    QFuture<Result<QImage>> render(const RenderRequest& request);
    /// Queues `renderImage`, which runs on the render thread. Thread-safe.
    QFuture<Result<QImage>> render(const std::function<QImage(OffscreenRenderer&)>& renderImage);

private:
    std::unique_ptr<OffscreenRenderer> m_renderer; ///< Accessed only on the render thread.
    QThreadPool m_threadPool;
};

} // namespace cel
