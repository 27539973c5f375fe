#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

/// The fields of the keys `shadow.*`: shadow mapping for the sun.
struct ShadowParams {
    bool enabled = false;

    bool operator==(const ShadowParams&) const = default;
};

/// The fields of the keys `ao.*`: screen-space ambient occlusion.
struct OcclusionParams {
    bool enabled = false;

    bool operator==(const OcclusionParams&) const = default;
};

/// The fields of the keys `cel.*`: quantization of the light level into bands.
struct CelParams {
    bool enabled = false;
    /// Of 12 light levels, 3 are in shade, 2 are half lit and 7 are fully lit.
    CelBands bands = {{0, Rgb::fromPacked(0x000000)},
                      {3.0 / 12, Rgb::fromPacked(0x808080)},
                      {5.0 / 12, Rgb::fromPacked(0xffffff)}};

    bool operator==(const CelParams&) const = default;
};

} // namespace cel
