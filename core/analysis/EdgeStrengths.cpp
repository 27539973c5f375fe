#include "core/analysis/EdgeStrengths.h"
#include "core/base/TextFormatting.h"

namespace cel {
namespace {

/// Returns the first bin of the upper class, for the split with the largest between-class variance (Otsu, 1979).
std::optional<int> findOtsuThreshold(std::span<const int> counts) {
    glm::dvec2 total(0); // The count, and the sum of the bin indices.
    for (size_t bin = 0; bin < counts.size(); ++bin)
        total += glm::dvec2(1, bin) * double(counts[bin]);
    std::optional<int> best;
    double maxVariance = 0;
    glm::dvec2 low(0);
    for (size_t bin = 0; bin + 1 < counts.size(); ++bin) {
        low += glm::dvec2(1, bin) * double(counts[bin]);
        const glm::dvec2 high = total - low;
        const double variance = low.x * high.x > 0 ? low.x * high.x * std::pow(low.y / low.x - high.y / high.x, 2) : 0;
        if (variance > maxVariance) {
            maxVariance = variance;
            best = int(bin) + 1;
        }
    }
    return best;
}

} // namespace

const Param& getEnabledParam(EdgeDetector detector) {
    constexpr std::array keys{"outline.depth.enabled", "outline.crease.enabled", "outline.color.enabled"};
    return requireParam(QString::fromUtf8(keys[size_t(detector)]));
}

const Param& getThresholdParam(EdgeDetector detector) {
    constexpr std::array keys{"outline.depth.threshold", "outline.crease.angle", "outline.color.threshold"};
    return requireParam(QString::fromUtf8(keys[size_t(detector)]));
}

StrengthAxis::StrengthAxis(EdgeDetector detector, const SceneBounds& sceneBounds)
    : m_logarithmic(detector == EdgeDetector::Depth) {
    const double size = std::clamp(glm::length(sceneBounds.box.size()), 1e-6, 1e6);
    const std::array<ParamRange, 3> ranges{{{size / 1000, size}, {5, 149}, {0.02, 1.22}}};
    m_minStrength = ranges[size_t(detector)].min;
    m_maxStrength = ranges[size_t(detector)].max;
}

double StrengthAxis::getPosition(double strength) const {
    return m_logarithmic ? std::log(std::max(strength, 1e-30) / m_minStrength) / std::log(m_maxStrength / m_minStrength)
                         : (strength - m_minStrength) / (m_maxStrength - m_minStrength);
}

double StrengthAxis::getStrengthAt(double position) const {
    const double strength = m_logarithmic ? m_minStrength * std::pow(m_maxStrength / m_minStrength, position)
                                          : std::lerp(m_minStrength, m_maxStrength, position);
    return m_logarithmic ? std::min(roundToSignificantDigits(strength, 2), 1e6)
                         : QString::number(strength, 'f', m_maxStrength > 10 ? 0 : 2).toDouble();
}

EdgeStrengths::EdgeStrengths(const FrameReadback& readback, std::optional<ObjectCategory> category)
    : m_size(readback.rect().size() + QSize(2, 2)) {
    for (const EdgeDetector detector : edgeDetectors) {
        const StrengthAxis& axis = m_axes.emplace_back(detector, *readback.request.sceneBounds);
        const double lowestStrength = axis.getStrengthAt(0);
        std::vector<uint8_t>& levels = m_levels[size_t(detector)];
        levels.resize(size_t(m_size.width()) * m_size.height());
        for (int y = 0; y < readback.camera.size.y; ++y)
            for (int x = 0; x < readback.camera.size.x; ++x)
                if (const FrameReadback::EdgeSample edge = readback.getEdgeAt(detector, {x, y});
                    edge.strength > lowestStrength && edge.owner == category.value_or(edge.owner))
                    levels[size_t(y + 1) * m_size.width() + x + 1] =
                        uint8_t(1 + std::clamp(axis.getPosition(edge.strength) * binCount, 0.0, binCount - 1.0));
    }
}

std::array<int, EdgeStrengths::binCount> EdgeStrengths::computeHistogram(EdgeDetector detector) const {
    std::array<int, binCount> counts{};
    for (const uint8_t level : m_levels[size_t(detector)])
        if (level > 0)
            ++counts[level - 1];
    return counts;
}

std::optional<int> EdgeStrengths::findBestBin(EdgeDetector detector, const std::vector<uint8_t>& lineMask) const {
    // The score of a line pixel by its number of line neighbours: 0 is isolated, 1 an end, 2 to 3 a line, more a
    // cluster.
    constexpr std::array<double, 9> pixelScores{-8, -4, 1, 0.6, -0.6, -2, -3, -3, -3};
    const std::vector<uint8_t>& levels = m_levels[size_t(detector)];
    const int stride = m_size.width();
    std::array<double, binCount> scores{}; // For a threshold at the start of each bin.
    for (ptrdiff_t index = 0; index < std::ssize(levels); ++index) {
        for (int bin = 0; bin < levels[index] && lineMask[index] == 0; ++bin) {
            int neighborCount = 0;
            for (const int step : {stride - 1, stride, stride + 1, 1, 1 - stride, -stride, -1 - stride, -1})
                neighborCount += int(levels[index + step] > bin || lineMask[index + step] > 0);
            scores[bin] += pixelScores[neighborCount];
        }
    }
    const int best = int(std::ranges::max_element(scores) - scores.begin());
    // A score of at most 2% of the edge pixels is not significant.
    if (scores[best] <= 0.02 * double(std::ranges::count_if(levels, [](uint8_t level) { return level > 0; })))
        return std::nullopt;
    // Among the thresholds near the best score, a high one is the most stable under motion.
    const auto isNearBest = [&](int bin) { return bin >= 0 && bin < binCount && scores[bin] >= 0.92 * scores[best]; };
    int first = best;
    int last = best;
    while (isNearBest(first - 1))
        --first;
    while (isNearBest(last + 1))
        ++last;
    return (first + 3 * last) / 4;
}

EdgeStrengths::ProposedThresholds EdgeStrengths::proposeThresholds() const {
    ProposedThresholds thresholds;
    std::vector<uint8_t> lineMask(m_levels[0].size());
    for (const EdgeDetector detector : edgeDetectors) {
        std::optional<int> bin = findBestBin(detector, lineMask);
        if (!bin)
            bin = findOtsuThreshold(computeHistogram(detector));
        if (!bin)
            continue;
        thresholds[size_t(detector)] = m_axes[size_t(detector)].getStrengthAt(double(*bin) / binCount);
        if (detector == EdgeDetector::Depth)
            std::ranges::transform(m_levels[0], lineMask.begin(), [&](uint8_t level) { return level > *bin; });
    }
    return thresholds;
}

} // namespace cel
