// Reads the mesh passes' output by canvas pixel. render/frame/Canvas.h explains why its storage wraps around.

#include "camera.glsl"
#include "surface.glsl"

layout(std140, binding = 2) uniform Canvas {
    ivec4 drawn; // The rendered area: its first pixel in xy and its last in zw.
    ivec2 canvasSize;
    ivec2 canvasOrigin;  // The top left corner, in pixels from the camera's anchor.
    ivec2 seam;          // The texel at which the top left corner is stored.
    ivec2 patternOrigin; // Offset that keeps a pattern fixed in world space.
} canvas;

// If 1, surfaceMap is an input image instead of a rendered scene.
SWITCH(30, fromImage);
SWITCH(31, hasImageDepth);

layout(binding = 10) uniform sampler2D surfaceMap;
layout(binding = 11) uniform sampler2D imageDepthMap;

ivec2 clampToCanvas(ivec2 pixel) {
    return clamp(pixel, canvas.drawn.xy, canvas.drawn.zw);
}

// The texel of surfaceMap, overlayMap and strokeMap that stores the canvas pixel `pixel`.
ivec2 getStorageTexel(ivec2 pixel) {
    ivec2 texel = clampToCanvas(pixel) + canvas.seam;
    return texel - canvas.canvasSize * ivec2(greaterThanEqual(texel, canvas.canvasSize));
}

float getDepthAt(ivec2 pixel) {
    if (fromImage == 0)
        return texelFetch(surfaceMap, getStorageTexel(pixel), 0).r;
    return hasImageDepth != 0 ? texelFetch(imageDepthMap, getStorageTexel(pixel), 0).r : 0.0;
}

// Offsets to the left, right, top and bottom neighbours.
const ivec2 SIDES[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));

// The depths at `radius` pixels from `pixel`, in the order of SIDES.
vec4 getNeighborDepths(ivec2 pixel, int radius) {
    return vec4(getDepthAt(pixel + radius * SIDES[0]), getDepthAt(pixel + radius * SIDES[1]), getDepthAt(pixel + radius * SIDES[2]),
                getDepthAt(pixel + radius * SIDES[3]));
}

// The view-space position of the centre of `pixel` at `depth`.
vec3 getPositionAt(ivec2 pixel, float depth) {
    return unprojectPixel(vec2(pixel + canvas.canvasOrigin) + 0.5, depth);
}

Surface getSurfaceAt(ivec2 pixel) {
    vec4 texel = texelFetch(surfaceMap, getStorageTexel(pixel), 0);
    if (fromImage == 0)
        return unpackSurface(texel);
    // An input image is one unlit background. The normal uses the smaller one-sided slope, to ignore depth steps.
    float depth = getDepthAt(pixel);
    vec4 slopes = (getNeighborDepths(pixel, 1) - depth) * vec4(-1.0, 1.0, 1.0, -1.0);
    vec2 slope = mix(slopes.yw, slopes.xz, lessThan(abs(slopes.xz), abs(slopes.yw)));
    // Transparent pixels are a separate part, so that the painterly effect does not sample their colour.
    int part = texel.a > 0.0 ? 1 : 2;
    return Surface(depth, texel.rgb, normalize(vec3(slope, camera.unitsPerPixel)), part << 3 | 4 | 1, 1.0, 1.0, 0.0);
}
