#pragma once

#include <QImage>
#include <glm/gtc/type_precision.hpp>

#include <span>

/// Direct pixel access for RGBA8888 images. QPainter premultiplies alpha, which corrupts data such as a lookup sheet.
namespace cel {

inline std::span<const glm::u8vec4> getRow(const QImage& image, int y) {
    return {reinterpret_cast<const glm::u8vec4*>(image.constScanLine(y)), size_t(image.width())};
}

inline std::span<glm::u8vec4> getWritableRow(QImage& image, int y) {
    return {reinterpret_cast<glm::u8vec4*>(image.scanLine(y)), size_t(image.width())};
}

inline std::span<const glm::u8vec4> getPixels(const QImage& image) {
    return {reinterpret_cast<const glm::u8vec4*>(image.constBits()), size_t(image.sizeInBytes() / 4)};
}

/// Returns an RGBA8888 image in which every byte is 0. Throws std::bad_alloc if the allocation fails.
QImage makeZeroedImage(QSize size);

/// Copies `image` into `target` at `topLeft`, without blending. All of `image` must fit.
void copyPixels(const QImage& image, QImage& target, QPoint topLeft);

/// Formats `size` as "16x24", for messages.
QString formatSize(QSize size);
/// Formats `pixel` as "x 3, y 4", for messages.
QString formatPixel(QPoint pixel);

} // namespace cel
