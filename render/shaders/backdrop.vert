#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/camera.glsl"
#include "include/canvasPage.glsl"
#include "include/shadowSpace.glsl"
#include "include/surface.glsl"

layout(std140, binding = 0) uniform Inputs {
    mat4 dotGridFromView; // View space to world space, in units of the ground dots' spacing.
    vec4 groundPlane; // In view space: the normal, and the anchor's height above the ground.
    vec3 backdrop_ground;
    float clipYSign; // -1 if the device's clip space has y inverted, otherwise 1.
    vec2 targetSize;
    float backdrop_groundRoughness;
} pass;

// The view ray's height above the ground at depth 0, and its descent per unit of depth.
layout(location = 0) out vec2 ray;
layout(location = 1) out vec3 shadowRayOrigin; // The view ray in shadow map space.
layout(location = 2) out vec3 shadowRayDirection;
layout(location = 3) flat out ivec3 groundWords;
layout(location = 4) out vec4 dotGridRay; // The view ray in dot grid space: origin in xy, direction in zw.

// One triangle covers the canvas page. All ray parameters are linear across the triangle, so they are interpolated.
void main() {
    vec2 vertex = vec2(gl_VertexIndex == 1 ? 2.0 : 0.0, gl_VertexIndex == 2 ? 2.0 : 0.0);
    gl_Position = vec4((vertex * 2.0 - 1.0) * vec2(1.0, pass.clipYSign), 0.0, 1.0);
    vec2 pixel = vertex * pass.targetSize + page.origin.xy;
    vec3 rayOrigin = unprojectPixel(pixel, 0.0);
    vec3 rayDirection = vec3(perspective != 0 ? unprojectPixel(pixel, 1.0).xy : vec2(0.0), -1.0);
    ray = vec2(dot(pass.groundPlane, vec4(rayOrigin, 1.0)), -dot(pass.groundPlane.xyz, rayDirection));
    shadowRayOrigin = toShadowMap(rayOrigin, 1.0);
    shadowRayDirection = toShadowMap(rayDirection, 0.0);
    dotGridRay = vec4((pass.dotGridFromView * vec4(rayOrigin, 1.0)).xz, (pass.dotGridFromView * vec4(rayDirection, 0.0)).xz);
    // Viewed exactly edge-on, the ground is the fully rough face of a block.
    bool edgeOn = perspective == 0 && ray.y < 1e-4;
    groundWords = packSurfaceWords(Surface(0.0, pass.backdrop_ground, edgeOn ? vec3(0.0, 0.0, 1.0) : pass.groundPlane.xyz, GROUND_PART << 3,
                                  0.0, edgeOn ? 1.0 : pass.backdrop_groundRoughness, 0.0));
}
