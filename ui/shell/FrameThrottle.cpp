#include "ui/shell/FrameThrottle.h"

#include <QQuickWindow>

namespace cel {

FrameThrottle::FrameThrottle(QQuickWindow& window) : QObject(&window) {
    // Both signals are emitted on the render thread, always as a pair.
    connect(&window, &QQuickWindow::beforeFrameBegin, this, [this] { m_rendering = true; }, Qt::DirectConnection);
    connect(&window, &QQuickWindow::afterFrameEnd, this, [this] { m_rendering = false; }, Qt::DirectConnection);
    // Bypasses the filter even if the next frame has begun, because an Animator makes the render thread draw
    // continuously.
    const auto sendDeferredUpdate = [this] {
        QEvent request(QEvent::UpdateRequest);
        if (std::exchange(m_updateDeferred, false))
            parent()->event(&request);
    };
    connect(&window, &QQuickWindow::afterFrameEnd, this, sendDeferredUpdate, Qt::QueuedConnection);
    window.installEventFilter(this);
}

bool FrameThrottle::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest)
        return false;
    m_updateDeferred = m_rendering;
    return m_updateDeferred;
}

} // namespace cel
