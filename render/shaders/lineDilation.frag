#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/lineFlags.glsl"

SWITCH(0, outline_width);

layout(std140, binding = 0) uniform Inputs {
    int outline_width[2];
} pass;

layout(binding = 30) uniform sampler2D lineMap;

layout(location = 0) out vec4 outLine;

vec4 getLineTexelAt(ivec2 pixel) {
    return texelFetch(lineMap, clampToCanvas(pixel), 0) * float(pixel == clampToCanvas(pixel));
}

// Copies the line in `texel` if its width exceeds `pixelDistance` and the current pixel has no line yet.
void copyLine(vec4 texel, int pixelDistance) {
    int flags = unpackLineFlags(texel);
    int currentFlags = unpackLineFlags(outLine);
    if (pixelDistance < SELECT_BY_CATEGORY(pass.outline_width, (flags & LINE_IS_CHARACTER) != 0) && !isLine(currentFlags))
        outLine = packLineTexel(texel.rgb, (flags & ~LINE_HIGHLIGHTED) | (currentFlags & LINE_HIGHLIGHTED));
}

int blockedSides = 0; // One bit for each of SIDES.

// A line dilates away from its edge, and stops at an opposite-facing edge, such as the far side of a thin shape.
void dilateFromSide(ivec2 pixel, int side, int pixelDistance) {
    vec4 texel = getLineTexelAt(pixel + SIDES[side] * pixelDistance);
    blockedSides |= (unpackLineFlags(texel) >> (side ^ 1) & 1) << side;
    if (((unpackLineFlags(texel) & ~blockedSides) >> side & 1) != 0)
        copyLine(texel, pixelDistance);
}

void dilateAtDistance(ivec2 pixel, int pixelDistance) {
    if (pixelDistance >= outline_width)
        return;
    dilateFromSide(pixel, 0, pixelDistance);
    dilateFromSide(pixel, 1, pixelDistance);
    dilateFromSide(pixel, 2, pixelDistance);
    dilateFromSide(pixel, 3, pixelDistance);
}

// Fills the notch between two lines that dilate apart at a corner. The corner lies `x` pixels toward `xSide` and `y`
// pixels toward `ySide`.
void fillBevel(ivec2 pixel, int xSide, int ySide, int x, int y) {
    if (x + y > outline_width)
        return;
    vec4 xTexel = getLineTexelAt(pixel + (SIDES[xSide] * (x - 1) + SIDES[ySide] * y));
    int yFlags = unpackLineFlags(getLineTexelAt(pixel + (SIDES[xSide] * x + SIDES[ySide] * (y - 1))));
    if (((unpackLineFlags(xTexel) & ~blockedSides) >> xSide & (yFlags & ~blockedSides) >> ySide & 1) != 0)
        copyLine(xTexel, x + y - 1);
}

void fillBevelQuadrant(ivec2 pixel, int xSide, int ySide) {
    fillBevel(pixel, xSide, ySide, 1, 1);
    fillBevel(pixel, xSide, ySide, 1, 2);
    fillBevel(pixel, xSide, ySide, 1, 3);
    fillBevel(pixel, xSide, ySide, 2, 1);
    fillBevel(pixel, xSide, ySide, 2, 2);
    fillBevel(pixel, xSide, ySide, 3, 1);
}

// Unrolled, so that the compiler fetches each texel once: a third of a loop's fetches, for line widths up to 4.
void main() {
    ivec2 pixel = getFragmentPixel();
    outLine = texelFetch(lineMap, pixel, 0);
    dilateAtDistance(pixel, 1);
    dilateAtDistance(pixel, 2);
    dilateAtDistance(pixel, 3);
    fillBevelQuadrant(pixel, 0, 2);
    fillBevelQuadrant(pixel, 1, 2);
    fillBevelQuadrant(pixel, 0, 3);
    fillBevelQuadrant(pixel, 1, 3);
}
