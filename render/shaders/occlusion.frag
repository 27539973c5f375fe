#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "lib/light.glsl"
#include "lib/palette.glsl"

layout(std140, binding = 0) uniform Inputs {
    float ao_radius;
} pass;

// Occlusion in r. For the blur, g and b hold the 16-bit depth in pixel widths.
layout(location = 0) out vec4 outOcclusion;

// Screen-space ambient occlusion. Samples lie on a spiral whose rotation varies in a 4x4 pattern fixed in world space.
// The blur averages over that pattern.
void main() {
    const int SAMPLE_COUNT = 8;
    const mat2 GOLDEN_ANGLE_ROTATION = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
    ivec2 pixel = getFragmentPixel();
    Surface surface = getSurfaceAt(pixel);
    vec3 position = getPositionAt(pixel, surface.depth);
    float pixelSize = getPixelSizeAt(surface.depth);
    float radius = clamp(pass.ao_radius / pixelSize, 3.0, 64.0);
    float rotation = getBayerThreshold(pixel + canvas.patternOrigin, 2);
    vec2 direction = vec2(cos(rotation * 6.283185), sin(rotation * 6.283185));
    float sum = 0.0;
    for (int i = 0; i < SAMPLE_COUNT; ++i) {
        float sampleDistance = 1.0 + (radius - 1.0) * (float(i) + fract(rotation * 4.0)) / float(SAMPLE_COUNT);
        ivec2 samplePixel = clampToCanvas(pixel + ivec2(floor(direction * sampleDistance + 0.5)));
        sum += computeOcclusion(getPositionAt(samplePixel, getDepthAt(samplePixel)) - position, surface.normal, radius * pixelSize);
        direction = GOLDEN_ANGLE_ROTATION * direction;
    }
    float occlusion = getPartIndex(surface) == NO_PART ? 0.0 : min(sum * (3.0 / float(SAMPLE_COUNT)), 1.0);
    int depth = int(clamp((surface.depth - camera.nearDepth) / camera.unitsPerPixel, -1e6, 1e6));
    outOcclusion = vec4(occlusion, vec2(depth >> 8 & 255, depth & 255) * (1.0 / 255.0), 0.0);
}
