#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/mesh.glsl"
#include "include/lighting.glsl"
#include "include/partTable.glsl"

layout(std140, binding = 0) uniform Inputs {
    float emissionStrength;
} pass;

layout(binding = 10) uniform sampler2D surfaceMap;

layout(location = 0) out vec4 outColor;

// Draws emission and blended surfaces, in premultiplied linear light.
void main() {
    vec4 color = getMaterialColor();
    vec3 emission = getMaterialEmission() * pass.emissionStrength;
    Surface surface = computeMeshSurface(color.rgb);
    if (surface.depth > texelFetch(surfaceMap, getFragmentPixel(), 0).r + 1e-5 * camera.farDepth ||
        (alphaMode == ALPHA_CUTOUT && color.a < draw.alphaCutoff))
        discard;
    outColor = vec4(emission, 0.0);
    if (alphaMode == ALPHA_BLEND && color.a < OPAQUE_ALPHA_THRESHOLD)
        outColor = vec4(srgbToLinear(surface.albedo * computeLight(surface, position, vec3(1.0), 1.0, getPartStyle(surface).shadeColor).color) + emission, 1.0) * color.a;
}
