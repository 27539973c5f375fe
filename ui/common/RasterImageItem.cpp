#include "ui/common/RasterImageItem.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace cel {

void RasterImageItem::setImage(const QVariant& image) {
    m_image = image.value<QImage>();
    update();
    emit imageChanged();
}

void RasterImageItem::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) {
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    update();
}

QSGNode* RasterImageItem::updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* /*data*/) {
    delete oldNode;
    if (m_image.isNull())
        return nullptr;
    QSGImageNode* node = window()->createImageNode();
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromImage(m_image));
    node->setRect(boundingRect());
    return node;
}

} // namespace cel
