// Computes the lit colour of a surface, for resolve.frag.

#include "../lib/painterly.glsl"
#include "lighting.glsl"
#include "overlay.glsl"
#include "world.glsl"

SWITCH(46, painterly_enabled);
SWITCH(47, ao_enabled);
SWITCH(48, metal_enabled);
SWITCH(58, cel_clusters);

layout(std140, binding = 5) uniform Shade {
    vec3 backdrop_sky;
    float transparent;
    vec3 ao_color;
    float ao_enabled[2];
    float ao_strength[2];
    float painterly_enabled[2];
    float painterly_size[2];
    float painterly_smear[2];
    float painterly_variation[2];
    float metal_enabled[2];
    float metal_strength[2];
    float cel_clusters[2];
} shade;

layout(binding = 22) uniform sampler2D occlusionMap;

// Brush dabs lie in the axis-aligned world plane closest to the surface's, so they stay fixed when the camera moves.
vec3 computePainterlyAlbedo(ivec2 pixel, Surface surface, vec3 position) {
    bool character = isCharacter(surface);
    if (!CATEGORY_ENABLES(shade, painterly_enabled, character))
        return surface.albedo;
    mat3 toWorld = mat3(world.worldFromView);
    // The weights keep a wall at 45 degrees from flickering between two planes.
    vec3 facing = abs(toWorld * surface.normal) * vec3(0.5, 0.9, 1.0);
    vec3 uAxis = facing.x > max(facing.y, facing.z) ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 vAxis = facing.y > max(facing.x, facing.z) ? vec3(0.0, 0.0, -1.5) : vec3(0.0, 1.0, 0.0);
    float size = SELECT_BY_CATEGORY(shade.painterly_size, character);
    vec3 worldPosition = (world.worldFromView * vec4(position, 1.0)).xyz / (size * camera.unitsPerPixel);
    vec4 dab = findBrushDab(vec2(dot(worldPosition, uAxis), dot(worldPosition, vAxis) / dot(vAxis, vAxis)));

    vec2 toCenter = ((uAxis * dab.x + vAxis * dab.y) * toWorld).xy * vec2(1.0, -1.0) * size * SELECT_BY_CATEGORY(shade.painterly_smear, character);
    vec3 smeared = vec3(0.0);
    for (int i = 1; i <= 2; ++i) { // Smears the albedo along the offset to the dab's centre.
        Surface sampled = getSurfaceAt(pixel + ivec2(floor(toCenter * (0.5 * float(i)) + 0.5)));
        smeared += (sampled.tag == surface.tag ? sampled.albedo : surface.albedo) * (float(i) / 3.0);
    }
    return applyBrushTint(smeared, dab, SELECT_BY_CATEGORY(shade.painterly_variation, character));
}

// The sunlight that clusters leave in the shadows on a character. Must match core/sampling/LightClustering.cpp.
const float CHARACTER_SHADOW_LIGHT = 11.0 / 31.0;

// Returns the surface at `pixel`. With clusters, its normal and its shadow are averaged over the four neighbours on the
// same surface.
Surface getShadingSurfaceAt(ivec2 pixel) {
    Surface surface = getSurfaceAt(pixel);
    if (fromImage != 0 || !CATEGORY_ENABLES(shade, cel_clusters, isCharacter(surface)))
        return surface;
    // The packed values are averaged, so that only one normal is decoded.
    ivec3 words = floatBitsToInt(texelFetch(surfaceMap, getStorageTexel(pixel), 0).yzw);
    ivec3 center = unpackLightInputs(words);
    ivec4 sum = ivec4(center, 1) * 3;
    for (int side = 0; side < 4; ++side) {
        ivec3 neighborWords = floatBitsToInt(texelFetch(surfaceMap, getStorageTexel(pixel + SIDES[side]), 0).yzw);
        ivec3 neighbor = unpackLightInputs(neighborWords);
        // A crease of about 60 degrees or more is an edge of the form, and stays.
        bool isConnected = ((neighborWords.z ^ words.z) & 0xffffff) == 0 && max(abs(neighbor.x - center.x), abs(neighbor.y - center.y)) < 1200;
        sum += isConnected ? ivec4(neighbor, 1) * 2 : ivec4(0);
    }
    surface.normal = decodeNormal(vec2(sum.xy) / float(sum.w));
    surface.sunlight = 2 * sum.z >= 31 * sum.w ? 1.0 : isCharacter(surface) ? CHARACTER_SHADOW_LIGHT : 0.0;
    return surface;
}

// Returns 1 where unoccluded and 0 where fully occluded.
float getAmbientVisibility(ivec2 pixel, bool character) {
    if (!CATEGORY_ENABLES(shade, ao_enabled, character))
        return 1.0;
    return max(1.0 - texelFetch(occlusionMap, pixel, 0).r * SELECT_BY_CATEGORY(shade.ao_strength, character), 0.0);
}

Light getLightAt(ivec2 pixel, Surface surface, PartStyle style) {
    float ambientVisibility = getAmbientVisibility(pixel, isCharacter(surface));
    float occlusion = ao_enabled != 0 ? quantizeIfBanded(1.0 - ambientVisibility, isCharacter(surface)) : 0.0;
    vec3 tint = ao_enabled != 0 ? mix(vec3(1.0), shade.ao_color, occlusion) : vec3(1.0);
    Light light = computeLight(surface, getPositionAt(pixel, surface.depth), tint, ambientVisibility, style.shadeColor);
    light.color *= fromImage != 0 ? tint : vec3(1.0);
    light.rampOffset -= fromImage != 0 || !isUnlit(surface) ? 1.5 * occlusion : 0.0;
    return light;
}

// From the base of a material ramp to its darkest shade. The outline colour lies beyond.
const float MAX_SHADE_STEPS = 3.0;

// The number of steps down a ramp for `surface` in `light`. Material ramps follow the light's brightness, at a factor
// of 0.75 per step by default, so that a dim scene stays dim.
float computeRampSteps(Surface surface, Light light) {
    if (!hasMaterialRamps())
        return light.shade * quantization.palette_rampSteps - light.rampOffset;
    bool isHighlight = computeLightLevel(surface, 1.0) >= quantization.palette_highlightLevel && !isUnlit(surface) && getPartIndex(surface) != GROUND_PART;
    // Light beyond the sun's counts double, so that a point light shows on a sunlit surface.
    float stops = log2(max(computeLuma(light.color), 0.01));
    float steps = min((stops + max(stops, 0.0)) * -1.2 * quantization.palette_rampSteps, MAX_SHADE_STEPS);
    // A dark material is one step lighter, so that its shades differ from its outline. Black, as of eyes, stays.
    bool isDark = abs(computeLuma(surface.albedo) - 0.18) < 0.075 && !isUnlit(surface);
    return steps - float(isHighlight) - float(isDark) - 3.0 * light.specular.a;
}

// A material ramp has the hue shift of nearly white light, such as the default sun and ambient colour. In light of a
// stronger colour a surface takes the palette colour nearest to its lit colour instead.
bool followsRamp(Light light) {
    return !hasMaterialRamps() || computeSaturation(light.color) < 0.28;
}

vec3 computeLitColor(ivec2 pixel, Surface surface, PartStyle style, Dither dither) {
    bool character = isCharacter(surface);
    vec3 position = getPositionAt(pixel, surface.depth);
    vec3 albedo = computePainterlyAlbedo(pixel, surface, position);
    Light light = getLightAt(pixel, surface, style);
    if (CATEGORY_ENABLES(shade, metal_enabled, character)) {
        // Exporters default to metalness 1 and roughness 1, which must look matte.
        float metal = surface.metal * (1.0 - surface.roughness * surface.roughness) * SELECT_BY_CATEGORY(shade.metal_strength, character);
        vec3 reflected = sampleEnvironment(reflect(-getViewDirection(position), surface.normal));
        float brightness = max(quantizeIfBanded(computeLuma(reflected), character), 0.15);
        light.color = mix(light.color, reflected * (brightness / max(computeLuma(reflected), 0.01)) * (0.7 + 0.55 * light.color), metal);
        light.rampOffset += metal * (brightness - 0.8) * 3.0;
    }
    if (usesRamps()) {
        float steps = computeRampSteps(surface, light) + (dither.threshold - 0.5) * dither.strength;
        if (!followsRamp(light) && style.ramp < 0)
            return applyGrade(min(albedo * light.color, 1.0), character);
        return getRampColor(applyGrade(albedo, character), style.ramp, steps);
    }
    return min(mix(albedo * light.color, light.specular.rgb, light.specular.a), 1.0);
}

// Returns sRGB with straight alpha.
vec4 computeShadedColor(ivec2 pixel, Surface surface, PartStyle style, Dither dither) {
    bool isSky = getPartIndex(surface) == NO_PART;
    vec4 color = isSky ? vec4(shade.backdrop_sky, 1.0 - shade.transparent) : vec4(computeLitColor(pixel, surface, style, dither), 1.0);
    if (fromImage != 0)
        color.a = texelFetch(surfaceMap, getStorageTexel(pixel), 0).a;
    if (hasOverlay == 0)
        return color;
    vec4 overlay = getOverlayAt(pixel);
    vec4 sum = vec4(srgbToLinear(color.rgb), 1.0) * color.a * (1.0 - overlay.a) + overlay;
    // Pixel art has no partial alpha, so a translucent surface over nothing is solid.
    float alpha = hasMaterialRamps() ? step(MIN_VISIBLE_ALPHA, sum.a) : sum.a;
    return overlay == vec4(0.0) ? color : vec4(min(linearToSrgb(sum.rgb / max(sum.a, 1e-6)), 1.0), alpha);
}
