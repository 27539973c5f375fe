#pragma once

#include "core/evaluation/FrameReadback.h"

namespace cel {

/// Return the look parameter that enables `detector`, and the parameter that holds its threshold.
const Param& getEnabledParam(EdgeDetector detector);
const Param& getThresholdParam(EdgeDetector detector);

/// Maps the useful strengths of an edge detector to positions from 0 to 1. The axis is logarithmic for depth.
class StrengthAxis {
public:
    StrengthAxis(EdgeDetector detector, const SceneBounds& sceneBounds);
    /// The result is not clamped to 0 to 1.
    [[nodiscard]] double getPosition(double strength) const;
    /// The inverse of getPosition(), rounded to a few digits for display.
    [[nodiscard]] double getStrengthAt(double position) const;

private:
    bool m_logarithmic;
    double m_minStrength;
    double m_maxStrength;
};

/// The edge strengths of an image, for each edge detector. Requires the layers DepthEdges and CreaseEdges.
class EdgeStrengths {
public:
    static constexpr int binCount = 48;
    using ProposedThresholds = std::array<std::optional<double>, edgeDetectors.size()>;

    /// If `category` is set, only the edges that it owns are counted.
    EdgeStrengths(const FrameReadback& readback, std::optional<ObjectCategory> category);

    /// Returns the pixel count of each equal interval of the StrengthAxis. The last bin includes all stronger edges.
    [[nodiscard]] std::array<int, binCount> computeHistogram(EdgeDetector detector) const;
    /// Returns, for each detector, the threshold that adds the most thin, continuous line pixels to the depth lines,
    /// with the fewest isolated pixels, line ends and clusters. If no threshold has a positive score, uses Otsu's
    /// method. The entry is empty if the image has no edge for that detector.
    [[nodiscard]] ProposedThresholds proposeThresholds() const;

private:
    /// `lineMask` has the layout of `m_levels`, and is above 0 where a line already exists.
    [[nodiscard]] std::optional<int> findBestBin(EdgeDetector detector, const std::vector<uint8_t>& lineMask) const;

    QSize m_size;
    std::vector<StrengthAxis> m_axes;
    /// For each pixel 1 + its bin, or 0, with a border of zeros.
    std::array<std::vector<uint8_t>, edgeDetectors.size()> m_levels;
};

} // namespace cel
