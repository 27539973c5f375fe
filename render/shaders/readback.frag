#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/partTable.glsl"
#include "include/quantize.glsl"
#include "include/shade.glsl"
#include "include/outlineColor.glsl"

// Packs the passes' results into RGBA8, the only format that every device can read back.
// core/evaluation/FrameReadback.cpp unpacks them.
SWITCH(0, layer);

// The values match ReadbackLayer in core/evaluation/FrameReadback.h. The other layers are copies of `layerMap`.
const int PARTS = 0;
const int DEPTH = 1;
const int ALBEDO = 2;
const int LIGHT = 3;
const int DEPTH_EDGES = 6;
const int NORMAL = 9;
const int SHADE = 10;
const int TEXELS = 11;
const int SURFACE = 12;

layout(std140, binding = 0) uniform Inputs {
    int margin;
} pass;

layout(binding = 30) uniform sampler2D layerMap;
layout(location = 0) out vec4 outBytes;

int findBandIndex(float level, bool character) {
    int band = 0;
    for (int i = 1; i < bandCount; ++i)
        band += int(level >= lighting.cel_bands[twoKinds != 0 && character ? 8 + i : i].a);
    return band;
}

void main() {
    ivec2 pixel = wrapIntoRenderedArea(getFragmentPixel() + pass.margin, canvas.drawn);
    Surface surface = layer == LIGHT || layer == SHADE ? getShadingSurfaceAt(pixel) : getSurfaceAt(pixel);
    bool character = isCharacter(surface);
    if (layer == PARTS) {
        outBytes = packWordToTexel(getPartIndex(surface));
    } else if (layer == DEPTH) {
        outBytes = packWordToTexel(floatBitsToInt(surface.depth));
    } else if (layer == ALBEDO) {
        outBytes = vec4(computePainterlyAlbedo(pixel, surface, getPositionAt(pixel, surface.depth)), 1.0);
    } else if (layer == LIGHT) {
        float ambientVisibility = getAmbientVisibility(pixel, character);
        float level = computeLightLevel(surface, ambientVisibility);
        outBytes = packWordToTexel(int(min(level, 1.0) * 4095.0 + 0.5) << 20 | findBandIndex(level, character) << 16 |
                             int(getSunVisibility(surface) * 255.0 + 0.5) << 8 | int(ambientVisibility * 255.0 + 0.5));
    } else if (layer == NORMAL) {
        outBytes = vec4(vec3(toLevels(surface.normal * 0.5 + 0.5)) / 255.0, 1.0);
    } else if (layer == SHADE) {
        Light light = getLightAt(pixel, surface, getPartStyle(surface));
        float steps = clamp(floor(computeRampSteps(surface, light) + 0.5), -100.0, 100.0);
        Line line = getLineAt(pixel, surface);
        bool isShade = hasMaterialRamps() && isInnerLine(line, surface) && SELECT_BY_CATEGORY(outline.outline_ink, line.character).a == INK_DARKEN;
        float lineCode = isShade ? 128.0 + min(steps + getInnerLineSteps(line), MAX_SHADE_STEPS) : 0.0;
        float code = line.coverage >= 0.5 ? lineCode : 128.0 + steps;
        if (code != 0.0 && !followsRamp(light) && getPartStyle(surface).ramp < 0) {
            code = 255.0;
            light.color *= line.coverage >= 0.5 ? getInnerLineFactor(line) : 1.0;
        }
        outBytes = vec4(toLevels(min(light.color, 1.0)), code) / 255.0;
    } else if (layer == SURFACE) {
        outBytes = texelFetch(surfaceMap, getStorageTexel(pixel), 0);
    } else if (layer == TEXELS) {
        outBytes = vec4(surface.albedo, 1.0) * float(getPartIndex(surface) != GROUND_PART && getPartIndex(surface) != NO_PART);
    } else {
        outBytes = texelFetch(layerMap, pixel, 0);
    }
    if (layer == DEPTH_EDGES) {
        bool hasGeometryLine = outline_geometry_enabled != 0 && texelFetch(strokeMap, getStorageTexel(pixel), 0).a > 0.0;
        outBytes.a = float(unpackLineFlags(outBytes) | (hasGeometryLine ? DETECTOR_GEOMETRY : 0) | (getLineAt(pixel, surface).coverage > 0.0 ? HAS_OUTLINE : 0)) / 255.0;
    }
}
