#pragma once

#include "core/io/image/ImageFile.h"

#include <QFuture>

#include <functional>

namespace cel {

/// Encodes an RGBA8888 image as a PNG without row filters, which for flat colours only increase size and encoding time.
/// Bands of rows are compressed in parallel while further bands are added.
class UnfilteredPngWriter {
public:
    explicit UnfilteredPngWriter(QSize size) : m_size(size) {}
    ~UnfilteredPngWriter();
    Q_DISABLE_COPY_MOVE(UnfilteredPngWriter)

    /// Appends the rows that `renderRows` returns. It is called on a worker thread.
    void addBand(std::function<QImage()> renderRows);
    /// Returns the PNG file. Call it after all rows have been added.
    QByteArray finishEncoding();

    /// Splits an image of `size` into bands that fit a processor's cache. Their tops are multiples of 16.
    static std::vector<QRect> listBands(QSize size);

    struct Band;

private:
    QSize m_size;
    std::vector<QFuture<std::shared_ptr<Band>>> m_bands;
};

/// Like encodePng(), for an RGBA8888 image of flat colours.
QByteArray encodeUnfilteredPng(const QImage& image);

/// Encodes `image` without row filters if `hasFewColors` is set, or else with encodePng().
inline QByteArray encodeRenderedPng(const QImage& image, bool hasFewColors) {
    return hasFewColors ? encodeUnfilteredPng(image) : encodePng(image);
}

} // namespace cel
