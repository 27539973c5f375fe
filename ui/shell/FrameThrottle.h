#pragma once

#include <QObject>

#include <atomic>

class QQuickWindow;

namespace cel {

/// Defers a window's update request until the previous frame has been rendered. Otherwise Qt Quick blocks the GUI
/// thread until then, which takes long with a heavy scene or a software renderer.
class FrameThrottle : public QObject {
public:
    explicit FrameThrottle(QQuickWindow& window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::atomic<bool> m_rendering = false;
    bool m_updateDeferred = false;
};

} // namespace cel
