#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

enum class PixelateMode : uint8_t { Off, Grid, Blend };
enum class PixelateMask : uint8_t { Full, Edges, Painted };

/// The fields of the keys `pixelate.*`: additional pixelation of all or part of the image.
struct PixelateParams {
    Choice<PixelateMode> mode;
    double strength = 1;
    Choice<PixelateMask> mask;
    NormalizedRects excludedRects;
    ImageLink image;

    bool operator==(const PixelateParams&) const = default;
};

} // namespace cel
