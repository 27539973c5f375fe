#include "tests/bench/SpriteFaults.h"

#include "core/color/Rgb.h"
#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"

#include <QHash>

namespace cel::bench {
namespace {

glm::u8vec4 getTexel(const QImage& image, QPoint pixel) {
    return image.rect().contains(pixel) ? getRow(image, pixel.y())[pixel.x()] : glm::u8vec4(0);
}

glm::dvec3 toOklab(glm::u8vec4 texel) {
    static QHash<uint32_t, glm::dvec3> cache;
    const Rgb color{texel.r, texel.g, texel.b};
    const auto entry = cache.constFind(color.toPacked());
    return entry != cache.cend() ? *entry : *cache.insert(color.toPacked(), oklab::fromRgb(color));
}

PixelRange getNeighborhood(QPoint center, int radius = 1) {
    return PixelRange(QRect(center, center).adjusted(-radius, -radius, radius, radius));
}

/// Returns the number of 8-connected opaque areas of `image`.
int countPieces(QImage image) {
    int count = 0;
    for (const QPoint seed : PixelRange(image.rect())) {
        count += int(getTexel(image, seed).a > 0);
        for (std::vector stack{seed}; !stack.empty();) {
            const QPoint pixel = stack.back();
            stack.pop_back();
            if (getTexel(image, pixel).a == 0)
                continue;
            getWritableRow(image, pixel.y())[pixel.x()].a = 0;
            for (const QPoint neighbor : getNeighborhood(pixel))
                stack.push_back(neighbor);
        }
    }
    return count;
}

/// Returns the opaque samples of `reference` that are not within two samples of an opaque square of one sprite pixel.
QImage findThinSamples(const QImage& reference) {
    QImage thin = reference;
    std::vector<int> squareSides(reference.width() + 1); // Of the largest opaque square that ends at each sample.
    for (int y = 0; y < reference.height(); ++y) {
        for (int x = 0, diagonal = 0; x < reference.width(); ++x) {
            const int side =
                getRow(reference, y)[x].a > 0 ? 1 + std::min({diagonal, squareSides[x], squareSides[x + 1]}) : 0;
            diagonal = std::exchange(squareSides[x + 1], side);
            for (int row = y - referenceScale - 1; side >= referenceScale && row <= y + 2; ++row)
                std::ranges::fill(getWritableRow(thin, row).subspan(x - referenceScale - 1, referenceScale + 4),
                                  glm::u8vec4(0));
        }
    }
    return thin;
}

/// What the reference shows within one sprite pixel.
struct ReferencePixel {
    double coverage = 0;
    double thinCoverage = 0;
    glm::dvec3 albedo{0}; ///< The mean, in Oklab.
    bool isFlat = false;  ///< Fully covered by nearly one colour.
};

class ReferenceFrame {
public:
    explicit ReferenceFrame(const QImage& reference) : m_width(reference.width() / referenceScale) {
        constexpr double sampleWeight = 1.0 / (referenceScale * referenceScale);
        const QImage thin = findThinSamples(reference);
        for (const QPoint pixel : PixelRange(QRect({}, reference.size() / referenceScale))) {
            ReferencePixel& result = m_pixels.emplace_back();
            double meanSquare = 0;
            for (const QPoint sample :
                 PixelRange(QRect(pixel * referenceScale, QSize(referenceScale, referenceScale)))) {
                if (getTexel(reference, sample).a == 0)
                    continue;
                const glm::dvec3 color = toOklab(getTexel(reference, sample));
                result.coverage += sampleWeight;
                result.thinCoverage += getTexel(thin, sample).a > 0 ? sampleWeight : 0;
                result.albedo += color * sampleWeight;
                meanSquare += glm::dot(color, color) * sampleWeight;
            }
            result.albedo /= std::max(result.coverage, sampleWeight);
            result.isFlat = result.coverage == 1 && meanSquare - glm::dot(result.albedo, result.albedo) < 0.03 * 0.03;
        }
    }

    const ReferencePixel& operator[](QPoint pixel) const { return m_pixels[pixel.y() * m_width + pixel.x()]; }

private:
    int m_width;
    std::vector<ReferencePixel> m_pixels;
};

glm::dvec2 getRelativeChroma(glm::dvec3 color) {
    return glm::dvec2(color.y, color.z) / std::max(color.x, 0.3);
}

void addPixelFaults(const QImage& frame, const ReferenceFrame& reference, QPoint pixel, FaultRates& rates) {
    const ReferencePixel& expected = reference[pixel];
    const glm::u8vec4 texel = getTexel(frame, pixel);
    const auto isBodyColor = [&](glm::u8vec4 other) {
        return other.a > 0 && toOklab(other).x >= expected.albedo.x / 2;
    };
    bool isNearBodyColor = false;
    bool matchesHue = false;
    int equalCount = 0;
    for (const QPoint neighbor : getNeighborhood(pixel)) {
        isNearBodyColor |= isBodyColor(getTexel(frame, neighbor));
        matchesHue |=
            reference[neighbor].coverage > 0 &&
            glm::distance(getRelativeChroma(toOklab(texel)), getRelativeChroma(reference[neighbor].albedo)) <= 0.09;
        equalCount += int(getTexel(frame, neighbor) == texel);
    }
    rates[LostThinParts].add(expected.thinCoverage >= 0.25, !isNearBodyColor);
    rates[InkedBody].add(expected.coverage >= 0.5, !isBodyColor(texel));
    rates[HueError].add(expected.isFlat && isBodyColor(texel), !matchesHue);
    rates[OrphanPixels].add(expected.isFlat, equalCount == 1);
}

} // namespace

void addFaults(std::span<const QImage> frames, std::span<const QImage> references, FaultRates& rates) {
    const std::vector<ReferenceFrame> referenceFrames(references.begin(), references.end());
    for (size_t index = 0; index < frames.size(); ++index) {
        const size_t previous = (index + frames.size() - 1) % frames.size();
        const size_t next = (index + 1) % frames.size();
        rates[BrokenFrames].add(true, countPieces(frames[index]) > countPieces(references[index]));
        for (const QPoint pixel : PixelRange(frames[index].rect().adjusted(1, 1, -1, -1))) {
            addPixelFaults(frames[index], referenceFrames[index], pixel, rates);
            const auto isSteadyIn = [&](size_t other) {
                const ReferencePixel& expected = referenceFrames[other][pixel];
                return expected.isFlat && glm::distance(expected.albedo, referenceFrames[index][pixel].albedo) < 0.03;
            };
            const glm::u8vec4 before = getTexel(frames[previous], pixel);
            rates[Flicker].add(std::ranges::all_of(std::array{previous, index, next}, isSteadyIn),
                               before == getTexel(frames[next], pixel) && before != getTexel(frames[index], pixel));
        }
    }
}

} // namespace cel::bench
