#include "core/io/room/DepthImage.h"

#include "core/base/Error.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"

namespace cel {

void checkRoomSize(QSize size, QSize roomSize, const QString& imageName) {
    if (size != roomSize)
        throw Error(
            u"the %1 is %2 pixels, and the background %3"_s.arg(imageName, formatSize(size), formatSize(roomSize)),
            u"Give both the same size"_s);
}

DepthImage DepthImage::load(const QString& path, QSize roomSize) {
    return withErrorFile(path, [&] {
        QImage image = loadImage(path, QImage::Format_Invalid);
        checkRoomSize(image.size(), roomSize, u"mask"_s);
        const bool is16Bit = image.depth() == 64 || image.format() == QImage::Format_Grayscale16;
        DepthImage result{Raster(roomSize), is16Bit ? 16 : 8};
        if (result.bits == 8) // A direct conversion from Indexed8 or ARGB32 would premultiply.
            image.convertTo(QImage::Format_RGBA8888);
        image.convertTo(QImage::Format_RGBA64);
        std::array<Rgba, Raster::tileSide> runPixels;
        Raster::forEachRun(image.rect(), [&](QPoint start, size_t length) {
            const QRgba64* row = reinterpret_cast<const QRgba64*>(image.constScanLine(start.y())) + start.x();
            for (size_t i = 0; i < length; ++i) {
                const bool isTransparent = row[i].alpha8() < 128;
                if (!isTransparent && (row[i].red() != row[i].green() || row[i].red() != row[i].blue()))
                    throw Error(
                        {u"the mask has colours"_s, u"Save it as grey"_s, {}, formatPixel(start + QPoint(int(i), 0))});
                runPixels[i] = isTransparent ? Rgba() : encodeNumber(result.bits == 8 ? row[i].red8() : row[i].red());
            }
            result.values.setRun(start, {runPixels.data(), length});
        });
        result.values.shareUniformTiles();
        return result;
    });
}

Raster DepthImage::copyWithoutMaxDepth() const {
    Raster result = values;
    const Rgba maxDepth = encodeNumber((1 << bits) - 1);
    convertPixels(values, result, [&](Rgba pixel, int) { return pixel == maxDepth ? Rgba() : pixel; });
    return result;
}

QByteArray encodeGrayscalePng(const Raster& values, QSize size, int bits, int transparentValue) {
    QImage image(size, bits == 8 ? QImage::Format_Grayscale8 : QImage::Format_Grayscale16);
    const bool isSingleColumn = values.size().width() == 1;
    Raster::forEachRun(image.rect(), [&](QPoint start, size_t length) {
        const std::span<const Rgba> runPixels =
            isSingleColumn ? values.getRun({0, start.y()}, 1) : values.getRun(start, length);
        uchar* row = image.scanLine(start.y());
        for (size_t i = 0; i < length; ++i) {
            const Rgba pixel = runPixels[isSingleColumn ? 0 : i];
            const int value = pixel.a == 0 ? transparentValue : decodeNumber(pixel);
            if (bits == 8)
                row[start.x() + i] = uchar(value);
            else
                reinterpret_cast<quint16*>(row)[start.x() + i] = quint16(value);
        }
    });
    return encodePng(image);
}

} // namespace cel
