// Computes the Surface of a mesh fragment.

#include "camera.glsl"
#include "materialTextures.glsl"
#include "shadow.glsl"
#include "surface.glsl"

layout(location = 2) in vec3 position;
layout(location = 3) in vec3 vertexNormal;
layout(location = 4) in vec3 shadowCoord;

SWITCH(34, normalMaps_enabled);
SWITCH(35, heightMaps_enabled);
SWITCH(36, needsRoughnessAndMetalness);

layout(std140, binding = 7) uniform BumpMapping {
    vec3 sunDirection;
    float shadow_enabled[2];
    float normalMaps_enabled[2];
    float normalMaps_strength[2];
    float heightMaps_enabled[2];
    float heightMaps_depth[2];
} bump;

// The gradients of u and v along the surface, per world unit. They come from screen-space derivatives, so a mesh needs
// no tangents.
mat2x3 computeUvGradients(vec2 uv, vec3 positionDx, vec3 positionDy, float derivativeScale) {
    vec3 area = cross(positionDx, positionDy);
    vec3 dualX = cross(positionDy, area) * derivativeScale / dot(area, area);
    vec3 dualY = cross(area, positionDx) * derivativeScale / dot(area, area);
    return outerProduct(dualX, dFdx(uv)) + outerProduct(dualY, dFdy(uv));
}

vec3 projectToTangentPlane(vec3 direction, vec3 normal) {
    direction -= normal * dot(normal, direction);
    return direction / max(length(direction), 1e-20);
}

vec3 applyNormalMap(vec3 normal, mat2x3 gradients, vec3 tangentNormal, float strength) {
    vec3 tangentOffset = tangentNormal.x * projectToTangentPlane(gradients[0], normal) - tangentNormal.y * projectToTangentPlane(gradients[1], normal);
    return normalize(tangentOffset * strength + normal * max(tangentNormal.z, 0.01));
}

// Perturbs `normal` by the height map's slope, for a material without a normal map.
vec3 applyHeightMap(vec3 normal, mat2x3 gradients, vec2 uv, float depth) {
    vec2 uvStep = max(fwidth(uv) * 0.5, 1.0 / vec2(textureSize(heightMap, 0)));
    vec2 heightDelta = vec2(texture(heightMap, uv + vec2(uvStep.x, 0.0)).a - texture(heightMap, uv - vec2(uvStep.x, 0.0)).a,
                     texture(heightMap, uv + vec2(0.0, uvStep.y)).a - texture(heightMap, uv - vec2(0.0, uvStep.y)).a);
    return normalize(normal - gradients * (heightDelta / (2.0 * uvStep)) * depth);
}

// Returns 0 if the ray toward the sun hits the height field, otherwise 1.
float traceHeightMapShadow(vec3 faceNormal, mat2x3 gradients, vec2 uv, float depth) {
    const int STEP_COUNT = 8;
    float height = texture(heightMap, uv).a;
    vec2 uvPerHeight = bump.sunDirection * gradients * depth / max(dot(faceNormal, bump.sunDirection), 0.1);
    float sunlight = 1.0;
    for (int i = 1; i <= STEP_COUNT; ++i) {
        float heightDelta = (1.0 - height) * (float(i) - 0.5) / float(STEP_COUNT);
        sunlight *= step(texture(heightMap, uv + uvPerHeight * heightDelta).a, height + heightDelta + 0.02);
    }
    return sunlight;
}

Surface computeMeshSurface(vec3 albedo) {
    vec3 positionDx = dFdx(position);
    vec3 positionDy = dFdy(position);
    // Avoids overflow and underflow at any scene scale.
    float derivativeScale = 1.0 / (abs(positionDx.x) + abs(positionDy.y));
    positionDx *= derivativeScale;
    positionDy *= derivativeScale;
    vec3 faceNormal = normalize(cross(positionDy, positionDx));
    vec3 normal = dot(vertexNormal, vertexNormal) > 1e-20 ? normalize(gl_FrontFacing ? vertexNormal : -vertexNormal) : faceNormal;
    Surface surface = Surface(getViewDepth(position), albedo, normal, draw.tag, 1.0, 1.0, 0.0);
    bool character = isCharacter(surface);
    if (CATEGORY_ENABLES(bump, shadow_enabled, character))
        surface.sunlight = sampleShadowMap(shadowCoord, computeShadowBias(shadowCoord, distance(normal, faceNormal)));
    if (hasNormalMap != 0 && CATEGORY_ENABLES(bump, normalMaps_enabled, character)) {
        vec2 uv = getMapUv(2);
        surface.normal = applyNormalMap(normal, computeUvGradients(uv, positionDx, positionDy, derivativeScale), texture(normalMap, uv).xyz * 2.0 - 1.0,
                                      draw.normalScale * SELECT_BY_CATEGORY(bump.normalMaps_strength, character));
    }
    if (hasHeightMap != 0 && CATEGORY_ENABLES(bump, heightMaps_enabled, character)) {
        vec2 uv = getMapUv(3);
        mat2x3 gradients = computeUvGradients(uv, positionDx, positionDy, derivativeScale);
        float depth = SELECT_BY_CATEGORY(bump.heightMaps_depth, character);
        surface.sunlight *= traceHeightMapShadow(faceNormal, gradients, uv, depth);
        if (hasNormalMap == 0)
            surface.normal = applyHeightMap(normal, gradients, uv, depth);
    }
    if (needsRoughnessAndMetalness != 0) {
        vec2 roughnessAndMetalness = getRoughnessAndMetalness();
        surface.roughness = roughnessAndMetalness.x;
        surface.metal = roughnessAndMetalness.y;
    }
    return surface;
}
