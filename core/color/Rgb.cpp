#include "core/color/Rgb.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>

namespace cel {

Rgb Rgb::fromNormalized(glm::dvec3 color) {
    const glm::dvec3 levels = glm::round(glm::clamp(color, 0.0, 1.0) * 255.0);
    return {uint8_t(levels.r), uint8_t(levels.g), uint8_t(levels.b)};
}

std::optional<Rgb> Rgb::fromHex(QStringView text) {
    const QStringView digits = text.trimmed().startsWith(u'#') ? text.trimmed().sliced(1) : text.trimmed();
    const auto isHex = [](QChar c) { return QStringView(u"0123456789abcdef").contains(c, Qt::CaseInsensitive); };
    if ((digits.size() != 6 && digits.size() != 3) || !std::ranges::all_of(digits, isHex))
        return std::nullopt;
    const uint32_t value = digits.toUInt(nullptr, 16);
    if (digits.size() == 3)
        return Rgb{uint8_t((value >> 8) * 17), uint8_t((value >> 4 & 15) * 17), uint8_t((value & 15) * 17)};
    return fromPacked(value);
}

QString Rgb::toHex() const {
    return QString::asprintf("#%06x", toPacked());
}

glm::dvec3 srgbToLinear(glm::dvec3 color) {
    return glm::convertSRGBToLinear(color, 2.4);
}

glm::dvec3 linearToSrgb(glm::dvec3 color) {
    return glm::convertLinearToSRGB(color, 2.4);
}

namespace oklab {

const glm::dmat3 conesFromLinear{{0.4122214708, 0.2119034982, 0.0883024619},
                                 {0.5363325363, 0.6806995451, 0.2817188376},
                                 {0.0514459929, 0.1073969566, 0.6299787005}};
const glm::dmat3 labFromCones{{0.2104542553, 1.9779984951, 0.0259040371},
                              {0.7936177850, -2.4285922050, 0.7827717662},
                              {-0.0040720468, 0.4505937099, -0.8086757660}};

glm::dvec3 fromRgb(Rgb color) {
    const glm::dvec3 cones = conesFromLinear * srgbToLinear(color.toNormalized());
    return labFromCones * glm::dvec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z));
}

glm::dvec3 toLinear(glm::dvec3 lab) {
    const glm::dvec3 roots = glm::inverse(labFromCones) * lab;
    return glm::inverse(conesFromLinear) * (roots * roots * roots);
}

Rgb toRgb(glm::dvec3 lab) {
    return Rgb::fromNormalized(linearToSrgb(toLinear(lab)));
}

} // namespace oklab
} // namespace cel
