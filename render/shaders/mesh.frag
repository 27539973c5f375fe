#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/mesh.glsl"

SWITCH(0, writesSkinTexels); // Writes skin texel coordinates in red and green, with blue 1 if the mesh has a skin.
SWITCH(1, foldsEmission);    // Adds the emission to the albedo, so that a bake resolves it like any colour.

layout(std140, binding = 0) uniform Inputs {
    float emissionStrength;
} pass;

layout(location = 0) out vec4 outSurface;

void main() {
    vec4 color = getMaterialColor();
    if (writesSkinTexels != 0)
        color.rgb = vec3(floor(uvSets.zw) / 255.0, 1.0) * float(hasSkin != 0);
    Surface surface = computeMeshSurface(color.rgb);
    if (foldsEmission != 0 && writesSkinTexels == 0) {
        vec3 emission = getMaterialEmission() * pass.emissionStrength;
        vec3 albedo = srgbToLinear(surface.albedo);
        surface.albedo = linearToSrgb(min(albedo + emission, 1.0));
        surface.tag |= int(computeLuma(emission) > 0.5 * computeLuma(albedo)); // Unlit.
    }
    outSurface = surfaceTexel(surface.depth, packSurfaceWords(surface), surface.sunlight);
    if (alphaMode != ALPHA_OPAQUE) {
        if (color.a < (alphaMode == ALPHA_CUTOUT ? draw.alphaCutoff : OPAQUE_ALPHA_THRESHOLD))
            discard;
    }
}
