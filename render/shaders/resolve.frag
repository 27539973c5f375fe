#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/partTable.glsl"
#include "include/quantize.glsl"
#include "include/shade.glsl"
#include "include/outlineColor.glsl"

// Shading, quantization and outlines of one pixel. This is a single pass unless reflections or colour lines need an
// intermediate image; then the renderer runs the shader several times with different steps enabled.
SWITCH(0, swapsPalette);
SWITCH(1, shadingEnabled);
SWITCH(2, quantizationEnabled); // Blends the reflections, grades and quantizes the shaded colour.
SWITCH(3, outlineEnabled);
SWITCH(4, hasReflections);

layout(std140, binding = 0) uniform Inputs {
    float reflections_blur;
} pass;

layout(binding = 30) uniform sampler2D pictureMap;
layout(binding = 31) uniform sampler2D reflectionMap;

layout(location = 0) out vec4 outColor; // sRGB with straight alpha.

// Blurs the reflection along the screen-space normal, like streaks on a wet floor, and blends it over `color`. Only
// reflective pixels contribute.
vec3 blendReflection(vec3 color, ivec2 pixel, Surface surface) {
    vec2 blurOffset = surface.normal.xy * vec2(1.0, -1.0) / max(length(surface.normal.xy), 0.2) * pass.reflections_blur;
    vec4 sum = vec4(0.0);
    float weightSum = 0.0;
    for (int i = -3; i <= 3; ++i) {
        vec4 texel = texelFetch(reflectionMap, clampToCanvas(pixel + ivec2(floor(blurOffset * (float(i) / 3.0) + 0.5))), 0);
        float weight = float(4 - abs(i)) * sign(texel.a);
        sum += vec4(texel.rgb, 1.0) * texel.a * weight;
        weightSum += weight;
    }
    sum *= sign(texelFetch(reflectionMap, pixel, 0).a) / max(weightSum, 1.0);
    return color * (1.0 - sum.a) + sum.rgb;
}

void main() {
    ivec2 pixel = getFragmentPixel();
    Surface surface = getShadingSurfaceAt(pixel);
    PartStyle style = getPartStyle(surface);
    Dither dither = getDitherAt(pixel, surface, style);
    bool canDefer = hasMaterialRamps() && shadingEnabled != 0 && quantizationEnabled != 0 && hasReflections == 0 &&
                    outline_geometry_enabled == 0 && outline_only == 0 && highlights_enabled == 0;
    defersRampShift = canDefer && hasOverlay == 0;
    vec4 color;
    if (shadingEnabled != 0)
        color = computeShadedColor(pixel, surface, style, dither);
    else
        color = texelFetch(pictureMap, pixel, 0);
    if (quantizationEnabled != 0 && hasReflections != 0)
        color.rgb = blendReflection(color.rgb, pixel, surface);
    // In ramp mode, the albedo is graded before the ramp lookup.
    if (quantizationEnabled != 0 && !usesRamps())
        color.rgb = applyGrade(color.rgb, isCharacter(surface));
    // Ink is quantized too, so that the image contains only palette colours. A colour that an earlier pass quantized is
    // treated as ink, which leaves it unchanged.
    defersRampShift = canDefer; // The overlay lies under the lines.
    bool isInk = quantizationEnabled == 0;
    if (outlineEnabled != 0)
        isInk = applyOutline(color, pixel, surface, style) || isInk;
    if (quantizationEnabled != 0 || outlineEnabled != 0)
        color.rgb = quantizeColor(color.rgb, isInk, dither);
    if (outlineEnabled != 0 && swapsPalette != 0)
        color.rgb = applyPaletteSwap(paletteMap, color.rgb, palette_metric);
    color.rgb = vec3(toLevels(color.rgb)) * (1.0 / 255.0);
    outColor = color.a == 0.0 && fromImage == 0 ? vec4(0.0) : color;
}
