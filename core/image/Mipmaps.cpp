#include "core/image/Mipmaps.h"

#include "core/image/PixelRows.h"

#include <glm/glm.hpp>

#include <ranges>

namespace cel {
namespace {

QImage downsampleByHalf(const QImage& image, bool hasCoverage) {
    QImage result(std::max(image.width() / 2, 1), std::max(image.height() / 2, 1), QImage::Format_RGBA8888);
    const int rightOffset = image.width() > 1 ? 1 : 0;
    for (int y = 0; y < result.height(); ++y) {
        const glm::u8vec4* upper = getRow(image, 2 * y).data();
        const glm::u8vec4* lower = getRow(image, std::min(2 * y + 1, image.height() - 1)).data();
        const std::span out = getWritableRow(result, y);
        for (int x = 0; x < result.width(); ++x, upper += 2, lower += 2) {
            const std::array<glm::uvec4, 4> texels{upper[0], upper[rightOffset], lower[0], lower[rightOffset]};
            const glm::uvec4 sum = texels[0] + texels[1] + texels[2] + texels[3];
            out[x] = (sum + 2U) / 4U;
            if (!hasCoverage || sum.a == 0)
                continue;
            glm::uvec3 weighted(sum.a / 2);
            for (const glm::uvec4& texel : texels)
                weighted += glm::uvec3(texel) * texel.a;
            out[x] = {weighted / sum.a, out[x].a};
        }
    }
    return result;
}

/// Returns, for each alpha value, the fraction of the texels of `image` that have at least that alpha.
std::array<double, 256> measureCoverages(const QImage& image) {
    std::array<double, 256> coverages{};
    for (const glm::u8vec4 texel : getPixels(image))
        ++coverages[texel.a];
    double count = 0;
    for (double& coverage : coverages | std::views::reverse)
        coverage = (count += coverage) / image.width() / image.height();
    return coverages;
}

} // namespace

std::vector<QImage> generateMipmaps(const QImage& image, bool hasCoverage) {
    std::vector<QImage> levels{image};
    while (levels.back().size() != QSize(1, 1))
        levels.push_back(downsampleByHalf(levels.back(), hasCoverage));
    return levels;
}

void preserveAlphaCoverage(std::span<QImage> levels, float alphaCutoff) {
    const int cutoff = std::clamp(int(std::ceil(alphaCutoff * 255)), 1, 255);
    const std::array<double, 256> fullSizeCoverages = measureCoverages(levels[0]);
    for (QImage& level : levels.subspan(1)) {
        const std::array<double, 256> coverages = measureCoverages(level);
        const int threshold = std::ranges::min(std::views::iota(1, 256), {}, [&](int alpha) {
            return std::pair(std::abs(coverages[alpha] - fullSizeCoverages[cutoff]), std::abs(alpha - cutoff));
        });
        for (int y = 0; y < level.height() && coverages[threshold] > 0; ++y)
            for (glm::u8vec4& texel : getWritableRow(level, y))
                texel.a = uint8_t(std::min(texel.a * cutoff / threshold, 255));
    }
}

} // namespace cel
