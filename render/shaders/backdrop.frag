#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/camera.glsl"
#include "include/shadow.glsl"
#include "include/surface.glsl"

SWITCH(0, hasGround);
SWITCH(1, shadowOnGround);
SWITCH(2, hasGroundDots);

layout(location = 0) in vec2 ray;
layout(location = 1) in vec3 shadowRayOrigin;
layout(location = 2) in vec3 shadowRayDirection;
layout(location = 3) flat in ivec3 groundWords;
layout(location = 4) in vec4 dotGridRay;

layout(location = 0) out vec4 outSurface;

// The ground is an infinite plane, so each pixel's view ray is intersected with the plane.
void main() {
    // Viewed exactly edge-on, the ground is drawn as a solid block behind the scene.
    bool edgeOn = perspective == 0 && ray.y < 1e-4;
    bool isSky = hasGround == 0 || (edgeOn ? ray.x > 0.0 : ray.y < 1e-6);
    float depth = edgeOn ? camera.farDepth : ray.x / ray.y;
    float sunlight = 1.0;
    if (hasGround != 0 && shadowOnGround != 0)
        sunlight = edgeOn ? 1.0 : sampleShadowMap(shadowRayOrigin + shadowRayDirection * depth, 1.5 * shadow.texelDepth);
    if (hasGroundDots != 0) // Ground dots are drawn as shadows, which are visible in any palette.
        sunlight *= step(0.05, length(fract(dotGridRay.xy + dotGridRay.zw * depth) - 0.5));
    outSurface = surfaceTexel(isSky ? SKY_DEPTH : depth, isSky ? ivec3(FLOAT_SAFE_BIT) : groundWords, sunlight);

    // Depth bias, so that a floor mesh coplanar with the ground passes the depth test.
    float range = camera.farDepth - camera.nearDepth;
    float biasedDepth = depth + 2e-4 * range;
    float windowDepth = (biasedDepth - camera.nearDepth) / range * (perspective != 0 ? camera.farDepth / biasedDepth : 1.0);
    gl_FragDepth = isSky ? 1.0 : clamp(windowDepth, 0.0, 1.0);
}
