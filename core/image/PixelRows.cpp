#include "core/image/PixelRows.h"

#include "core/base/Error.h"

#include <algorithm>

namespace cel {

QImage makeZeroedImage(QSize size) {
    QImage image(size, QImage::Format_RGBA8888);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    image.fill(0);
    return image;
}

void copyPixels(const QImage& image, QImage& target, QPoint topLeft) {
    for (int y = 0; y < image.height(); ++y)
        std::ranges::copy(getRow(image, y), getWritableRow(target, topLeft.y() + y).begin() + topLeft.x());
}

QString formatSize(QSize size) {
    return u"%1x%2"_s.arg(size.width()).arg(size.height());
}

QString formatPixel(QPoint pixel) {
    return u"x %1, y %2"_s.arg(pixel.x()).arg(pixel.y());
}

} // namespace cel
