#include "core/io/image/InputImageFile.h"

#include "core/base/Error.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"

namespace cel {

InputImage loadInputImage(const QString& path, const QString& depthPath, double depthRange) {
    InputImage image{.color = loadSrgbImage(path), .depthRange = depthRange};
    if (depthPath.isEmpty())
        return image;
    const QImage depth = loadImage(depthPath, QImage::Format_RGBA64);
    if (depth.size() != image.color.size())
        throw Error(
            {u"the depth image size is %1, expected %2"_s.arg(formatSize(depth.size()), formatSize(image.color.size())),
             u"Resize it to match the colour image"_s, depthPath});
    const std::span pixels(reinterpret_cast<const QRgba64*>(depth.constBits()),
                           size_t(depth.sizeInBytes()) / sizeof(QRgba64));
    image.depth.reserve(pixels.size());
    for (const QRgba64 pixel : pixels) {
        if (pixel.red() != pixel.green() || pixel.red() != pixel.blue())
            throw Error({u"the depth image has colours"_s, u"Save it as grey, with white farthest"_s, depthPath});
        image.depth.push_back(float(pixel.red() / 65535.0 * depthRange));
    }
    return image;
}

} // namespace cel
