#pragma once

#include "core/sampling/FineDetails.h"
#include "core/sampling/ResolvedPixel.h"

namespace cel {

/// Chooses the silhouette and each pixel's colour class by a vote of its samples, and averages the samples of that
/// class. Colours of different classes never mix. Close votes keep the result of the frame `previous`, which may be
/// empty.
ResolvedImage voteForClasses(const SampleGrid& grid, const FineDetails& details, const ResolvedImage& previous);

} // namespace cel
