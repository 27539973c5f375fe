#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/camera.glsl"
#include "include/surface.glsl"

layout(std140, binding = 2) uniform Smoothing {
    float antialiased; // A uniform and not a switch, because the pixel scale slider changes it.
} smoothing;

layout(location = 0) flat in vec4 endpoints;
layout(location = 1) flat in vec3 depthsAndRadius;

layout(binding = 10) uniform sampler2D surfaceMap;

layout(location = 0) out vec4 outLine; // The owner's albedo, premultiplied by the coverage.

vec4 getSurfaceTexelAt(vec2 position) {
    ivec2 size = textureSize(surfaceMap, 0);
    ivec2 texel = ivec2(floor(position));
    texel += size * (ivec2(lessThan(texel, ivec2(0))) - ivec2(greaterThanEqual(texel, size)));
    return texelFetch(surfaceMap, clamp(texel, ivec2(0), size - 1), 0);
}

void main() {
    vec2 delta = endpoints.zw - endpoints.xy + vec2(1e-4, 0.0);
    float t = clamp(dot(gl_FragCoord.xy - endpoints.xy, delta) / dot(delta, delta), 0.0, 1.0);
    vec2 center = endpoints.xy + delta * t;
    float depth = perspective != 0 ? 1.0 / mix(1.0 / depthsAndRadius.x, 1.0 / depthsAndRadius.y, t)
                                   : mix(depthsAndRadius.x, depthsAndRadius.y, t);
    // The depth test uses the nearest point of the edge and not this pixel, so a line is visible or hidden across its
    // full width. It is visible if at least one side of the edge is unoccluded.
    vec2 sideOffset = normalize(vec2(-delta.y, delta.x)) * 0.8;
    vec4 left = getSurfaceTexelAt(center + sideOffset);
    vec4 right = getSurfaceTexelAt(center - sideOffset);
    float depthTolerance = 2.5 * getPixelSizeAt(depth) + abs(depthsAndRadius.x - depthsAndRadius.y) * min(1.0 / length(delta), 0.25);
    float signedDistance = distance(gl_FragCoord.xy, center) - depthsAndRadius.z;
    float coverage = (smoothing.antialiased != 0.0 ? clamp(0.5 - signedDistance, 0.0, 1.0) : step(signedDistance, 0.02)) * step(depth - depthTolerance, max(left.x, right.x));
    outLine = vec4(unpackSurface(abs(left.x - depth) < abs(right.x - depth) ? left : right).albedo, 1.0) * coverage;
}
