// Computes the light on a surface. Light multiplies sRGB colours, like a multiply layer in a paint program. Requires
// camera.glsl and surface.glsl.

#include "../lib/cel.glsl"
#include "../lib/light.glsl"

SWITCH(21, bandCount); // The maximum over both categories; 0 without cel bands.
SWITCH(22, cel_edge);
SWITCH(37, lampCount);
SWITCH(38, rim_enabled);
SWITCH(39, shine_enabled);

layout(std140, binding = 3) uniform Lighting {
    vec3 sunDirection;
    float shadow_strength[2];
    vec3 light_sun[2];
    vec3 light_ambient[2];
    float cel_enabled[2];
    float cel_edge[2];
    float cel_softness[2];
    vec4 cel_bands[16];
    float lights_enabled[2];
    float lights_strength[2];
    vec4 lamps[32]; // Two for each point light: position and range, then colour and brightness.
    float rim_enabled[2];
    float rim_width[2];
    float rim_strength[2];
    vec3 rim_color[2];
    float shine_enabled[2];
    float shine_size[2];
    float shine_strength[2];
    vec3 shine_color[2];
} lighting;

struct Light {
    vec3 color;
    vec4 specular;  // The colour to blend over the lit surface, and its opacity.
    float shade; // For ramps: 0 in full sun, 1 in full shade.
    float rampOffset;  // For ramps: steps toward the light end.
};

bool isBanded(bool character) {
    return bandCount > 0 && (twoKinds == 0 || SELECT_BY_CATEGORY(lighting.cel_enabled, character) != 0.0);
}

// Quantizes `amount` to multiples of 1/3 if the category has cel bands.
float quantizeIfBanded(float amount, bool character) {
    return isBanded(character) ? floor(amount * 3.0 + 0.5) / 3.0 : amount;
}

vec3 computeSunFactor(float level, bool character) {
    if (!isBanded(character))
        return vec3(level);
    vec4 bands[8];
    for (int i = 0; i < bandCount; ++i)
        bands[i] = twoKinds != 0 && character ? lighting.cel_bands[8 + i] : lighting.cel_bands[i];
    return evaluateCelBands(level, bands, bandCount, CATEGORY_ENABLES(lighting, cel_edge, character) ? SELECT_BY_CATEGORY(lighting.cel_softness, character) : 0.0);
}

void addPointLights(inout Light light, Surface surface, vec3 position) {
    bool character = isCharacter(surface);
    float strength = SELECT_BY_CATEGORY(lighting.lights_strength, character) * SELECT_BY_CATEGORY(lighting.lights_enabled, character);
    for (int i = 0; i < lampCount; ++i) {
        vec4 positionAndRange = lighting.lamps[2 * i];
        vec4 color = lighting.lamps[2 * i + 1];
        float amount = quantizeIfBanded(computePointLightIntensity(positionAndRange.xyz - position, surface.normal, positionAndRange.w) * color.a, character) * strength;
        // As in screen blending, a point light brightens shaded areas more than lit ones.
        light.color += color.rgb * amount * max(1.0 - light.color * 0.75, 0.0);
        light.rampOffset += amount * (0.6 + light.shade);
    }
}

float getSunVisibility(Surface surface) {
    return mix(1.0, surface.sunlight, SELECT_BY_CATEGORY(lighting.shadow_strength, isCharacter(surface)));
}

// The diffuse sun level from 0 to 1, which the cel bands quantize.
float computeLightLevel(Surface surface, float ambientVisibility) {
    return max(dot(surface.normal, lighting.sunDirection), 0.0) * getSunVisibility(surface) * ambientVisibility;
}

// `ambientVisibility` is from 0 (occluded) to 1, and `occlusionTint` multiplies the ambient light. `shadeColor`
// replaces the ambient colour if its alpha is 1.
Light computeLight(Surface surface, vec3 position, vec3 occlusionTint, float ambientVisibility, vec4 shadeColor) {
    bool character = isCharacter(surface);
    vec3 sun = computeSunFactor(computeLightLevel(surface, ambientVisibility), character);
    vec3 ambient = mix(SELECT_BY_CATEGORY(lighting.light_ambient, character), shadeColor.rgb, shadeColor.a) * occlusionTint;
    Light light = Light(mix(ambient, SELECT_BY_CATEGORY(lighting.light_sun, character), sun), vec4(0.0), 1.0 - computeLuma(sun), 0.0);
    if (lampCount > 0)
        addPointLights(light, surface, position);
    if (CATEGORY_ENABLES(lighting, rim_enabled, character)) {
        float rim = computeRimMask(surface.normal, getViewDirection(position), lighting.sunDirection, SELECT_BY_CATEGORY(lighting.rim_width, character)) *
                    SELECT_BY_CATEGORY(lighting.rim_strength, character) * float(getPartIndex(surface) != GROUND_PART);
        light.color += SELECT_BY_CATEGORY(lighting.rim_color, character) * rim;
        light.rampOffset += 3.0 * rim;
    }
    if (CATEGORY_ENABLES(lighting, shine_enabled, character)) {
        float specular = computeSpecularMask(surface.normal, getViewDirection(position), lighting.sunDirection, SELECT_BY_CATEGORY(lighting.shine_size, character)) *
                      SELECT_BY_CATEGORY(lighting.shine_strength, character) * surface.sunlight;
        light.specular = vec4(SELECT_BY_CATEGORY(lighting.shine_color, character), specular);
        light.rampOffset += 3.0 * specular;
    }
    if (isUnlit(surface))
        light = Light(vec3(1.0), vec4(0.0), 0.0, 0.0);
    return light;
}
