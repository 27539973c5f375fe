#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

enum class DitherPattern : uint8_t { None, Bayer2, Bayer4, Bayer8, Dots, Hatch };

/// The fields of the keys `dither.*`: ordered dithering between palette colours.
struct DitherParams {
    Choice<DitherPattern> pattern;

    bool operator==(const DitherParams&) const = default;
};

} // namespace cel
