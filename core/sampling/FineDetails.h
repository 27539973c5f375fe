#pragma once

#include "core/sampling/SampleGrid.h"

namespace cel {

/// A compact area of one colour class that stands out from its surroundings, such as an eye.
struct SmallFeature {
    uint8_t colorClass = 0;
    int sample = 0;        ///< The index of one of its samples.
    glm::vec2 center{0};   ///< In output pixels, as are the following.
    glm::vec2 extent{0};   ///< The size of a rectangle of its area and its aspect ratio.
    glm::ivec2 topLeft{0}; ///< With `size`, the pixels that show it.
    glm::ivec2 size{1};
};

/// The pixels that must show a detail too small to win a majority vote.
struct FineDetails {
    /// For each output pixel, the index of the sample that it must show, or -1.
    std::vector<int> pinnedSamples;
    /// For each sample, whether it belongs to one of `features`, and so has no vote.
    std::vector<bool> isFeatureSample;
    std::vector<SmallFeature> features; ///< Sorted by the y of their centres.
};

/// Finds two types of detail. A thin part, such as a blade, is at most one pixel wide and in front of both of its
/// sides; it gets the pixels along its centre line. A small feature gets a rectangle of its own area.
/// `previous` is the result for the previous frame, or empty.
FineDetails findFineDetails(const SampleGrid& grid, const ColorClassifier& classifier, const FineDetails& previous);

} // namespace cel
