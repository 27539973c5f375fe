#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/camera.glsl"
#include "include/canvasPage.glsl"

layout(std140, binding = 0) uniform Inputs {
    vec2 targetSize;
    float clipYSign;
} pass;

layout(location = 0) in vec4 inFrom; // The view-space position in xyz, and the width in pixels in w.
layout(location = 1) in vec3 inTo;

layout(location = 0) flat out vec4 endpoints; // Both endpoints, in the target's pixels.
layout(location = 1) flat out vec3 depthsAndRadius;

// Emits a quad around the edge segment, extended for its round caps.
void main() {
    const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
    endpoints = vec4(projectToPixel(inFrom.xyz), projectToPixel(inTo)) - page.origin.xyxy;
    depthsAndRadius = vec3(getViewDepth(inFrom.xyz), getViewDepth(inTo), inFrom.w * 0.5);
    vec2 direction = normalize(endpoints.zw - endpoints.xy + vec2(1e-4, 0.0));
    vec2 corner = CORNERS[gl_VertexIndex];
    vec2 position = (corner.x < 0.0 ? endpoints.xy : endpoints.zw) + (direction * corner.x + vec2(-direction.y, direction.x) * corner.y) * (inFrom.w * 0.5 + 0.75);
    gl_Position = vec4((position / pass.targetSize * 2.0 - 1.0) * vec2(1.0, pass.clipYSign), 0.0, 1.0);
}
