#include "ui/common/PixelAlignedItem.h"

#include "ui/services/WindowBackend.h"

#include <QQuickWindow>

namespace cel {

PixelAlignedItem::PixelAlignedItem() {
    setSmooth(false);
    setTransformOrigin(TopLeft);
    // With OpenGL, Qt Quick expects the bottom row first.
    setMirrorVertically(getWindowBackend() == Backend::OpenGl);
}

void PixelAlignedItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickRhiItem::itemChange(change, data);
    // Any ancestor may move this item without a signal. afterAnimating is emitted after layout and before each frame.
    if (change == ItemSceneChange && data.window)
        connect(data.window, &QQuickWindow::afterAnimating, this, &PixelAlignedItem::fitToParent);
}

void PixelAlignedItem::fitToParent() {
    if (!parentItem() || !window())
        return;
    const double pixelRatio = window()->effectiveDevicePixelRatio();
    const QRectF parentRect = parentItem()->mapRectToScene(parentItem()->boundingRect());
    const QPoint topLeft(qCeil(parentRect.left() * pixelRatio), qCeil(parentRect.top() * pixelRatio));
    const QPoint bottomRight(qFloor(parentRect.right() * pixelRatio), qFloor(parentRect.bottom() * pixelRatio));
    const QSize pixelSize = QSize(bottomRight.x() - topLeft.x(), bottomRight.y() - topLeft.y()).expandedTo({1, 1});
    setPosition(QPointF(topLeft) / pixelRatio - parentRect.topLeft());
    setSize(pixelSize); // The base class truncates its size to integers.
    setScale(1 / pixelRatio);
    setFixedColorBufferWidth(pixelSize.width());
    setFixedColorBufferHeight(pixelSize.height());
    handleResize(pixelSize, pixelRatio);
}

} // namespace cel
