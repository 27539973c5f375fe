#include "core/io/image/ImageFile.h"

#include "core/base/ByteCursor.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/image/PixelRows.h"
#include "core/io/image/TgaDecoder.h"
#include "core/io/image/UnfilteredPngWriter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>

namespace cel {
namespace {

/// Returns the type of each chunk of `png`. Throws if the file is truncated, for which libpng would allocate the whole
/// image first, and print a message of its own.
QList<QByteArrayView> listPngChunkTypes(ByteCursor png) {
    png.readBytes(8); // The signature.
    QList<QByteArrayView> types;
    while (!types.endsWith("IEND")) {
        const qsizetype length = png.read<quint32>();
        types << png.readBytes(4);
        png.readBytes(length + 4); // The chunk's data and checksum.
    }
    return types;
}

/// Whether more than two thirds of the pixels in a sample of rows equal their left neighbour.
bool hasFlatColors(const QImage& image) {
    qint64 score = 0;
    for (int y = 0; y < image.height(); y += 1 + image.height() / 32) {
        const auto row = getRow(image, y);
        for (size_t x = 1; x < row.size(); ++x)
            score += row[x] == row[x - 1] ? 1 : -2;
    }
    return score > 0;
}

struct DecodeOptions {
    QImage::Format format = QImage::Format_RGBA8888;
    ImageContent content = ImageContent::Data;
    bool autoRotate = true;
};

void decodeWithOptions(const QByteArray& bytes, const QByteArray& extension, const DecodeOptions& options,
                       const std::function<bool(const QImage&, int)>& addFrame) {
    // The gamma and chromaticity chunks of a PNG are too often wrong to be followed.
    const bool isPng = bytes.startsWith("\x89PNG");
    const ImageContent content =
        isPng && !listPngChunkTypes({bytes, true}).contains("iCCP") ? ImageContent::Data : options.content;
    const auto finishFrame = [&](QImage image, int delay) {
        applyColorProfile(image, content);
        if (options.format != QImage::Format_Invalid)
            image.convertTo(options.format);
        return addFrame(image, delay);
    };
    if (!isPng && extension.toLower() == "tga") {
        finishFrame(decodeTga(bytes), 0);
        return;
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(options.autoRotate);
    checkImageSize(reader.size());
    QImageReader::setAllocationLimit(0); // checkImageSize() limits the allocation instead.
    const int frameCount = reader.supportsAnimation() ? std::max(reader.imageCount(), 1) : 1;
    for (int frame = 0; frame < frameCount; ++frame) {
        QImage image = reader.read();
        if (image.isNull())
            throw Error(u"the image cannot be read (%1)"_s.arg(reader.errorString()), u"Save it again as PNG"_s);
        if (!finishFrame(std::move(image), frameCount > 1 ? reader.nextImageDelay() : 0))
            break;
    }
}

QImage decodeFirstFrame(const QByteArray& bytes, const QByteArray& extension, const DecodeOptions& options) {
    QImage firstFrame;
    decodeWithOptions(bytes, extension, options, [&](const QImage& frame, int) {
        firstFrame = frame;
        return false;
    });
    return firstFrame;
}

QImage loadFirstFrame(const QString& path, const DecodeOptions& options) {
    return withErrorFile(path, [&] {
        return decodeFirstFrame(readFile(path, limits::imageBytes), QFileInfo(path).suffix().toUtf8(), options);
    });
}

} // namespace

QImage decodeImage(const QByteArray& bytes, const QByteArray& extension, QImage::Format format) {
    return decodeFirstFrame(bytes, extension, {.format = format});
}

QImage decodeTexture(const QByteArray& bytes, const QByteArray& extension) {
    return decodeFirstFrame(bytes, extension, {.autoRotate = false});
}

QImage loadImage(const QString& path, QImage::Format format) {
    return loadFirstFrame(path, {.format = format});
}

QImage loadSrgbImage(const QString& path) {
    return loadFirstFrame(path, {.content = ImageContent::Color});
}

void decodeFrames(const QByteArray& bytes, const QByteArray& extension, ImageContent content,
                  const std::function<bool(const QImage&, int)>& addFrame) {
    decodeWithOptions(bytes, extension, {.content = content}, addFrame);
}

void checkImageSize(QSize size) {
    if (size.width() > limits::imageSide || size.height() > limits::imageSide)
        throw Error(u"the image is %1 pixels"_s.arg(formatSize(size)),
                    u"Use at most %1 pixels per side"_s.arg(limits::imageSide));
}

bool isAnimatedPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") && listPngChunkTypes({bytes, true}).contains("acTL");
}

QByteArray encodePng(const QImage& image) {
    if (image.format() == QImage::Format_RGBA8888 && hasFlatColors(image))
        return encodeUnfilteredPng(image);
    QImage normalized = image;
    normalized.setDotsPerMeterX(2835); // 72 dpi, so that the bytes do not depend on the screen.
    normalized.setDotsPerMeterY(2835);
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(25); // zlib's level 2. Its default takes several times as long for a slightly smaller file.
    if (!writer.write(normalized))
        throw Error(u"the image cannot be encoded (%1)"_s.arg(writer.errorString()));
    return buffer.data();
}

} // namespace cel
