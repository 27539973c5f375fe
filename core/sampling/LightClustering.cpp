#include "core/sampling/LightClustering.h"

#include <QVarLengthArray>

namespace cel {
namespace {

/// Must match CHARACTER_SHADOW_LIGHT in include/shade.glsl.
constexpr float characterShadowLight = 11.F / 31;

/// Must match computeLightLevel() in include/lighting.glsl.
float computeSunLevel(const LightBands& bands, const ResolvedPixel::Lighting& lighting) {
    return std::max(glm::dot(lighting.normal, bands.sunDirection), 0.F) *
           std::lerp(1.F, lighting.sunlight, bands.shadowStrength);
}

uint8_t findBand(const LightBands& bands, float level) {
    return uint8_t(std::ranges::count_if(bands.thresholds, [level](float threshold) { return level >= threshold; }));
}

/// Returns the lighting at `position`, averaged over the neighbours on the same surface.
ResolvedPixel::Lighting blurLighting(const ResolvedImage& image, glm::ivec2 position, float maxDepthStep) {
    const ResolvedPixel& center = image.getPixel(position);
    float weightSum = 2.5F;
    ResolvedPixel::Lighting sum{center.normal * weightSum, center.texel.sunlight() * weightSum};
    for (const glm::ivec2 offset : neighborOffsets) {
        const ResolvedPixel& neighbor = image.getPixel(position + offset);
        if (neighbor.isSky() || std::abs(neighbor.texel.depth - center.texel.depth) > maxDepthStep ||
            glm::dot(neighbor.normal, center.normal) < 0.6F)
            continue;
        const float weight =
            (offset.x * offset.y == 0 ? 1.F : 0.6F) * (neighbor.colorClass == center.colorClass ? 1.F : 0.4F);
        sum = {sum.normal + neighbor.normal * weight, sum.sunlight + neighbor.texel.sunlight() * weight};
        weightSum += weight;
    }
    return {glm::normalize(sum.normal + glm::vec3(0, 0, 1e-4F)), sum.sunlight / weightSum};
}

/// If the pixel at `seed` is in a cluster of at most two pixels of one class and band, gives that cluster the band that
/// most of its neighbours of the same class have.
void mergeSmallCluster(ResolvedImage& image, glm::ivec2 seed) {
    const ResolvedPixel& first = image.getPixel(seed);
    QVarLengthArray<glm::ivec2, 2> cluster{seed};
    QVarLengthArray<const ResolvedPixel*, 16> surroundings;
    for (qsizetype member = 0; member < cluster.size(); ++member) {
        for (const glm::ivec2 offset : neighborOffsets) {
            const glm::ivec2 position = cluster[member] + offset;
            const ResolvedPixel& neighbor = image.getPixel(position);
            if (neighbor.colorClass != first.colorClass || cluster.contains(position))
                continue;
            if (neighbor.band != first.band)
                surroundings << &neighbor;
            else if (cluster.size() == 2)
                return;
            else
                cluster << position;
        }
    }
    if (surroundings.isEmpty())
        return;
    const ResolvedPixel* majority = std::ranges::max(surroundings, {}, [&](const ResolvedPixel* candidate) {
        return std::ranges::count(surroundings, candidate->band, &ResolvedPixel::band);
    });
    for (const glm::ivec2 position : cluster)
        image.pixels[position.y * image.size.x + position.x].copyLighting(*majority);
}

void mergeSmallClusters(ResolvedImage& image) {
    image.forEachPixel([&](glm::ivec2 position, const ResolvedPixel& resolved) {
        const auto isInClusterAt = [&](int x) {
            const ResolvedPixel& neighbor = image.getPixel(position + glm::ivec2(x, 0));
            return neighbor.colorClass == resolved.colorClass && neighbor.band == resolved.band;
        };
        if (!resolved.isSky() && !(isInClusterAt(-1) && isInClusterAt(1)))
            mergeSmallCluster(image, position);
    });
}

} // namespace

void clusterLighting(ResolvedImage& image, const ResolvedImage& previous,
                     const std::array<LightBands, 2>& categoryBands, float unitsPerPixel) {
    constexpr float levelHysteresis = 0.1F;
    constexpr float shadowHysteresis = 0.2F;
    image.forEachPixel([&](glm::ivec2 position, ResolvedPixel& resolved) {
        const LightBands& bands = categoryBands[size_t(resolved.texel.isCharacter())];
        if (resolved.isSky() || bands.thresholds.empty())
            return;
        const auto [normal, sunlight] = blurLighting(image, position, 2.5F * unitsPerPixel);
        const float shadowLight =
            bands.lightensCharacterShadows && resolved.texel.isCharacter() ? characterShadowLight : 0;
        const auto getLighting = [&](float sunlightBias) {
            return ResolvedPixel::Lighting{normal, sunlight + sunlightBias >= 0.5F ? 1 : shadowLight};
        };
        const auto computeLevel = [&](float sunlightBias) { return computeSunLevel(bands, getLighting(sunlightBias)); };
        resolved.lighting = getLighting(0);
        resolved.band = findBand(bands, computeLevel(0));
        const ResolvedPixel& before = previous.getPixel(position);
        // The top band is narrow in level, because the cosine is flat there.
        const float margin = levelHysteresis * std::min(1.F, 4 * (1 - computeLevel(0)) + 0.15F);
        if (!before.isSky() && before.band != resolved.band &&
            before.band >= findBand(bands, computeLevel(-shadowHysteresis) - margin) &&
            before.band <= findBand(bands, computeLevel(shadowHysteresis) + margin))
            resolved.copyLighting(before);
    });
    mergeSmallClusters(image);
}

void removeBandFlicker(const ResolvedImage& previous, ResolvedImage& image, const ResolvedImage& next) {
    image.forEachPixel([&](glm::ivec2 position, ResolvedPixel& resolved) {
        const ResolvedPixel& before = previous.getPixel(position);
        const ResolvedPixel& after = next.getPixel(position);
        if (before.colorClass == resolved.colorClass && after.colorClass == resolved.colorClass &&
            before.band == after.band && before.band != resolved.band)
            resolved.copyLighting(before);
    });
    mergeSmallClusters(image);
}

} // namespace cel
