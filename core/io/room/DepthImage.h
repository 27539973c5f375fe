#pragma once

#include "core/room/Region.h"

namespace cel {

/// A greyscale image whose pixel values are data, such as depths or scales.
struct DepthImage {
    Raster values; ///< The encoded values; transparent where the image is transparent.
    /// Bits per value: 8 or 16.
    int bits = 8;

    /// Loads a greyscale image, which may be stored as RGB or indexed. Throws Error unless its size is `roomSize`.
    static DepthImage load(const QString& path, QSize roomSize);
    /// Returns a copy of `values` in which the maximum value (white, meaning bare floor) is transparent.
    [[nodiscard]] Raster copyWithoutMaxDepth() const;
};

/// Sets each pixel of `target` to `convert(pixel, y)`, where `pixel` is from `source`, which has the same size.
void convertPixels(const Raster& source, Raster& target, const auto& convert) {
    std::array<Rgba, Raster::tileSide> runPixels;
    Raster::forEachRun(source.rect(), [&](QPoint start, size_t length) {
        std::ranges::transform(source.getRun(start, length), runPixels.begin(), std::bind_back(convert, start.y()));
        target.setRun(start, {runPixels.data(), length});
    });
    target.shareUniformTiles();
}

/// Throws Error unless `size` equals `roomSize`. `imageName` names the image in the message, as in "depth mask".
void checkRoomSize(QSize size, QSize roomSize, const QString& imageName);

/// Encodes `values` losslessly as a greyscale PNG with 8 or 16 `bits`. A single-column raster is repeated across the
/// width. Transparent pixels are stored as `transparentValue`.
QByteArray encodeGrayscalePng(const Raster& values, QSize size, int bits, int transparentValue = 0);

} // namespace cel
