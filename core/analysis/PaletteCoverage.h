#pragma once

#include "core/evaluation/FrameReadback.h"

namespace cel {

/// Returns, for each palette entry, the fraction of the image that has its colour. Of equal entries, only the first is
/// counted. Requires the layer FinalColor.
std::vector<double> computePaletteCoverage(const FrameReadback& readback);

/// Returns, for each visible material, the index in listEffectiveRamps() that most of its pixels use if no ramp is
/// assigned to it. Requires the layers Parts and Albedo.
std::map<QString, int> findAutomaticRamps(const FrameReadback& readback);

} // namespace cel
