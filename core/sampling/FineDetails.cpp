#include "core/sampling/FineDetails.h"

#include "core/image/PixelRange.h"
#include "core/sampling/ThinLines.h"

namespace cel {
namespace {

/// A 4-connected area of samples of one class.
struct ClassComponent {
    std::vector<glm::ivec2> samples;
    glm::ivec2 minimum{INT_MAX};
    glm::ivec2 maximum{0};
    glm::vec2 positionSum{0};
    float contrastSum = 0; ///< Over the neighbouring samples. The sky counts as no contrast.
    int neighborCount = 0;
};

/// Fills `component` with the area that contains `seed`, and marks its samples in `isVisited`.
void fillComponent(const SampleGrid& grid, const ColorClassifier& classifier, glm::ivec2 seed,
                   std::vector<uint8_t>& isVisited, ClassComponent& component) {
    component.samples.assign(1, seed);
    component = {std::move(component.samples)};
    const uint8_t colorClass = grid.classes[grid.getSampleIndex(seed)];
    isVisited[grid.getSampleIndex(seed)] = 1;
    for (size_t next = 0; next < component.samples.size(); ++next) {
        const glm::ivec2 position = component.samples[next];
        component.minimum = glm::min(component.minimum, position);
        component.maximum = glm::max(component.maximum, position);
        component.positionSum += glm::vec2(position) + 0.5F;
        for (const glm::ivec2 offset : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            const glm::ivec2 neighbor = glm::clamp(position + offset, glm::ivec2(0), grid.size - 1);
            const int index = grid.getSampleIndex(neighbor);
            if (const uint8_t neighborClass = grid.classes[index]; neighborClass != colorClass) {
                ++component.neighborCount;
                if (neighborClass != ColorClassifier::skyClass)
                    component.contrastSum += classifier.getContrast(colorClass, neighborClass);
            } else if (std::exchange(isVisited[index], 1) == 0) {
                component.samples.push_back(neighbor);
            }
        }
    }
}

/// Returns the feature that `component` is, if it has the size and the contrast of one.
std::optional<SmallFeature> detectFeature(const SampleGrid& grid, const ClassComponent& component) {
    constexpr float maxExtent = 2.6F; // In pixels.
    const int sample = grid.getSampleIndex(component.samples[component.samples.size() / 2]);
    const DetailPriority priority = grid.getPriority(sample);
    const float minArea = priority == DetailPriority::High ? 0.05F : 0.2F;
    const float minContrast = priority == DetailPriority::High ? 0 : 0.25F;
    const auto side = float(grid.samplesPerSide);
    const auto sampleCount = float(component.samples.size());
    const float area = sampleCount / (side * side);
    const glm::vec2 extent = glm::vec2(component.maximum - component.minimum + 1) / side;
    if (priority == DetailPriority::Low || area < minArea || std::max(extent.x, extent.y) > maxExtent ||
        area < 0.4F * extent.x * extent.y || component.contrastSum < minContrast * float(component.neighborCount))
        return std::nullopt;
    return SmallFeature{grid.classes[sample], sample, component.positionSum / (sampleCount * side),
                        extent * std::sqrt(area / (extent.x * extent.y))};
}

/// Returns the features among the sorted `features` whose y is within `distance` of that of `center`.
auto findFeaturesNearRow(auto& features, glm::vec2 center, float distance) {
    const auto getY = [](const SmallFeature& feature) { return feature.center.y; };
    return std::ranges::subrange(std::ranges::lower_bound(features, center.y - distance, {}, getY),
                                 std::ranges::upper_bound(features, center.y + distance, {}, getY));
}

/// Rounds `feature` to pixels. It keeps the size and the position that it had in `previous`, while those are nearly
/// right.
void placeFeature(SmallFeature& feature, const FineDetails& previous) {
    constexpr float maxError = 0.72F;
    const auto roundSteadily = [](glm::vec2 ideal, glm::ivec2 before) {
        return glm::mix(glm::ivec2(glm::round(ideal)), before,
                        glm::lessThan(glm::abs(ideal - glm::vec2(before)), glm::vec2(maxError)));
    };
    SmallFeature before{.topLeft = glm::ivec2(INT_MIN), .size = glm::ivec2(INT_MIN)};
    for (const SmallFeature& candidate : findFeaturesNearRow(previous.features, feature.center, 1.2F))
        if (candidate.colorClass == feature.colorClass && std::abs(candidate.center.x - feature.center.x) < 1.2F)
            before = candidate;
    feature.size = glm::max(roundSteadily(feature.extent + 0.1F, before.size), 1);
    feature.topLeft = roundSteadily(feature.center - glm::vec2(feature.size) / 2.F, before.topLeft);
}

/// If `left` and `right` are a pair, such as two eyes, gives them the same rows, and a gap between them.
void alignFeaturePair(SmallFeature& left, SmallFeature& right) {
    const float distance = right.center.x - left.center.x;
    if (left.colorClass != right.colorClass || distance < 1 || distance > 10 ||
        std::abs(left.extent.y - right.extent.y) > 0.6F)
        return;
    right.topLeft.y = left.topLeft.y;
    right.size.y = left.size.y;
    if (std::abs(left.extent.x - right.extent.x) < 0.4F)
        right.size.x = left.size.x;
    right.topLeft.x = std::max(right.topLeft.x, left.topLeft.x + left.size.x + 1);
}

/// Pins the pixels of `feature`, and unpins the stripes of its class that would touch it.
void pinFeature(const SampleGrid& grid, const SmallFeature& feature, FineDetails& details) {
    const QRect bounds(feature.topLeft.x, feature.topLeft.y, feature.size.x, feature.size.y);
    for (const QPoint pixel :
         PixelRange(bounds.adjusted(-1, -1, 1, 1) & QRect(0, 0, grid.pixelCount.x, grid.pixelCount.y))) {
        int& pinned = details.pinnedSamples[grid.getPixelIndex({pixel.x(), pixel.y()})];
        if (bounds.contains(pixel))
            pinned = feature.sample;
        else if (pinned >= 0 && grid.classes[pinned] == feature.colorClass && !details.isFeatureSample[pinned] &&
                 grid.texels[pinned].partNumber() == grid.texels[feature.sample].partNumber())
            pinned = -1;
    }
}

void findSmallFeatures(const SampleGrid& grid, const ColorClassifier& classifier, FineDetails& details) {
    std::vector<uint8_t> isVisited(grid.classes.size());
    ClassComponent component;
    for (int index = 0; index < std::ssize(grid.classes); ++index) {
        if (grid.classes[index] == ColorClassifier::skyClass || isVisited[index] != 0)
            continue;
        fillComponent(grid, classifier, {index % grid.size.x, index / grid.size.x}, isVisited, component);
        if (const std::optional<SmallFeature> feature = detectFeature(grid, component)) {
            details.features.push_back(*feature);
            for (const glm::ivec2 position : component.samples)
                details.isFeatureSample[grid.getSampleIndex(position)] = true;
        }
    }
    std::ranges::stable_sort(details.features, {}, [](const SmallFeature& feature) { return feature.center.y; });
}

} // namespace

FineDetails findFineDetails(const SampleGrid& grid, const ColorClassifier& classifier, const FineDetails& previous) {
    FineDetails details{std::vector(size_t(grid.pixelCount.x) * size_t(grid.pixelCount.y), -1),
                        std::vector<bool>(grid.classes.size())};
    pinThinParts(grid, 0, details);
    pinThinParts(grid, 1, details);
    findSmallFeatures(grid, classifier, details);
    pinThinStripes(grid, classifier, 0, details);
    pinThinStripes(grid, classifier, 1, details);
    for (SmallFeature& feature : details.features)
        placeFeature(feature, previous);
    for (SmallFeature& feature : details.features)
        for (SmallFeature& other : findFeaturesNearRow(details.features, feature.center, 0.5F))
            alignFeaturePair(feature, other);
    for (const SmallFeature& feature : details.features)
        pinFeature(grid, feature, details);
    return details;
}

} // namespace cel
