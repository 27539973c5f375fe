#pragma once

#include <QImage>
#include <QQuickItem>

namespace cel {

/// Displays a QImage, stretched over the whole item, without filtering.
class RasterImageItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image READ image WRITE setImage NOTIFY imageChanged)

public:
    RasterImageItem() { setFlag(ItemHasContents); }

    [[nodiscard]] QVariant image() const { return m_image; }
    void setImage(const QVariant& image);

signals:
    void imageChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;

private:
    QImage m_image;
};

} // namespace cel
