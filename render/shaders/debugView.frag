#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/partTable.glsl"
#include "include/quantize.glsl"
#include "include/shade.glsl"
#include "include/outlineColor.glsl"

// Shows the intermediate buffer that `debugView` selects. The buffer of a disabled effect is a constant colour.
SWITCH(0, debugView);
SWITCH(1, hasReflections);
SWITCH(2, shadow_enabled);
SWITCH(3, pixelate_mode);

// The values match DebugView in core/evaluation/RenderRequest.h.
const int ALBEDO = 1;
const int LIGHT = 2;
const int NORMAL = 3;
const int DEPTH = 4;
const int EDGES = 5;
const int DETECTORS = 6;
const int SHADOW = 7;
const int SUN = 8;
const int OCCLUSION = 9;
const int GLOSS = 10;
const int PARTS = 11;
const int GLOW = 12;
const int REFLECTIONS = 13;
const int UNQUANTIZED = 14;

layout(binding = 30) uniform sampler2D depthEdgeMap;
layout(binding = 31) uniform sampler2D reflectionMap;
layout(binding = 32) uniform sampler2D unquantizedMap;
layout(binding = 33) uniform sampler2D pixelationSourceMap;
layout(binding = 34) uniform sampler2D shadowMap;
layout(location = 0) out vec4 outColor;

int getDetectorsAt(ivec2 pixel) {
    return unpackLineFlags(texelFetch(depthEdgeMap, clampToCanvas(pixel), 0)) & (DETECTOR_DEPTH | DETECTOR_CREASE | DETECTOR_COLOR | DETECTOR_OBJECT);
}

// The colours match the legend of the edge threshold tool. A dilated pixel has the colour of its source pixel.
vec3 getDetectorColor(ivec2 pixel, Surface surface) {
    int detectors = getDetectorsAt(pixel);
    bool hasLine = hasLineMap != 0 && isLine(unpackLineFlags(texelFetch(lineMap, pixel, 0)));
    for (int i = 0; i < 24 && hasLine && detectors == 0; ++i) {
        ivec2 side = SIDES[i & 3];
        detectors = getDetectorsAt(pixel + (side + (i >> 2 & 1) * ivec2(-side.y, side.x)) * (1 + i / 8));
    }
    int levels = !hasLine                     ? 0xc792ff
                 : (detectors & DETECTOR_DEPTH) != 0  ? 0xff6b5e
                 : (detectors & DETECTOR_OBJECT) != 0 ? 0xffd54a
                 : (detectors & DETECTOR_CREASE) != 0 ? 0x4fc3ff
                                            : 0x7be07b;
    float gray = getPartIndex(surface) == NO_PART ? 0.08 : 0.12 + computeLuma(surface.albedo) * (0.12 + 0.14 * surface.normal.y + 0.1 * surface.normal.z);
    return mix(vec3(gray), vec3(unpackLevels(levels)) / 255.0, getLineAt(pixel, surface).coverage);
}

// The entire shadow map, scaled to fit the canvas.
float getShadowMapView(ivec2 pixel) {
    vec2 size = vec2(textureSize(shadowMap, 0));
    vec2 fit = size / vec2(canvas.canvasSize);
    vec2 texel = (vec2(pixel) + 0.5 - 0.5 * vec2(canvas.canvasSize)) * max(fit.x, fit.y) + 0.5 * size;
    return texel == clamp(texel, vec2(0.0), size - 0.5) ? texelFetch(shadowMap, ivec2(texel), 0).r : 1.0;
}

vec3 getSurfaceView(ivec2 pixel, Surface surface) {
    if (debugView == ALBEDO)
        return computePainterlyAlbedo(pixel, surface, getPositionAt(pixel, surface.depth));
    if (debugView == LIGHT)
        return getLightAt(pixel, surface, getPartStyle(surface)).color;
    if (debugView == NORMAL)
        return surface.normal * 0.5 + 0.5;
    if (debugView == SHADOW)
        return vec3(surface.sunlight);
    if (debugView == OCCLUSION)
        return vec3(getAmbientVisibility(pixel, isCharacter(surface)));
    if (debugView == GLOSS)
        return vec3(0.0, 1.0 - surface.roughness, surface.metal);
    if (debugView == PARTS) // Irrational increments give consecutive parts distinct colours.
        return getPartIndex(surface) == GROUND_PART ? vec3(0.2) : 0.25 + 0.75 * fract(float(getPartIndex(surface) & 1023) * vec3(0.618, 0.414, 0.732));
    vec4 reflection = hasReflections != 0 ? texelFetch(reflectionMap, pixel, 0) : vec4(0.0);
    return reflection.rgb * reflection.a;
}

vec3 getViewColor(ivec2 pixel, Surface surface) {
    if (debugView == DEPTH)
        return vec3((surface.depth - camera.nearDepth) / (camera.farDepth - camera.nearDepth));
    if (debugView == EDGES)
        return vec3(getLineAt(pixel, surface).coverage);
    if (debugView == DETECTORS)
        return getDetectorColor(pixel, surface);
    if (debugView == SUN)
        return vec3(shadow_enabled != 0 ? getShadowMapView(pixel) : 1.0);
    if (debugView == GLOW)
        return hasOverlay != 0 ? linearToSrgb(getOverlayAt(pixel).rgb) : vec3(0.0);
    if (debugView == UNQUANTIZED)
        return texelFetch(unquantizedMap, pixel, 0).rgb;
    if (debugView > UNQUANTIZED)
        return vec3(pixelate_mode != 0 ? texelFetch(pixelationSourceMap, pixel, 0).a : 0.0);
    return getPartIndex(surface) != NO_PART ? getSurfaceView(pixel, surface) : debugView == ALBEDO ? shade.backdrop_sky : vec3(0.0);
}

void main() {
    ivec2 pixel = getFragmentPixel();
    Surface surface = getSurfaceAt(pixel);
    vec3 color = vec3(toLevels(getViewColor(pixel, surface))) * (1.0 / 255.0);
    float alpha = getPartIndex(surface) == NO_PART && debugView != SUN ? 1.0 - shade.transparent : 1.0;
    if (debugView == EDGES || debugView == DETECTORS)
        alpha = max(alpha, getLineAt(pixel, surface).coverage);
    outColor = alpha == 0.0 ? vec4(0.0) : vec4(color, alpha);
}
