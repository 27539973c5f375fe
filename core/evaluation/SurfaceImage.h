#pragma once

#include "core/color/Rgb.h"

#include <QImage>

#include <span>

namespace cel {

/// One texel of the renderer's G-buffer. include/surface.glsl defines the bit layout.
struct SurfaceTexel {
    static constexpr uint32_t floatSafeBit = 1 << 29;
    static constexpr uint32_t valueMask = 0xffffff;

    float depth = 1e20F; ///< In world units. The default is the sky.
    uint32_t albedoWord = floatSafeBit;
    uint32_t normalWord = floatSafeBit | 0x7ff7ff;
    uint32_t tagWord = floatSafeBit;

    /// From 1 for the first mesh part. It is 0 for the sky, and above the part count for the ground.
    [[nodiscard]] uint32_t partNumber() const { return (tagWord & valueMask) >> 3; }
    [[nodiscard]] bool isSky() const { return partNumber() == 0; }
    [[nodiscard]] bool isCharacter() const { return (tagWord & 2) != 0; }
    [[nodiscard]] Rgb albedo() const { return Rgb::fromPacked(albedoWord & valueMask); }
    /// From 0 in shadow to 1 in sunlight.
    [[nodiscard]] float sunlight() const { return float(albedoWord >> 24 & 31) / 31; }
    /// A unit vector in view space.
    [[nodiscard]] glm::vec3 normal() const {
        const glm::vec2 point = glm::vec2(normalWord >> 12 & 4095, normalWord & 4095) / 2047.F - 1.F;
        const float z = 1 - std::abs(point.x) - std::abs(point.y);
        return glm::normalize(glm::vec3(point - (glm::step(0.F, point) * 2.F - 1.F) * std::max(-z, 0.F), z));
    }

    void setAlbedoAndSunlight(Rgb color, float visibility) {
        albedoWord = floatSafeBit | uint32_t(std::rint(visibility * 31)) << 24 | color.toPacked();
    }
    /// `direction` must not be zero.
    void setNormal(glm::vec3 direction) {
        glm::vec2 point = glm::vec2(direction) / glm::dot(glm::abs(direction), glm::vec3(1));
        if (direction.z < 0)
            point = (1.F - glm::abs(glm::vec2(point.y, point.x))) * (glm::step(0.F, point) * 2.F - 1.F);
        const glm::uvec2 levels = point * 2047.F + 2047.5F;
        normalWord = (normalWord & ~valueMask) | levels.x << 12 | levels.y;
    }
};

/// The format of an image whose pixels are SurfaceTexel values.
inline constexpr QImage::Format surfaceImageFormat = QImage::Format_RGBA32FPx4;

/// Returns all texels of `image`, which has `surfaceImageFormat` and no row padding, in row-major order.
inline std::span<const SurfaceTexel> getSurfaceTexels(const QImage& image) {
    return {reinterpret_cast<const SurfaceTexel*>(image.constBits()), size_t(image.width()) * size_t(image.height())};
}

} // namespace cel
