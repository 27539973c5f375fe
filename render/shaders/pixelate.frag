#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "lib/pixelate.glsl"

SWITCH(0, pixelate_mode);
SWITCH(1, pixelate_mask);
SWITCH(2, sparedCount);
SWITCH(3, reports); // If 1, writes the offset to each pixel's source and the strength, instead of the image.

// The values match the enums in core/look/effects/PixelateParams.h.
const int MODE_GRID = 1;
const int MASK_EDGES = 1;
const int MASK_PAINTED = 2;

layout(std140, binding = 0) uniform Inputs {
    ivec2 pictureSize;
    int margin;
    float pixelate_cell;
    float pixelate_strength;
    float pixelate_clear;
    float pixelate_falloff;
    vec4 pixelate_spare[8];
} pass;

layout(binding = 30) uniform sampler2D pictureMap;
layout(binding = 31) uniform sampler2D maskMap;

layout(binding = 32) uniform sampler2D maskPaintMap;
layout(location = 0) out vec4 outColor;

float getMaskAt(vec2 uv) {
    float mask = 1.0;
    if (pixelate_mask == MASK_PAINTED) {
        vec4 texel = texelFetch(maskMap, ivec2(uv * vec2(textureSize(maskMap, 0))), 0);
        vec4 paint = texelFetch(maskPaintMap, ivec2(uv * vec2(textureSize(maskPaintMap, 0))), 0);
        mask = mix(max(texel.r, max(texel.g, texel.b)) * texel.a, paint.r, paint.a);
    } else if (pixelate_mask == MASK_EDGES) {
        mask = computeVignetteMask(uv, pass.pixelate_clear, pass.pixelate_falloff);
        for (int i = 0; i < sparedCount; ++i)
            mask *= computeExclusionMask(uv, pass.pixelate_spare[i]);
    }
    return mask;
}

void main() {
    ivec2 pixel = clamp(getFragmentPixel() - pass.margin, ivec2(0), pass.pictureSize - 1);
    float strength = pass.pixelate_strength * getMaskAt((vec2(pixel) + 0.5) / vec2(pass.pictureSize));
    ivec2 source = pixelate_mode == MODE_GRID ? pixelateOnScaledGrid(pixel, pass.pixelate_cell, strength)
                                              : pixelateOnFixedGrid(pixel, pass.pixelate_cell, strength);
    source = min(source, pass.pictureSize - 1);
    ivec2 biasedOffset = source - pixel + 2048;
    outColor = reports != 0 ? packWordToTexel(biasedOffset.x << 20 | biasedOffset.y << 8 | int(strength * 255.0 + 0.5)) : texelFetch(pictureMap, source + pass.margin, 0);
}
