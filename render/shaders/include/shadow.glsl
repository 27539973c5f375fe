// Reads the shadow map.

#include "shadowSpace.glsl"

layout(binding = 12) uniform sampler2D shadowMap;

// The depth bias toward the sun that prevents shadow acne at `shadowCoord`. `normalDeviation` is the distance between
// the interpolated normal and the face normal.
float computeShadowBias(vec3 shadowCoord, float normalDeviation) {
    // Receiver-plane bias: extrapolates the triangle's plane to the texel centre, where the map was sampled.
    vec3 plane = cross(dFdx(shadowCoord), dFdy(shadowCoord));
    float texel = shadow.texelDepth;
    vec2 slope = clamp(-plane.xy * sign(plane.z) / max(abs(plane.z), 1e-20), -16.0 * texel, 16.0 * texel);
    float toCenter = max(-dot(slope, 0.5 - fract(shadowCoord.xy)), 0.0);
    // The slope term hides the facets of a low-poly curved mesh in its self-shadow, mainly at grazing angles.
    return toCenter + 1.5 * texel + length(slope) * (0.05 + 8.0 * min(normalDeviation, 0.4)) + 1e-5;
}

// Returns 1 if `shadowCoord` is lit by the sun, and 0 if in shadow.
float sampleShadowMap(vec3 shadowCoord, float bias) {
    float sunlight = 1.0;
    if (shadowCoord.xy == clamp(shadowCoord.xy, vec2(0.0), shadow.mapSize - 0.5))
        sunlight = step(min(shadowCoord.z - bias, 1.0), texelFetch(shadowMap, ivec2(shadowCoord.xy), 0).r);
    return sunlight;
}
