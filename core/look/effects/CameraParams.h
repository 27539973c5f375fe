#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

enum class Projection : uint8_t { Orthographic, Perspective };

/// The keys `camera.*`: the projection, angles and scale of the game's camera.
struct CameraParams {
    Choice<Projection> projection;
    double pitch = 30;
    double yaw = 0;
    double pixelsPerUnit = 0;
    double fieldOfView = 30;
    SavedViews views;
    double glideSeconds = 0.6;

    bool operator==(const CameraParams&) const = default;
};

/// The keys `pixel.*`: the integer upscale, anti-aliasing and motion snapping.
struct PixelParams {
    int scale = 1;
    bool snap = true;
    bool antialias = false;

    bool operator==(const PixelParams&) const = default;
};

} // namespace cel
