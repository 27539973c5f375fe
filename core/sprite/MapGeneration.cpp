#include "core/sprite/MapGeneration.h"

#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"
#include "core/sprite/BodyParts.h"
#include "core/sprite/Lookup.h"

#include <QColor>

#include <array>
#include <ranges>
#include <unordered_map>

namespace cel {
namespace {

/// HSV hues in degrees, perceptually evenly spaced.
constexpr std::array baseHues{0, 28, 56, 115, 178, 220, 270, 315};

/// Allocates each RGB colour at most once.
class ColorAllocator {
public:
    void markUsed(Rgb color) { m_used[color.toPacked()] = true; }

    /// Allocates `preferred`, or an unused colour near it. The first candidates differ by up to 3 * 2^`shift` levels
    /// per channel.
    glm::u8vec4 allocateNear(Rgb preferred, int shift) {
        uint32_t color = preferred.toPacked();
        for (uint32_t i = 1; i < 64 && m_used[color]; ++i)
            color = preferred.toPacked() ^ deinterleaveBits(i) << shift;
        // Then search outward from the enclosing cube of 32 levels, resuming where the last search of that cube ended.
        const uint32_t cube = preferred.toPacked() & 0xe0e0e0;
        while (m_used[color])
            color = cube ^ deinterleaveBits(m_searchOffsets[cube]++);
        m_used[color] = true;
        return {color >> 16, color >> 8, color, 255};
    }

private:
    /// Distributes the bits of `number` over the three channels, lowest first, so that consecutive numbers fill growing
    /// cubes.
    static uint32_t deinterleaveBits(uint32_t number) {
        uint32_t color = 0;
        for (int bit = 0; number >> bit != 0; ++bit)
            color |= (number >> bit & 1) << (bit % 3 * 8 + bit / 3);
        return color;
    }

    std::vector<bool> m_used = std::vector<bool>(1 << 24);
    std::unordered_map<uint32_t, uint32_t> m_searchOffsets;
};

/// Returns a hue in degrees for each of `parts`: of the least used base hues, the farthest from the hues of the part's
/// neighbours. A reused hue is offset slightly.
std::vector<int> chooseHues(const std::vector<BodyPart>& parts) {
    constexpr int hueCount = baseHues.size();
    constexpr int minDistinctDistance = 2;
    std::array<int, hueCount> useCounts{};
    constexpr std::array hueOffsets{0, 14, 346};
    std::vector<int> partHues;
    std::vector<int> degrees;
    for (const BodyPart& part : parts) {
        const auto scoreHue = [&](int hue) {
            const auto getHueDistance = [&](int otherHue) {
                return std::min(std::abs(hue - otherHue), hueCount - std::abs(hue - otherHue));
            };
            int neighborDistance = minDistinctDistance;
            for (const int neighbor : part.neighbors)
                if (neighbor < std::ssize(partHues))
                    neighborDistance = std::min(neighborDistance, getHueDistance(partHues[neighbor]));
            int usedDistance = hueCount;
            for (int otherHue = 0; otherHue < hueCount; ++otherHue)
                if (useCounts[otherHue] > 0)
                    usedDistance = std::min(usedDistance, getHueDistance(otherHue));
            return std::tuple(neighborDistance > 0, -useCounts[hue], neighborDistance, usedDistance);
        };
        const int best = partHues.emplace_back(std::ranges::max(std::views::iota(0, hueCount), {}, scoreHue));
        degrees.push_back((baseHues[best] + hueOffsets[useCounts[best]++ % hueOffsets.size()]) % 360);
    }
    return degrees;
}

Rgb computePatternColor(int hue, QRect bounds, QPoint texel) {
    const QPoint offset = texel - bounds.topLeft();
    const float relativeX = float(offset.x()) / float(std::max(bounds.width() - 1, 3));
    const float relativeY = float(offset.y()) / float(std::max(bounds.height() - 1, 6));
    const float stripe = offset.y() % 2 == 0 ? 1.0F : 0.7F;
    return Rgb::fromPacked(
        QColor::fromHsvF(float(hue) / 360, 0.95F - 0.55F * relativeX, (1 - 0.36F * relativeY) * stripe).rgb());
}

constexpr std::array<QPoint, 4> neighborOffsets{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// Returns the mean colour of the non-transparent 4-neighbours of `position`. At least one must exist.
Rgb averageNeighborColors(const QImage& map, QPoint position) {
    glm::ivec4 sum(0);
    for (const QPoint offset : neighborOffsets)
        if (const QPoint neighbor = position + offset; map.rect().contains(neighbor))
            if (const glm::u8vec4 texel = getRow(map, neighbor.y())[neighbor.x()]; texel.a > 0)
                sum += glm::ivec4(texel.r, texel.g, texel.b, 1);
    return {uint8_t(sum.r / sum.a), uint8_t(sum.g / sum.a), uint8_t(sum.b / sum.a)};
}

} // namespace

QImage generateMap(const QImage& shape) {
    checkSkinSize(shape.size(), u"skin"_s);
    const std::vector<BodyPart> parts = findBodyParts(shape.convertToFormat(QImage::Format_RGBA8888));
    const std::vector<int> partHues = chooseHues(parts);
    QImage map = makeZeroedImage(shape.size());
    ColorAllocator allocator;
    for (size_t i = 0; i < parts.size(); ++i)
        for (const QPoint texel : parts[i].texels)
            getWritableRow(map, texel.y())[texel.x()] =
                allocator.allocateNear(computePatternColor(partHues[i], parts[i].bounds, texel), 0);
    return map;
}

QImage completeMap(const QImage& map, const QImage& shape) {
    constexpr int visibleShift = 3; // A difference of 8 levels is visible between adjacent texels.
    const MapIndex index(map);
    const QImage generated = generateMap(shape);
    QImage result = makeZeroedImage(map.size().expandedTo(shape.size()));
    copyPixels(map.convertToFormat(QImage::Format_RGBA8888), result, {});
    const auto getTexelAt = [&](QPoint position) -> glm::u8vec4& {
        return getWritableRow(result, position.y())[position.x()];
    };
    const auto isMissing = [&](QPoint position) {
        return generated.rect().contains(position) && getRow(generated, position.y())[position.x()].a > 0 &&
               getTexelAt(position).a == 0;
    };

    ColorAllocator allocator;
    std::vector<QPoint> queue; // Breadth-first queue of the texels that colours propagate from.
    for (const QPoint position : PixelRange(map.rect()))
        if (const glm::u8vec4 texel = getTexelAt(position); texel.a > 0) {
            allocator.markUsed({texel.r, texel.g, texel.b});
            queue.push_back(position);
        }
    for (const MapIndex::DuplicateColor& duplicate : index.duplicateColors())
        getTexelAt(duplicate.second) = allocator.allocateNear(duplicate.color, visibleShift);
    for (size_t queueIndex = 0; queueIndex < queue.size(); ++queueIndex)
        for (const QPoint offset : neighborOffsets)
            if (const QPoint position = queue[queueIndex] + offset; isMissing(position)) {
                getTexelAt(position) = allocator.allocateNear(averageNeighborColors(result, position), visibleShift);
                queue.push_back(position);
            }
    for (const QPoint position : PixelRange(generated.rect()))
        if (const glm::u8vec4 texel = getRow(generated, position.y())[position.x()]; isMissing(position))
            getTexelAt(position) = allocator.allocateNear({texel.r, texel.g, texel.b}, visibleShift);
    return result;
}

} // namespace cel
