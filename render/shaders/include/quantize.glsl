// Colour grading, dithering and palette quantization, for resolve.frag.

#include "../lib/grade.glsl"
#include "../lib/palette.glsl"
#include "../lib/ramp.glsl"

SWITCH(41, palette_mode);
SWITCH(42, palette_metric);
SWITCH(43, dither_pattern);
SWITCH(44, dither_anchor);
SWITCH(45, grade_enabled);
SWITCH(59, palette_fromScene);
SWITCH(57, listsPalette); // 1 in the game runtimes, where paletteTable.frag builds paletteMap.

// The values match PaletteMode in core/look/effects/PaletteParams.h.
const int PALETTE_GRAY = 2;
const int PALETTE_RAMP = 3;
const int PALETTE_MATERIAL = 4;

layout(std140, binding = 8) uniform Quantization {
    float palette_rampSteps;
    float palette_highlightLevel;
    int dither_pattern[2];
    float dither_strength[2];
    float dither_anchor[2];
    float grade_enabled[2];
    float grade_exposure[2];
    float grade_contrast[2];
    float grade_saturation[2];
} quantization;

layout(binding = 20) uniform sampler2D paletteMap;
layout(binding = 21) uniform sampler2D rampMap;

struct Dither {
    float threshold;
    float strength;
};

Dither getDitherAt(ivec2 pixel, Surface surface, PartStyle style) {
    if (dither_pattern == 0)
        return Dither(0.5, 0.0);
    bool character = isCharacter(surface);
    int pattern = twoKinds != 0 ? SELECT_BY_CATEGORY(quantization.dither_pattern, character) : dither_pattern;
    bool followsObject = CATEGORY_ENABLES(quantization, dither_anchor, character) && style.group != 0;
    return Dither(getDitherThreshold(pixel + (followsObject ? canvas.canvasOrigin - style.origin : canvas.patternOrigin), pattern),
                  pattern == 0 ? 0.0 : min(SELECT_BY_CATEGORY(quantization.dither_strength, character) * style.dither, 1.0));
}

vec3 applyGrade(vec3 color, bool character) {
    if (!CATEGORY_ENABLES(quantization, grade_enabled, character))
        return color;
    return gradeColor(color, SELECT_BY_CATEGORY(quantization.grade_exposure, character), SELECT_BY_CATEGORY(quantization.grade_contrast, character),
                      SELECT_BY_CATEGORY(quantization.grade_saturation, character));
}

// An input image has no materials, so it takes the nearest colours instead.
bool hasMaterialRamps() {
    return palette_mode == PALETTE_MATERIAL && fromImage == 0;
}

bool usesRamps() {
    return palette_mode == PALETTE_RAMP || hasMaterialRamps();
}

float computeSaturation(vec3 color) {
    return 1.0 - (min(color.r, min(color.g, color.b)) + 0.02) / (max(color.r, max(color.g, color.b)) + 0.02);
}

// The index of the palette entry that selects the material ramp of `albedo`, whose `nearest` entry is a result of
// findNearestPaletteEntry(). In a palette that was not derived from the scene, a dull colour can be nearest to a grey;
// it then takes the entry of its more saturated form.
int findMaterialEntry(vec3 albedo, ivec3 nearest) {
    if (palette_fromScene != 0)
        return nearest.x;
    vec3 saturated = clamp(mix(vec3(computeLuma(albedo)), albedo, 2.2), 0.0, 1.0);
    bool losesHue = computeSaturation(albedo) > max(0.17, 2.0 * computeSaturation(vec3(unpackLevels(nearest.z)) / 255.0));
    return losesHue ? findNearestPaletteEntry(paletteMap, toLevels(saturated), palette_metric).x : nearest.x;
}

// While `defersRampShift` is set, getRampColor() returns its albedo and leaves the shift to quantizeColor(), so that a
// pixel searches the palette only once. Nothing may blend colours in between.
bool defersRampShift = false;
bool hasDeferredShift = false;
ivec2 deferredRampAndSteps = ivec2(0);

vec3 getRampColor(vec3 albedo, int ramp, float steps) {
    if (defersRampShift) {
        hasDeferredShift = true;
        deferredRampAndSteps = ivec2(ramp, floor(steps + 0.5));
        return albedo;
    }
    if (hasMaterialRamps())
        return shiftFromBaseColor(rampMap, findMaterialEntry(albedo, findNearestPaletteEntry(paletteMap, toLevels(albedo), palette_metric)), ramp, int(floor(steps + 0.5)));
    return shiftAlongRamp(paletteMap, rampMap, albedo, palette_metric, ramp, int(floor(steps + 0.5)));
}

// The entry of the sorted shades that is nearest to `color` in r + g + b. A palette from the scene has mostly dark
// colours, so quantizeByBrightness() would darken the image.
vec3 findNearestShade(vec3 color, float dither) {
    int count = int(fetchPaletteTexel(paletteMap, 256).a);
    float brightness = dot(color, vec3(255.0)) + dither * 768.0 / float(count);
    int index = 0;
    for (int stride = 128; stride > 0; stride >>= 1) {
        int candidate = min(index + stride, count - 1);
        vec3 pairSum = fetchPaletteTexel(paletteMap, 256 + max(candidate - 1, 0)).rgb + fetchPaletteTexel(paletteMap, 256 + candidate).rgb;
        index = dot(pairSum, vec3(0.5)) <= brightness ? candidate : index;
    }
    return fetchPaletteTexel(paletteMap, 256 + index).rgb * (1.0 / 255.0);
}

// Quantizes `color` to the palette. If `isInk`, uses the nearest colour without dithering, in every palette mode.
vec3 quantizeColor(vec3 color, bool isInk, Dither dither) {
    if (palette_mode == 0)
        return color;
    if (defersRampShift) {
        ivec3 entry = findNearestPaletteEntry(paletteMap, toLevels(color), palette_metric);
        return hasDeferredShift ? shiftFromBaseColor(rampMap, findMaterialEntry(color, entry), deferredRampAndSteps.x, deferredRampAndSteps.y) : vec3(unpackLevels(entry.z)) * (1.0 / 255.0);
    }
    if (palette_mode == PALETTE_GRAY && palette_fromScene != 0 && !isInk)
        return findNearestShade(color, (0.5 - dither.threshold) * dither.strength);
    if (palette_mode == PALETTE_GRAY && !isInk)
        return quantizeByBrightness(paletteMap, color, (0.5 - dither.threshold) * dither.strength);
    return quantizeToPalette(paletteMap, listsPalette != 0, color, palette_metric, dither_pattern != 0, dither.threshold, isInk ? 0.0 : dither.strength);
}
