#pragma once

#include "core/sprite/IncrementalBake.h"

namespace cel {

/// Adds mud to a skin and washes it off. Both use each texel's minimum height above the ground over all frames, so they
/// also affect the side that faces away from the camera.
class MudSimulation {
public:
    explicit MudSimulation(const IncrementalBake& bake);

    /// The frame row on which the feet stand.
    [[nodiscard]] int groundRow() const { return m_groundRow; }
    /// Adds one step of splashes to `mud`. `progress` runs from 0 to 1. The result is deterministic for a given `seed`.
    void addMud(Raster& mud, const MudParams& params, double progress, uint32_t seed) const;
    /// Erases `mud` below a water level that rises with `progress`; at 1 no mud remains. Returns the water level in
    /// pixels.
    double removeMud(Raster& mud, double progress) const;

private:
    int m_groundRow = 0;
    std::vector<int> m_lowestRows; ///< Indexed by texel; -1 for a texel that no frame uses.
};

} // namespace cel
