// The transform from view space to world space, and the environment map.

layout(std140, binding = 4) uniform World {
    mat4 worldFromView;
} world;

layout(binding = 19) uniform samplerCube environmentMap;

vec3 sampleEnvironment(vec3 directionInView) {
    return textureLod(environmentMap, mat3(world.worldFromView) * directionInView, 0.0).rgb;
}
