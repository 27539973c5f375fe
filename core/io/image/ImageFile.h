#pragma once

#include "core/image/ColorProfile.h"

#include <functional>

namespace cel {

/// Decodes `bytes` to `format`, with straight alpha and without colour management. With Format_Invalid, the stored
/// format is kept. `extension` is required only for TGA, which cannot be detected from its content.
QImage decodeImage(const QByteArray& bytes, const QByteArray& extension = {},
                   QImage::Format format = QImage::Format_RGBA8888);

/// Decodes the file at `path` as decodeImage() does. An Error names the file.
QImage loadImage(const QString& path, QImage::Format format = QImage::Format_RGBA8888);

/// Decodes the file at `path` to RGBA8888 in sRGB, converting from its colour profile.
QImage loadSrgbImage(const QString& path);

/// Decodes an image or an animation such as a GIF to RGBA8888. `addFrame` gets each frame and its delay in ms, which is
/// 0 if the file states none, and returns whether to continue.
void decodeFrames(const QByteArray& bytes, const QByteArray& extension, ImageContent content,
                  const std::function<bool(const QImage&, int)>& addFrame);

/// Like decodeImage(), but ignores the EXIF orientation, because UVs refer to the pixels as they are stored.
QImage decodeTexture(const QByteArray& bytes, const QByteArray& extension);

/// Throws if a side of `size` is longer than limits::imageSide.
void checkImageSize(QSize size);

/// Whether `bytes` are an animated PNG, of which only the first frame can be decoded.
bool isAnimatedPng(const QByteArray& bytes);

/// Encodes `image` as an 8-bit PNG with straight alpha.
QByteArray encodePng(const QImage& image);

} // namespace cel
