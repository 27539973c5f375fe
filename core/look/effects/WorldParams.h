#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

/// The fields of the keys `backdrop.*`: the sky, the ground plane and the environment map.
struct BackdropParams {
    ImageLink environment;

    bool operator==(const BackdropParams&) const = default;
};

/// How the speed along the camera's ground direction is corrected for foreshortening.
enum class DepthSpeed : uint8_t { Equal, Cotangent, None };

/// The keys `movement.*`: the walking speed and its correction for foreshortening.
struct MovementParams {
    Choice<DepthSpeed> depthSpeed;
    double speed = 1;

    bool operator==(const MovementParams&) const = default;
};

} // namespace cel
