#pragma once

#include "core/sampling/FineDetails.h"

namespace cel {

/// Pins the pixel in the middle of each short run in front of its surroundings, on the lines through the pixel centres
/// along `axis`. Doing so along both axes gives an 8-connected line for a thin part in any direction.
void pinThinParts(const SampleGrid& grid, int axis, FineDetails& details);

/// As pinThinParts(), for a thin stripe of high contrast on a surface, such as a mouth or a strap.
void pinThinStripes(const SampleGrid& grid, const ColorClassifier& classifier, int axis, FineDetails& details);

} // namespace cel
