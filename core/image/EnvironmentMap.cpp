#include "core/image/EnvironmentMap.h"

#include "core/color/Rgb.h"

#include <numbers>

namespace cel {
namespace {

constexpr double pi = std::numbers::pi;

Rgb sampleDefaultEnvironment(glm::dvec3 direction, double sunAzimuth) {
    const double relativeAzimuth = std::atan2(direction.x, direction.z) - glm::radians(sunAzimuth);
    const double horizontalLength = std::hypot(direction.x, direction.z);
    const double lights = glm::smoothstep(0.55, 0.85, std::cos(relativeAzimuth)) +
                          0.6 * glm::smoothstep(0.2, 0.7, -std::cos(relativeAzimuth));
    const double level = 0.2 + 0.55 * glm::smoothstep(-0.3, 0.6, direction.y) +
                         0.75 * lights * glm::smoothstep(0.3, 0.7, horizontalLength);
    return Rgb::fromNormalized(glm::mix(glm::dvec3(0.04, 0.03, 0.16), glm::dvec3(1, 0.99, 0.97), std::min(level, 1.0)));
}

Rgb samplePanorama(const QImage& panorama, glm::dvec3 direction) {
    const double u = 0.5 + std::atan2(direction.x, -direction.z) / (2 * pi);
    const double v = std::acos(direction.y) / pi;
    return Rgb::fromPacked(panorama.pixel(std::min(int(u * panorama.width()), panorama.width() - 1),
                                          std::min(int(v * panorama.height()), panorama.height() - 1)));
}

} // namespace

std::array<QImage, 6> buildEnvironmentFaces(const QImage& panorama, double sunAzimuth, int faceSize) {
    faceSize = faceSize > 0 ? faceSize : panorama.isNull() ? 64 : 256;
    QImage source = panorama;
    if (panorama.width() > 4 * faceSize)
        source = panorama.scaled(4 * faceSize, 2 * faceSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    std::array<QImage, 6> faces;
    faces.fill(QImage(faceSize, faceSize, QImage::Format_RGBA8888));
    for (int y = 0; y < faceSize; ++y) {
        for (int x = 0; x < faceSize; ++x) {
            const double s = (x + 0.5) / faceSize * 2 - 1;
            const double t = (y + 0.5) / faceSize * 2 - 1;
            const std::array<glm::dvec3, 6> directions{
                {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
            for (size_t face = 0; face < faces.size(); ++face) {
                const glm::dvec3 direction = glm::normalize(directions[face]);
                const Rgb color = source.isNull() ? sampleDefaultEnvironment(direction, sunAzimuth)
                                                  : samplePanorama(source, direction);
                faces[face].setPixel(x, y, 0xff000000 | color.toPacked());
            }
        }
    }
    return faces;
}

} // namespace cel
