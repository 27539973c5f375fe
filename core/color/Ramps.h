#pragma once

#include "core/color/Rgb.h"

#include <functional>

namespace cel {

/// A ramp is the shades of one colour: a named list of palette indices, from dark to light.
struct Ramp {
    QString name;
    std::vector<int> colors;
    bool operator==(const Ramp&) const = default;
};
using Ramps = std::vector<Ramp>;

/// Groups the colours of `palette` into ramps named "1", "2" and so on. Each colour belongs to one ramp. Each ramp is
/// then extended by up to three darker colours of other ramps, so that all of its colours have a darker shade.
Ramps findRamps(const Palette& palette);

/// Applies `mapIndex` to each index in `ramps`. Removes indices outside 0 to 255, and ramps that become empty.
void remapRampIndices(Ramps& ramps, const std::function<int(int)>& mapIndex);

/// Returns `requested` without the indices that `palette` lacks, or `findDefault(palette)` if no ramp remains.
Ramps selectEffectiveRamps(const Palette& palette, Ramps requested, Ramps (*findDefault)(const Palette&) = findRamps);

/// Returns the texture that lib/ramp.glsl reads, in rows of 256 texels. Row 0 holds each palette entry's ramp and its
/// position in that ramp, and the ramp with the nearest base colour. Row 1 + r holds the colours of ramp r, from 0 to
/// 255, with the ramp's length in alpha.
std::vector<glm::vec4> buildRampTable(const Palette& palette, const Ramps& ramps);

} // namespace cel
