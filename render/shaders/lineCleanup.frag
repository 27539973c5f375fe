#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/lineFlags.glsl"

SWITCH(0, outline_depth_automatic);

layout(std140, binding = 0) uniform Inputs {
    int outline_width[2];
} pass;

layout(binding = 30) uniform sampler2D lineMap;

layout(location = 0) out vec4 outLine;

int hasLineAt(ivec2 pixel) {
    return int(isLine(unpackLineFlags(texelFetch(lineMap, clampToCanvas(pixel), 0))));
}

// If `pixel` is the corner of an L, returns the x and y directions to its two neighbours; otherwise 0. Those neighbours
// stay diagonally connected when the corner is removed.
ivec2 getCornerDirections(ivec2 pixel) {
    ivec2 directions = ivec2(hasLineAt(pixel + SIDES[1]) - hasLineAt(pixel + SIDES[0]), hasLineAt(pixel + SIDES[3]) - hasLineAt(pixel + SIDES[2]));
    return directions.x * directions.y != 0 && hasLineAt(pixel - directions) == 0 ? directions : ivec2(0);
}

// Whether `pixel` is the corner of an L. Removing two adjacent corners would break the line, so a corner whose vertical
// neighbour is below it (+y) has priority, and of two such corners the left one.
bool isRemovableCorner(ivec2 pixel) {
    ivec2 directions = getCornerDirections(pixel);
    ivec2 horizontalNeighbor = getCornerDirections(pixel + ivec2(directions.x, 0));
    ivec2 verticalNeighbor = getCornerDirections(pixel + ivec2(0, directions.y));
    bool neighborHasPriority = directions.y > 0 ? horizontalNeighbor.y > 0 && directions.x < 0 : verticalNeighbor.y > 0 || horizontalNeighbor.y > 0 || (horizontalNeighbor.y < 0 && directions.x < 0);
    return directions.x != 0 && !neighborHasPriority;
}

// Whether the automatic line with `flags` at `pixel` is a dot or the corner of an L, inside a shape. The outline around
// a shape stays closed.
bool isStrayInnerLine(ivec2 pixel, int flags) {
    // One bit for each pixel of the 3x3 neighbourhood, in row-major order, that continues the line.
    int mask = 0;
    for (int i = 0; i < 9; ++i) {
        int neighborFlags = unpackLineFlags(texelFetch(lineMap, clampToCanvas(pixel + ivec2(i % 3, i / 3) - 1), 0));
        mask |= int(isLine(neighborFlags) && ((neighborFlags ^ flags) & LINE_IS_SOFT) == 0) << i;
    }
    const int CENTER = 16, UP = 2, LEFT = 8, RIGHT = 32, DOWN = 128, UP_LEFT = 1, UP_RIGHT = 4, DOWN_LEFT = 64;
    // Of the corners along a staircase, only those that open downward go.
    bool isCorner = (mask & (UP | LEFT | RIGHT | DOWN | UP_LEFT)) == (RIGHT | DOWN) || (mask & (UP | LEFT | RIGHT | DOWN | UP_RIGHT | DOWN_LEFT)) == (LEFT | DOWN) ||
                    mask == (CENTER | UP | LEFT) || mask == (CENTER | UP | RIGHT);
    return (flags & LINE_IS_SOFT) != 0 && (isCorner || mask == CENTER);
}

// Thins one-pixel lines.
void main() {
    ivec2 pixel = getFragmentPixel();
    outLine = texelFetch(lineMap, clampToCanvas(pixel), 0);
    int flags = unpackLineFlags(outLine);
    bool isRemovable = outline_depth_automatic != 0 && fromImage == 0 ? isStrayInnerLine(pixel, flags) : isRemovableCorner(pixel);
    if (isRemovable && SELECT_BY_CATEGORY(pass.outline_width, (flags & LINE_IS_CHARACTER) != 0) == 1)
        outLine = packLineTexel(outLine.rgb, flags & ~LINE_SIDES);
}
