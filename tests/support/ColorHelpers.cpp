#include "tests/support/ColorHelpers.h"

namespace cel::test {
namespace {

template <class Visitor>
void forEachPixel(const QImage& image, Visitor visit) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            visit(x, y, image.pixel(x, y));
}

} // namespace

glm::dvec3 getLevels(QRgb color) {
    return {qRed(color), qGreen(color), qBlue(color)};
}

glm::dvec3 computeLinearRgb(QRgb color) {
    const auto decode = [](int level) {
        const double c = level / 255.0;
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    return {decode(qRed(color)), decode(qGreen(color)), decode(qBlue(color))};
}

double computeSrgbLevel(double linearValue) {
    return 255 * (linearValue <= 0.0031308 ? 12.92 * linearValue : 1.055 * std::pow(linearValue, 1 / 2.4) - 0.055);
}

glm::dvec3 computeOklab(QRgb color) {
    const glm::dvec3 c = computeLinearRgb(color);
    const double l = std::cbrt(0.4122214708 * c.r + 0.5363325363 * c.g + 0.0514459929 * c.b);
    const double m = std::cbrt(0.2119034982 * c.r + 0.6806995451 * c.g + 0.1073969566 * c.b);
    const double s = std::cbrt(0.0883024619 * c.r + 0.2817188376 * c.g + 0.6299787005 * c.b);
    return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

QImage makeImage(int width, const std::vector<QRgb>& pixels) {
    const auto* bytes = reinterpret_cast<const uchar*>(pixels.data());
    return QImage(bytes, width, int(pixels.size()) / width, QImage::Format_ARGB32).copy();
}

int countDifferences(const QImage& a, const QImage& b) {
    int count = 0;
    forEachPixel(a, [&](int x, int y, QRgb pixel) { count += a.size() != b.size() || pixel != b.pixel(x, y) ? 1 : 0; });
    return count;
}

int countPixels(const QImage& image, QRgb color) {
    int count = 0;
    forEachPixel(image, [&](int, int, QRgb pixel) { count += pixel == color ? 1 : 0; });
    return count;
}

QRect measureBounds(const QImage& image, QRgb color) {
    QRect bounds;
    forEachPixel(image, [&](int x, int y, QRgb pixel) { bounds |= pixel == color ? QRect(x, y, 1, 1) : QRect(); });
    return bounds;
}

std::set<QRgb> collectColors(const QImage& image) {
    std::set<QRgb> colors;
    forEachPixel(image, [&](int, int, QRgb pixel) { colors.insert(pixel); });
    return colors;
}

} // namespace cel::test
