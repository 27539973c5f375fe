#include "core/sampling/ClassVoting.h"

#include "core/image/PixelRange.h"

#include <QVarLengthArray>

namespace cel {
namespace {

/// Calls `visit` with the index of each sample of `pixel` that is not sky.
void forEachSample(const SampleGrid& grid, glm::ivec2 pixel, const auto& visit) {
    for (int row = 0; row < grid.samplesPerSide; ++row) {
        const int first = grid.getSampleIndex(pixel * grid.samplesPerSide + glm::ivec2(0, row));
        for (int index = first; index < first + grid.samplesPerSide; ++index)
            if (grid.classes[index] != ColorClassifier::skyClass)
                visit(index);
    }
}

/// Returns the class with the highest score among the samples of `pixel`. A class scores the fraction of the samples
/// that it has, plus `getBonus(class)`.
uint8_t electClass(const SampleGrid& grid, const FineDetails& details, glm::ivec2 pixel, const auto& getBonus) {
    QVarLengthArray<std::pair<uint8_t, float>, 16> scores{{ColorClassifier::skyClass, -HUGE_VALF}};
    constexpr std::array priorityWeights{1.F, 4.F, 0.1F}; // Indexed by DetailPriority.
    const float weight = 1 / float(grid.samplesPerSide * grid.samplesPerSide);
    forEachSample(grid, pixel, [&](int index) {
        auto entry = std::ranges::find(scores, grid.classes[index], &std::pair<uint8_t, float>::first);
        if (entry == scores.end())
            entry = &scores.emplace_back(grid.classes[index], getBonus(grid.classes[index]));
        entry->second +=
            details.isFeatureSample[index] ? -weight : weight * priorityWeights[size_t(grid.getPriority(index))];
    });
    return std::ranges::max_element(scores, {}, &std::pair<uint8_t, float>::second)->first;
}

/// The result of a plain vote in each pixel, without regard to its neighbours.
class PluralityImage {
public:
    struct Vote {
        uint8_t colorClass = ColorClassifier::skyClass;
        bool isUnanimous = true;      ///< Its samples other than the sky have one class.
        bool passesThreshold = false; ///< It is pinned, or has enough coverage.
        float coverage = 0;           ///< The fraction of its samples that are not sky.
    };

    PluralityImage(const SampleGrid& grid, const FineDetails& details, const ResolvedImage& previous)
        : m_stride(grid.pixelCount.x + 2), m_votes(size_t(m_stride) * size_t(grid.pixelCount.y + 2)) {
        for (const QPoint pixel : PixelRange(QRect(0, 0, grid.pixelCount.x, grid.pixelCount.y))) {
            const glm::ivec2 position(pixel.x(), pixel.y());
            Vote& vote = m_votes[getIndex(position)];
            int count = 0;
            forEachSample(grid, position, [&](int index) {
                vote.isUnanimous = vote.isUnanimous && (count++ == 0 || vote.colorClass == grid.classes[index]);
                vote.colorClass = grid.classes[index];
                ++vote.coverage;
            });
            vote.coverage /= float(grid.samplesPerSide * grid.samplesPerSide);
            const int pinnedSample = details.pinnedSamples[grid.getPixelIndex(position)];
            if (pinnedSample >= 0)
                vote.colorClass = grid.classes[pinnedSample];
            else if (!vote.isUnanimous)
                vote.colorClass = electClass(grid, details, position, [](uint8_t) { return 0.F; });
            vote.passesThreshold =
                pinnedSample >= 0 ||
                (count > 0 && vote.coverage >= (previous.getPixel(position).isSky() ? 0.52F : 0.33F));
        }
    }

    /// `position` may be up to one pixel outside the image.
    [[nodiscard]] const Vote& getVote(glm::ivec2 position) const { return m_votes[getIndex(position)]; }

private:
    [[nodiscard]] int getIndex(glm::ivec2 position) const { return (position.y + 1) * m_stride + position.x + 1; }

    int m_stride;
    std::vector<Vote> m_votes;
};

/// Whether `position` is on the silhouette. Single-pixel bumps and notches of a contour are evened out.
bool isCovered(const PluralityImage& plurality, glm::ivec2 position) {
    const auto passesThreshold = [&](glm::ivec2 pixel) { return plurality.getVote(pixel).passesThreshold; };
    const float coverage = plurality.getVote(position).coverage;
    if (coverage < 0.25F || coverage > 0.6F)
        return passesThreshold(position);
    const auto neighborCount = std::ranges::count_if(
        neighborOffsets | std::views::take(4), [&](glm::ivec2 offset) { return passesThreshold(position + offset); });
    for (const glm::ivec2 inward : neighborOffsets | std::views::take(4)) {
        const glm::ivec2 tangent(inward.y, inward.x);
        if (neighborCount == 1 && passesThreshold(position + inward) && passesThreshold(position + inward + tangent) &&
            passesThreshold(position + inward - tangent))
            return false;
    }
    return neighborCount >= 3 || passesThreshold(position);
}

/// Averages the samples of the class of `resolved`. Of several surfaces of that class, it takes the one at the median
/// depth, or that of the pinned sample.
void averageSamples(const SampleGrid& grid, glm::ivec2 position, ResolvedPixel& resolved) {
    QVarLengthArray<int, 64> members;
    float nearest = HUGE_VALF;
    float farthest = -HUGE_VALF;
    forEachSample(grid, position, [&](int index) {
        if (grid.classes[index] != resolved.colorClass)
            return;
        members << index;
        nearest = std::min(nearest, grid.texels[index].depth);
        farthest = std::max(farthest, grid.texels[index].depth);
    });
    if (resolved.sample >= 0) {
        members << resolved.sample;
    } else {
        const auto getDepth = [&](int index) { return grid.texels[index].depth; };
        const auto median = members.begin() + (members.size() - 1) / 2;
        if (farthest - nearest > 1.5F * grid.unitsPerPixel)
            std::ranges::nth_element(members, median, {}, [&](int index) { return std::pair(getDepth(index), index); });
        resolved.sample = *median;
    }
    resolved.texel = grid.texels[resolved.sample];
    glm::vec3 normalSum(0, 0, 1e-4F);
    glm::uvec4 albedoSum(0); // The count is in w.
    float sunlightSum = 0;
    for (const int index : members) {
        const SurfaceTexel& texel = grid.texels[index];
        if (std::abs(texel.depth - resolved.texel.depth) > 1.5F * grid.unitsPerPixel)
            continue;
        normalSum += texel.normal();
        albedoSum += glm::uvec4(texel.albedo().r, texel.albedo().g, texel.albedo().b, 1);
        sunlightSum += texel.sunlight();
    }
    const glm::u8vec3 albedo = glm::vec3(albedoSum) / float(albedoSum.w) + 0.5F;
    resolved.normal = glm::normalize(normalSum);
    resolved.lighting = {resolved.normal, sunlightSum / float(albedoSum.w)};
    resolved.texel.setAlbedoAndSunlight({albedo.r, albedo.g, albedo.b}, resolved.lighting.sunlight);
}

} // namespace

ResolvedImage voteForClasses(const SampleGrid& grid, const FineDetails& details, const ResolvedImage& previous) {
    constexpr float previousClassBonus = 0.2F;
    constexpr float neighborBonus = 0.06F;
    constexpr float isolationPenalty = 0.5F;
    const PluralityImage plurality(grid, details, previous);
    ResolvedImage result{grid.pixelCount, std::vector<ResolvedPixel>(details.pinnedSamples.size())};
    result.forEachPixel([&](glm::ivec2 position, ResolvedPixel& resolved) {
        resolved.sample = details.pinnedSamples[grid.getPixelIndex(position)];
        const bool isPinned = resolved.sample >= 0;
        if (!isPinned && !isCovered(plurality, position))
            return;
        // The neighbours' bonus joins a pixel to an adjacent cluster if its own vote is close.
        const auto getBonus = [&](uint8_t colorClass) {
            float bonus = previous.getPixel(position).colorClass == colorClass ? previousClassBonus : 0;
            const auto hasClassAt = [&](glm::ivec2 offset) {
                return plurality.getVote(position + offset).colorClass == colorClass;
            };
            bonus += neighborBonus * float(std::ranges::count_if(neighborOffsets | std::views::take(4), hasClassAt));
            return std::ranges::any_of(neighborOffsets, hasClassAt) ? bonus : bonus - isolationPenalty;
        };
        const PluralityImage::Vote& vote = plurality.getVote(position);
        resolved.colorClass =
            isPinned || vote.isUnanimous ? vote.colorClass : electClass(grid, details, position, getBonus);
        averageSamples(grid, position, resolved);
    });
    return result;
}

} // namespace cel
