#pragma once

#include "core/analysis/EdgeStrengths.h"
#include "core/document/EdgeConstraint.h"

namespace cel {

/// Whether an edge detector is enabled, and its threshold.
struct EdgeThreshold {
    bool enabled = false;
    double threshold = 0;
    bool operator==(const EdgeThreshold&) const = default;
};
/// Indexed by EdgeDetector.
using EdgeThresholds = std::array<EdgeThreshold, edgeDetectors.size()>;

/// Why an EdgeConstraint cannot be satisfied.
struct ConstraintConflict {
    enum class Cause : uint8_t { NoEdge, SkySilhouette, Overridden };
    Cause cause = Cause::NoEdge;
    int constraintIndex = 0;
    /// For Overridden: the constraint that drops an edge at least as strong, and both strengths in `detector`.
    int opposingIndex = -1;
    EdgeDetector detector = EdgeDetector::Depth;
    double strength = 0;
    double opposingStrength = 0;
};

/// The result of solveThresholds().
struct ThresholdSolution {
    EdgeThresholds thresholds;
    std::vector<ConstraintConflict> conflicts;
};

/// Projects `path` onto the surfaces under it. `path` and `radius` are in rendered pixels. Requires the layer Depth.
EdgeConstraint makeEdgeConstraint(const FrameReadback& readback, const std::vector<glm::dvec2>& path, double radius,
                                  bool keep);

/// Returns the thresholds nearest to `current` that draw the edges under the "keep" constraints and none under the
/// "drop" constraints. Up to 20% of a constraint's samples may be unsatisfied, to tolerate imprecise input. In a
/// conflict, "drop" takes precedence. Requires the layers Depth, DepthEdges and CreaseEdges.
ThresholdSolution solveThresholds(const FrameReadback& readback, const std::vector<EdgeConstraint>& constraints,
                                  const EdgeThresholds& current, std::optional<ObjectCategory> category);

} // namespace cel
