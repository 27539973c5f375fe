#include "core/analysis/ThresholdSolver.h"

namespace cel {
namespace {

constexpr double outlierFraction = 0.2;

/// The maximum edge strength of each detector around one point of a constraint.
using ConstraintSample = std::array<double, edgeDetectors.size()>;

void forEachPixelInCircle(const FrameReadback& readback, glm::dvec2 center, double radius,
                          const std::function<void(QPoint)>& visit) {
    const QRectF square(center.x - radius, center.y - radius, 2 * radius, 2 * radius);
    const QRect area = square.intersected(readback.rect()).toAlignedRect();
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            if (glm::distance(glm::dvec2(x, y) + 0.5, center) <= radius)
                visit({x, y});
}

double findNearestDepth(const FrameReadback& readback, glm::dvec2 center, double radius) {
    double depth = HUGE_VAL;
    forEachPixelInCircle(readback, center, radius,
                         [&](QPoint pixel) { depth = std::min(depth, readback.getDepthAt(pixel)); });
    return depth;
}

/// Returns a sample for each point of `constraint` that is visible in `readback`.
std::vector<ConstraintSample> sampleConstraint(const FrameReadback& readback, const EdgeConstraint& constraint,
                                               std::optional<ObjectCategory> category) {
    std::vector<ConstraintSample> samples;
    for (const glm::dvec3& point : constraint.points) {
        const double depth = readback.camera.getDepth(point);
        const glm::dvec2 center = readback.camera.project(point);
        const double radius = std::clamp(constraint.radius / readback.camera.getPixelSizeAt(depth), 1.0, 32.0);
        if (std::abs(findNearestDepth(readback, center, radius) - depth) > 6 * constraint.radius)
            continue;
        ConstraintSample& sample = samples.emplace_back();
        forEachPixelInCircle(readback, center, radius, [&](QPoint pixel) {
            for (const EdgeDetector detector : edgeDetectors)
                if (const FrameReadback::EdgeSample edge = readback.getEdgeAt(detector, pixel);
                    edge.owner == category.value_or(edge.owner))
                    sample[size_t(detector)] = std::max(sample[size_t(detector)], edge.strength);
        });
    }
    return samples;
}

double computeQuantile(const std::vector<ConstraintSample>& samples, size_t detector, double fraction) {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), [&](const ConstraintSample& sample) { return sample[detector]; });
    std::ranges::sort(values);
    return values[size_t(std::round(fraction * double(values.size() - 1)))];
}

/// The feasible interval of each threshold: above the edges to drop, and below the edges to keep.
class ThresholdIntervals {
public:
    using Cause = ConstraintConflict::Cause;

    ThresholdIntervals(const FrameReadback& readback, const EdgeThresholds& current) : m_current(current) {
        for (const EdgeDetector detector : edgeDetectors)
            m_minStrengths[size_t(detector)] =
                m_axes.emplace_back(detector, *readback.request.sceneBounds).getStrengthAt(0);
        m_upperBounds.fill(HUGE_VAL);
    }

    std::optional<ConstraintConflict> applyDrop(int constraintIndex, const std::vector<ConstraintSample>& samples) {
        if (computeQuantile(samples, size_t(EdgeDetector::Depth), 1 - outlierFraction) > FrameReadback::skyDepth)
            return ConstraintConflict{Cause::SkySilhouette, constraintIndex};
        for (size_t detector = 0; detector < edgeDetectors.size(); ++detector) {
            const double strength = computeQuantile(samples, detector, 1 - outlierFraction);
            if (strength > m_lowerBounds[detector]) {
                m_lowerBounds[detector] = strength;
                m_lowerBoundConstraints[detector] = constraintIndex;
            }
        }
        return std::nullopt;
    }

    /// Must be called after all calls of applyDrop().
    std::optional<ConstraintConflict> applyKeep(int constraintIndex, std::vector<ConstraintSample> samples) {
        std::erase_if(samples, [&](const ConstraintSample& sample) { return !findBestDetector(sample, {}); });
        if (samples.empty())
            return ConstraintConflict{Cause::NoEdge, constraintIndex};
        std::array<std::vector<ConstraintSample>, edgeDetectors.size()> byDetector;
        std::vector<ConstraintSample> unsatisfied;
        for (const ConstraintSample& sample : samples) {
            const std::optional<size_t> detector = findBestDetector(sample, m_lowerBounds);
            (detector ? byDetector[*detector] : unsatisfied).push_back(sample);
        }
        const auto isSignificant = [&](const std::vector<ConstraintSample>& subset) {
            return double(subset.size()) > outlierFraction * double(samples.size());
        };
        for (size_t detector = 0; detector < edgeDetectors.size(); ++detector)
            if (isSignificant(byDetector[detector]))
                m_upperBounds[detector] =
                    std::min(m_upperBounds[detector], computeQuantile(byDetector[detector], detector, outlierFraction));
        if (!isSignificant(unsatisfied))
            return std::nullopt;
        const ConstraintSample& typical = unsatisfied[unsatisfied.size() / 2];
        const size_t detector = findBestDetector(typical, {}).value_or(0);
        return ConstraintConflict{Cause::Overridden,      constraintIndex,   m_lowerBoundConstraints[detector],
                                  EdgeDetector(detector), typical[detector], m_lowerBounds[detector]};
    }

    [[nodiscard]] EdgeThresholds computeThresholds() const {
        EdgeThresholds solved = m_current;
        for (size_t detector = 0; detector < edgeDetectors.size(); ++detector) {
            auto& [enabled, threshold] = solved[detector];
            const double lowerBound = m_lowerBounds[detector];
            const double upperBound = m_upperBounds[detector];
            enabled = enabled || std::isfinite(upperBound);
            if (!enabled || (threshold > lowerBound && threshold < upperBound))
                continue;
            // Moves `margin` past the violated bound, but at most to the middle of the interval.
            constexpr double margin = 0.04;
            const StrengthAxis& axis = m_axes[detector];
            const double low = std::max(axis.getPosition(lowerBound), -margin / 2);
            const double high = axis.getPosition(upperBound);
            const double step = std::min(margin, (high - low) / 2);
            threshold = axis.getStrengthAt(threshold <= lowerBound ? low + step : high - step);
            if (threshold < lowerBound || threshold >= upperBound) // Rounded out of the interval.
                threshold = (lowerBound + std::min(upperBound, 1.1 * lowerBound)) / 2;
            const ParamRange range = getThresholdParam(EdgeDetector(detector)).range;
            threshold = std::clamp(threshold, range.min, range.max);
        }
        return solved;
    }

private:
    /// Of the detectors in which `sample` is above `lowerBounds`, returns the one whose threshold must change least.
    /// Colour lines are the noisiest, so enabling them costs most.
    [[nodiscard]] std::optional<size_t> findBestDetector(const ConstraintSample& sample,
                                                         const ConstraintSample& lowerBounds) const {
        constexpr ConstraintSample enableCosts{0.15, 0.15, 0.6};
        std::optional<size_t> best;
        double minCost = HUGE_VAL;
        for (size_t detector = 0; detector < edgeDetectors.size(); ++detector) {
            const StrengthAxis& axis = m_axes[detector];
            const double cost =
                std::max(axis.getPosition(m_current[detector].threshold) - axis.getPosition(sample[detector]), 0.0) +
                (m_current[detector].enabled ? 0 : enableCosts[detector]);
            if (sample[detector] > std::max(lowerBounds[detector] * 1.02, m_minStrengths[detector]) && cost < minCost) {
                minCost = cost;
                best = detector;
            }
        }
        return best;
    }

    EdgeThresholds m_current;
    std::vector<StrengthAxis> m_axes;
    ConstraintSample m_minStrengths{};
    ConstraintSample m_lowerBounds{};
    ConstraintSample m_upperBounds{};
    std::array<int, edgeDetectors.size()> m_lowerBoundConstraints{};
};

} // namespace

EdgeConstraint makeEdgeConstraint(const FrameReadback& readback, const std::vector<glm::dvec2>& path, double radius,
                                  bool keep) {
    EdgeConstraint constraint{.keep = keep};
    const auto addPoint = [&](glm::dvec2 center) {
        if (const double depth = findNearestDepth(readback, center, radius); depth < FrameReadback::skyDepth) {
            constraint.points.push_back(readback.camera.unproject(center, depth));
            constraint.radius = radius * readback.camera.getPixelSizeAt(depth);
        }
    };
    glm::dvec2 last = path.at(0);
    addPoint(last);
    for (const glm::dvec2& next : path) {
        while (glm::distance(last, next) >= radius) {
            last += glm::normalize(next - last) * radius;
            addPoint(last);
        }
    }
    return constraint;
}

ThresholdSolution solveThresholds(const FrameReadback& readback, const std::vector<EdgeConstraint>& constraints,
                                  const EdgeThresholds& current, std::optional<ObjectCategory> category) {
    ThresholdIntervals intervals(readback, current);
    std::vector<ConstraintConflict> conflicts;
    for (const bool keep : {false, true}) {
        for (int i = 0; i < std::ssize(constraints); ++i) {
            if (constraints[i].keep != keep)
                continue;
            const std::vector<ConstraintSample> samples = sampleConstraint(readback, constraints[i], category);
            if (samples.empty())
                continue;
            if (const auto conflict = keep ? intervals.applyKeep(i, samples) : intervals.applyDrop(i, samples))
                conflicts.push_back(*conflict);
        }
    }
    return {intervals.computeThresholds(), conflicts};
}

} // namespace cel
