#include "core/image/ColorProfile.h"

#include <QColorSpace>
#include <QColorTransform>

#include <algorithm>

namespace cel {

bool differsFromSrgb(const QColorSpace& colorSpace) {
    if (!colorSpace.isValid())
        return false;
    if (colorSpace.colorModel() == QColorSpace::ColorModel::Cmyk)
        return true;
    const QColorTransform transform = colorSpace.transformationToColorSpace(QColorSpace::SRgb);
    const auto isChanged = [&](QRgb testColor) {
        const QRgb mapped = transform.map(testColor);
        constexpr int tolerance = 2;
        return std::max({std::abs(qRed(mapped) - qRed(testColor)), std::abs(qGreen(mapped) - qGreen(testColor)),
                         std::abs(qBlue(mapped) - qBlue(testColor))}) > tolerance;
    };
    return isChanged(0xff808080) || (colorSpace.colorModel() == QColorSpace::ColorModel::Rgb &&
                                     std::ranges::any_of(std::array{0xffe07070, 0xff70e070, 0xff7070e0}, isChanged));
}

void applyColorProfile(QImage& image, ImageContent content) {
    if (content == ImageContent::Color && differsFromSrgb(image.colorSpace()))
        image.convertToColorSpace(QColorSpace::SRgb, QImage::Format_RGBA8888);
    image.setColorSpace({});
}

} // namespace cel
