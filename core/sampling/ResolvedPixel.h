#pragma once

#include "core/sampling/SampleGrid.h"

namespace cel {

/// The surface that represents one output pixel.
struct ResolvedPixel {
    /// The inputs of the sun's light level.
    struct Lighting {
        glm::vec3 normal{0, 0, 1};
        float sunlight = 1;
    };

    uint8_t colorClass = ColorClassifier::skyClass;
    uint8_t band = 0;          ///< The index of the cel band of `lighting`.
    int sample = -1;           ///< The index of a sample of `colorClass`, which provides `texel` and `skinTexel`.
    SurfaceTexel texel;        ///< With the averaged albedo and sunlight.
    glm::u8vec4 skinTexel{0};  ///< A pixel of ReadbackLayer::Texels.
    glm::vec3 normal{0, 0, 1}; ///< The true surface normal. `lighting` may deviate from it.
    Lighting lighting;

    [[nodiscard]] bool isSky() const { return colorClass == ColorClassifier::skyClass; }
    void copyLighting(const ResolvedPixel& source) {
        lighting = source.lighting;
        band = source.band;
    }
};

/// An image of resolved pixels.
struct ResolvedImage {
    /// Returns a sky pixel for a `pixel` outside the image.
    [[nodiscard]] const ResolvedPixel& getPixel(glm::ivec2 pixel) const {
        static constexpr ResolvedPixel sky;
        const bool isInside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < size.x && pixel.y < size.y;
        return isInside ? pixels[pixel.y * size.x + pixel.x] : sky;
    }
    /// Calls `visit` with the position and the value of each pixel.
    void forEachPixel(const auto& visit) {
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                visit(glm::ivec2(x, y), pixels[y * size.x + x]);
    }

    glm::ivec2 size{0};
    std::vector<ResolvedPixel> pixels; ///< In row-major order.
};

/// The offsets of a pixel's four edge neighbours, then of its four corner neighbours.
inline constexpr std::array<glm::ivec2, 8> neighborOffsets{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

} // namespace cel
