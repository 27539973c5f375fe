#pragma once

#include <QString>
#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace cel {

/// A colour in 8-bit sRGB.
struct Rgb {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;

    static constexpr Rgb fromPacked(uint32_t rrggbb) {
        return {uint8_t(rrggbb >> 16), uint8_t(rrggbb >> 8), uint8_t(rrggbb)};
    }
    /// Converts sRGB channels from 0 to 1, with clamping and rounding.
    static Rgb fromNormalized(glm::dvec3 color);
    /// Parses "rrggbb" or "rgb", with or without "#". Returns std::nullopt for any other `text`.
    static std::optional<Rgb> fromHex(QStringView text);

    /// Returns 0xrrggbb.
    [[nodiscard]] constexpr uint32_t toPacked() const { return uint32_t(r) << 16 | uint32_t(g) << 8 | b; }
    /// Returns the sRGB channels from 0 to 1.
    [[nodiscard]] glm::dvec3 toNormalized() const { return glm::dvec3(r, g, b) / 255.0; }
    /// Returns "#rrggbb".
    [[nodiscard]] QString toHex() const;
    bool operator==(const Rgb&) const = default;
};

using Palette = std::vector<Rgb>;

/// The transfer functions of IEC 61966-2-1, on channels of 0 to 1.
glm::dvec3 srgbToLinear(glm::dvec3 color);
glm::dvec3 linearToSrgb(glm::dvec3 color);

/// Oklab (Ottosson, 2020) is `labFromCones * cbrt(conesFromLinear * linear sRGB)`.
namespace oklab {
extern const glm::dmat3 conesFromLinear;
extern const glm::dmat3 labFromCones;
glm::dvec3 fromRgb(Rgb color);
/// Converts `lab` to linear sRGB, whose channels may lie outside 0 to 1.
glm::dvec3 toLinear(glm::dvec3 lab);
/// Converts `lab` to sRGB, clamping each channel.
Rgb toRgb(glm::dvec3 lab);
} // namespace oklab

} // namespace cel
