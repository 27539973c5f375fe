#pragma once

#include <QImage>

namespace cel {

/// What the pixel values of an image file mean.
enum class ImageContent : uint8_t {
    Data, ///< Exact numbers or colour keys, as in a lookup sheet, a map or a mask. A colour profile is ignored.
    Color ///< Colours for display. They are converted from the file's colour profile to sRGB.
};

/// Whether `colorSpace` is valid and visibly differs from sRGB. The many variants of sRGB's own profile and a plain
/// gamma of 2.2 do not, so pixel art that is tagged with one keeps its exact colours.
bool differsFromSrgb(const QColorSpace& colorSpace);

/// Converts `image` from its tagged colour space to sRGB if `content` is Color. Always removes the tag.
void applyColorProfile(QImage& image, ImageContent content);

} // namespace cel
