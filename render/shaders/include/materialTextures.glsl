// A material's emission, normal, height and metalness textures.

#include "material.glsl"

SWITCH(25, hasEmissionMap);
SWITCH(26, hasNormalMap);
SWITCH(32, hasHeightMap);
SWITCH(33, hasMetalMap);

layout(binding = 14) uniform sampler2D emissionMap;
layout(binding = 15) uniform sampler2D normalMap;
layout(binding = 16) uniform sampler2D heightMap;
layout(binding = 17) uniform sampler2D metalMap;

// `map` is the 1-based index of one of the samplers above.
vec2 getMapUv(int map) {
    return transformUv(uvSets, map);
}

vec3 getMaterialEmission() {
    return draw.emission.rgb * (hasEmissionMap != 0 ? srgbToLinear(texture(emissionMap, getMapUv(1)).rgb) : vec3(1.0));
}

vec2 getRoughnessAndMetalness() {
    vec2 factors = vec2(draw.roughness, draw.metal) * (hasMetalMap != 0 ? texture(metalMap, getMapUv(4)).gb : vec2(1.0));
    return vec2(factors.x, max(factors.y, draw.minMetal));
}
