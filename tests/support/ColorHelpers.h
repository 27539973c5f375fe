#pragma once

#include <QImage>
#include <glm/glm.hpp>

#include <set>

/// Image measurements, and colour maths that follows the published definitions and shares no code with the product.
namespace cel::test {

inline constexpr QRgb black = 0xff000000;
inline constexpr QRgb white = 0xffffffff;
inline constexpr QRgb red = 0xffff0000;
inline constexpr QRgb green = 0xff00ff00;
inline constexpr QRgb blue = 0xff0000ff;

/// Returns the red, green and blue channels of `color`, each from 0 to 255.
glm::dvec3 getLevels(QRgb color);
/// Converts `color` to linear RGB from 0 to 1, as defined by IEC 61966-2-1.
glm::dvec3 computeLinearRgb(QRgb color);
/// Converts one linear channel from 0 to 1 to an sRGB level from 0 to 255.
double computeSrgbLevel(double linearValue);
inline glm::dvec3 computeSrgbLevels(glm::dvec3 linearColor) {
    return {computeSrgbLevel(linearColor.r), computeSrgbLevel(linearColor.g), computeSrgbLevel(linearColor.b)};
}
/// Converts `color` to OKLab, as defined by Ottosson (2020).
glm::dvec3 computeOklab(QRgb color);

/// Creates an image from ARGB `pixels` in row-major order.
QImage makeImage(int width, const std::vector<QRgb>& pixels);
/// Returns the number of pixels that differ between `a` and `b`, or the pixel count of `a` if the sizes differ.
int countDifferences(const QImage& a, const QImage& b);
/// Returns the number of pixels that equal `color`.
int countPixels(const QImage& image, QRgb color);
/// Returns the bounding rectangle of the pixels that equal `color`.
QRect measureBounds(const QImage& image, QRgb color);
/// Returns the distinct colours of `image`.
std::set<QRgb> collectColors(const QImage& image);

} // namespace cel::test
