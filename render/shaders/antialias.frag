#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"

layout(binding = 30) uniform sampler2D pictureMap;

layout(location = 0) out vec4 outColor;

vec4 getPremultipliedAt(ivec2 pixel) {
    vec4 color = texelFetch(pictureMap, clampToCanvas(pixel), 0);
    return vec4(color.rgb, 1.0) * color.a;
}

float computeContrast(vec4 a, vec4 b) {
    vec4 difference = abs(a - b);
    return max(max(difference.r, difference.g), max(difference.b, difference.a));
}

// Follows the edge between `pixel` and `pixel + edgeNormal` along `edgeDirection`. Returns in x the distance from the
// pixel's centre to the end of the edge, and in y 1 if the edge ends by stepping into the pixel's row.
vec2 findEdgeEnd(ivec2 pixel, ivec2 edgeNormal, ivec2 edgeDirection, vec4 centerColor, vec4 neighborColor, bool searching) {
    const int MAX_SEARCH_DISTANCE = 10;
    float tolerance = 0.5 * computeContrast(centerColor, neighborColor);
    vec2 end = vec2(float(MAX_SEARCH_DISTANCE) + 0.5, 0.0);
    for (int i = 1; i <= MAX_SEARCH_DISTANCE && searching; ++i) {
        bool centerRowEnds = computeContrast(getPremultipliedAt(pixel + edgeDirection * i), centerColor) > tolerance;
        searching = !centerRowEnds && computeContrast(getPremultipliedAt(pixel + edgeDirection * i + edgeNormal), neighborColor) <= tolerance;
        end = searching ? end : vec2(float(i) - 0.5, float(centerRowEnds));
    }
    return end;
}

// Morphological antialiasing. A staircase of pixels approximates a straight edge through the midpoint of each step.
// Finds the step that contains the pixel, and blends in the neighbour's colour by the coverage of that edge.
void main() {
    ivec2 pixel = getFragmentPixel();
    vec4 centerColor = getPremultipliedAt(pixel);
    vec4 neighbors[4];
    vec4 contrasts;
    for (int side = 0; side < 4; ++side) {
        neighbors[side] = getPremultipliedAt(pixel + SIDES[side]);
        contrasts[side] = computeContrast(centerColor, neighbors[side]);
    }
    vec4 sum = vec4(0.0);
    float weightSum = 0.0;
    for (int axis = 0; axis < 2; ++axis) {
        bool useFirstSide = contrasts[2 * axis] > contrasts[2 * axis + 1];
        vec4 neighborColor = useFirstSide ? neighbors[2 * axis] : neighbors[2 * axis + 1];
        ivec2 edgeNormal = SIDES[2 * axis] * (useFirstSide ? 1 : -1);
        bool isEdge = computeContrast(centerColor, neighborColor) > 0.08;
        vec2 a = findEdgeEnd(pixel, edgeNormal, edgeNormal.yx, centerColor, neighborColor, isEdge);
        vec2 b = findEdgeEnd(pixel, edgeNormal, -edgeNormal.yx, centerColor, neighborColor, isEdge);
        vec2 nearestEnd = a.x < b.x ? a : b.x < a.x ? b : vec2(a.x, max(a.y, b.y));
        // The edge also crosses the middle pixel of an odd-length step, with a coverage of at most 1/8.
        float weight = isEdge ? nearestEnd.y * max(0.5 - nearestEnd.x / (a.x + b.x), 0.125 / (a.x + b.x)) : 0.0;
        sum += neighborColor * weight;
        weightSum += weight;
    }
    vec4 blended = centerColor * (1.0 - weightSum) + sum;
    outColor = weightSum > 0.0 ? vec4(blended.rgb / max(blended.a, 1e-6), blended.a) : texelFetch(pictureMap, pixel, 0);
}
