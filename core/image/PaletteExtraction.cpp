#include "core/image/PaletteExtraction.h"

#include "core/base/Error.h"

#include <glm/gtx/norm.hpp>

#include <algorithm>
#include <map>
#include <ranges>
#include <span>
#include <unordered_map>

namespace cel {
namespace {

struct ColorSample {
    glm::dvec3 lab;
    double weight = 0;
};

/// Returns the distinct colours with their pixel counts. Above 4096 colours, each channel is quantized to 64 levels.
std::vector<ColorSample> computeColorHistogram(const QImage& image) {
    const std::span pixels(reinterpret_cast<const std::array<uint8_t, 4>*>(image.constBits()),
                           size_t(image.sizeInBytes()) / 4);
    constexpr size_t maxExactColors = 4096;
    std::unordered_map<uint32_t, double> exactCounts;
    std::vector<glm::dvec4> cells(1 << 18);
    for (const auto& [r, g, b, a] : pixels) {
        if (a < 128)
            continue;
        cells[(r >> 2) << 12 | (g >> 2) << 6 | b >> 2] += glm::dvec4(r, g, b, 1);
        if (exactCounts.size() <= maxExactColors)
            ++exactCounts[Rgb{r, g, b}.toPacked()];
    }
    std::vector<ColorSample> samples;
    if (exactCounts.size() <= maxExactColors) {
        for (const auto& [color, weight] : std::map(exactCounts.begin(), exactCounts.end()))
            samples.push_back({oklab::fromRgb(Rgb::fromPacked(color)), weight});
        return samples;
    }
    for (const glm::dvec4& cell : cells)
        if (cell.w > 0)
            samples.push_back({oklab::fromRgb(Rgb::fromNormalized(glm::dvec3(cell) / cell.w / 255.0)), cell.w});
    return samples;
}

struct ColorCluster {
    explicit ColorCluster(std::span<ColorSample> members) : samples(members) {
        double weight = 0;
        for (const ColorSample& sample : samples) {
            mean += sample.lab * sample.weight;
            weight += sample.weight;
        }
        mean /= weight;
        for (const ColorSample& sample : samples)
            squaredDeviation += (sample.lab - mean) * (sample.lab - mean) * sample.weight;
    }
    [[nodiscard]] double getSquaredError() const {
        return samples.size() > 1 ? squaredDeviation.x + squaredDeviation.y + squaredDeviation.z : 0;
    }

    std::span<ColorSample> samples;
    glm::dvec3 mean{0};
    glm::dvec3 squaredDeviation{0};
};

/// Splits the cluster with the largest error at its mean, along its widest axis, until there are `count` clusters.
std::vector<glm::dvec3> computeInitialCenters(std::span<ColorSample> samples, size_t count) {
    std::vector clusters{ColorCluster(samples)};
    while (clusters.size() < std::min(count, samples.size())) {
        ColorCluster& worst = *std::ranges::max_element(clusters, {}, &ColorCluster::getSquaredError);
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return worst.squaredDeviation[i]; });
        const std::span upper = std::ranges::stable_partition(
            worst.samples, [&](const ColorSample& s) { return s.lab[axis] <= worst.mean[axis]; });
        if (upper.empty() || upper.size() == worst.samples.size())
            break;
        worst = ColorCluster(worst.samples.first(worst.samples.size() - upper.size()));
        clusters.emplace_back(upper);
    }
    return clusters | std::views::transform(&ColorCluster::mean) | std::ranges::to<std::vector>();
}

/// Lloyd's algorithm: each centre moves to the mean of the samples that are nearest to it.
void refineCenters(std::span<const ColorSample> samples, std::vector<glm::dvec3>& centers) {
    for (int iteration = 0; iteration < 12; ++iteration) {
        std::vector<glm::dvec4> sums(centers.size());
        for (const ColorSample& sample : samples) {
            const auto nearest = std::ranges::min_element(
                centers, {}, [&](glm::dvec3 center) { return glm::length2(center - sample.lab); });
            sums[nearest - centers.begin()] += glm::dvec4(sample.lab, 1) * sample.weight;
        }
        for (size_t i = 0; i < centers.size(); ++i)
            centers[i] = sums[i].w > 0 ? glm::dvec3(sums[i]) / sums[i].w : centers[i];
    }
}

} // namespace

Palette extractPalette(const QImage& image, int count) {
    std::vector<ColorSample> samples = computeColorHistogram(image);
    if (samples.empty())
        throw Error(u"the image is fully transparent"_s, u"Use an image with opaque pixels"_s);
    std::vector<glm::dvec3> centers = computeInitialCenters(samples, count);
    refineCenters(samples, centers);
    std::ranges::stable_sort(centers, {}, [](glm::dvec3 lab) { return lab.x; });
    Palette palette;
    for (const glm::dvec3& center : centers)
        if (const Rgb color = oklab::toRgb(center); !std::ranges::contains(palette, color))
            palette.push_back(color);
    return palette;
}

} // namespace cel
