#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

/// The keys `light.*`: the sun and the ambient light.
struct LightParams {
    double azimuth = -35;
    double elevation = 42;
    Rgb sun = Rgb::fromPacked(0xffffff);
    Rgb ambient = Rgb::fromPacked(0x8f86ad);

    bool operator==(const LightParams&) const = default;
};

/// The fields of the keys `lights.*`: point lights.
struct PointLightParams {
    bool enabled = false;
    double rangeScale = 1;

    bool operator==(const PointLightParams&) const = default;
};

} // namespace cel
