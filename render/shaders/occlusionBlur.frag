#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"

SWITCH(0, vertical);

layout(binding = 30) uniform sampler2D occlusionMap;

layout(location = 0) out vec4 outOcclusion;

// A centred, separable box blur of width 4 that excludes taps across a depth step.
void main() {
    ivec2 pixel = getFragmentPixel();
    vec4 center = texelFetch(occlusionMap, pixel, 0);
    vec2 sum = vec2(center.r, 1.0);
    for (int tap = 0; tap < 4; ++tap) {
        int i = tap < 2 ? tap - 2 : tap - 1;
        vec4 neighbor = texelFetch(occlusionMap, clampToCanvas(pixel + i * SIDES[vertical != 0 ? 3 : 1]), 0);
        float depthDifference = abs(dot(neighbor.gb - center.gb, vec2(256.0 * 255.0, 255.0)));
        sum += vec2(neighbor.r, 1.0) * step(depthDifference, 4.5 * float(abs(i))) * (1.0 / float(abs(i)));
    }
    outOcclusion = vec4(sum.x / sum.y, center.gba);
}
