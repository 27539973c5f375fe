#pragma once

#include "core/image/Raster.h"

#include <map>

namespace cel {

/// Matches frames by their pixels after another program has saved their file. `oldFrames` holds the known frames by
/// their previous index. Returns a map from each previous index to the index in `newFrames`, or to -1 if the frame was
/// removed.
std::map<int, int> matchFrames(const std::map<int, Raster>& oldFrames, std::span<const Raster> newFrames);

} // namespace cel
