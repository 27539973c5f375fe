// Lighting terms other than the sun's diffuse light. Directions are unit vectors, all in the same space.

// Returns 0 to 1. `toLight` is the unnormalized offset to the light. The falloff is flat near the light and reaches 0
// at `range`. Surfaces that face away from the light get 0.
float computePointLightIntensity(vec3 toLight, vec3 normal, float range) {
    float lightDistance = length(toLight);
    float falloff = max(1.0 - lightDistance * lightDistance / (range * range), 0.0);
    return falloff * falloff * smoothstep(0.0, 0.4, dot(normal, toLight) / max(lightDistance, 1e-12));
}

// Returns 1 where the cosine between `normal` and `toViewer` is below `width`, on the side opposite the sun; otherwise
// 0.
float computeRimMask(vec3 normal, vec3 toViewer, vec3 toSun, float width) {
    float facing = dot(normal, toViewer);
    vec3 outward = normal - toViewer * facing;
    return facing < width && dot(outward, toSun) <= 0.0 ? 1.0 : 0.0;
}

// Returns 1 where `normal` is within `halfAngle` degrees of the half vector of `toViewer` and `toSun`; otherwise 0.
float computeSpecularMask(vec3 normal, vec3 toViewer, vec3 toSun, float halfAngle) {
    vec3 halfway = toViewer + toSun;
    return dot(normal, halfway) > cos(radians(halfAngle)) * length(halfway) ? 1.0 : 0.0;
}

// The ambient occlusion, from 0 to 1, that a point at `offset` contributes. Points in the surface's tangent plane, or
// far beyond `radius`, contribute 0.
float computeOcclusion(vec3 offset, vec3 normal, float radius) {
    vec3 scaled = clamp(offset * (1.0 / radius), -4.0, 4.0);
    float squared = dot(scaled, scaled);
    float elevation = max(dot(scaled, normal) * inversesqrt(squared + 1e-12) - 0.15, 0.0) * (1.0 / 0.85);
    return elevation * clamp(1.33 - 0.52 * squared, 0.0, 1.0);
}

// The weight of a surface's reflection, from 0 to 1. Returns 0 if `roughness` is at least `maxRoughness`.
float computeReflectivity(float roughness, float maxRoughness) {
    return (1.0 - 0.5 * roughness) * clamp((maxRoughness - roughness) * 8.0, 0.0, 1.0);
}
