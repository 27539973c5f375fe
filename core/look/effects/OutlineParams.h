#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

/// The rules of the ColorSource `outline.ink`.
enum class InkRule : uint8_t { Darkest, Lightest, Darken };
enum class LineSide : uint8_t { Inside, Outside };
/// How a convex crease is drawn.
enum class ConvexEdge : uint8_t { Outlined, Lighten, None };

/// The fields of the keys `outline.*`. Each type of line is a separate effect, and all share `ink`.
struct OutlineParams {
    bool depth = false;
    double depthThreshold = 0.15;
    bool object = false;
    bool crease = false;
    Choice<ConvexEdge> convex;
    bool color = false;
    bool geometry = false;
    double geometryWidth = 1.5;
    double geometryAngle = 60;
    ColorSource ink;
    double darkness = 0.6;
    int width = 1;
    Choice<LineSide> side;
    bool linesOnly = false;

    bool operator==(const OutlineParams&) const = default;
};

/// The fields of the keys `highlights.*`: coloured copies of the depth outline, offset to the left and to the right.
struct HighlightParams {
    bool enabled = false;

    bool operator==(const HighlightParams&) const = default;
};

} // namespace cel
