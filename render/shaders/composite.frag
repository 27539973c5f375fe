#version 440
#extension GL_GOOGLE_include_directive : require
#include "lib/lookup.glsl"
#include "lib/room.glsl"

// The layer type. The values match the enum in core/paint/CompositeRequest.h.
layout(constant_id = 0) const int layerType = 0;
const int CHECKERBOARD = 0;
const int LOOKUP = 2;
const int BRIGHT_LOOKUP = 3;
const int HATCH = 4;
const int GRID = 5;
const int BILLBOARD = 6;
const int FALSE_COLOR = 7;
const int FLOOR_COLOR = 8;
const int GRAY = 9;
const int SLICE = 10;

layout(std140, binding = 5) uniform Draw {
    vec4 tint;
    vec2 origin;
    float zoom;
    float opacity;
    ivec4 anchors; // A billboard's position and pivot.
    ivec2 scale;   // In ten-thousandths, as getBillboardTexel() expects.
    ivec2 colorRange;
    ivec2 variant;
    int depth;
    int maxDepth;
} draw;

layout(binding = 30) uniform sampler2D rasterMap;
layout(binding = 31) uniform sampler2D skinMap;
layout(binding = 32) uniform sampler2D maskMap;
layout(location = 0) out vec4 outColor;

vec4 getMaskAt(vec2 position) {
    return texelFetch(maskMap, clamp(ivec2(position / draw.zoom), ivec2(0), textureSize(maskMap, 0) - 1), 0);
}

int decodeDepth(vec4 texel) {
    return int(texel.r * 255.0 + 0.5) * 256 + int(texel.g * 255.0 + 0.5);
}

bool isSelected(vec4 texel) {
    return int(texel.b * 255.0 + 0.5) == draw.depth && texel.a > 0.0;
}

// Maps `depth` to a hue: red is near and violet is far.
vec3 toFalseColor(int depth) {
    float t = clamp(float(depth - draw.colorRange.x) / float(max(draw.colorRange.y - draw.colorRange.x, 1)), 0.0, 1.0);
    return 0.15 + 0.85 * clamp(abs(mod(t * 4.7 + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
}

void main() {
    vec2 position = gl_FragCoord.xy - draw.origin;
    ivec2 pixel = ivec2(position / draw.zoom);
    vec4 color;
    if (layerType == CHECKERBOARD) { // A square's side is an integer number of image pixels.
        ivec2 square = ivec2(position / (draw.zoom * ceil(8.0 / draw.zoom)));
        color = vec4(((square.x ^ square.y) & 1) == 0 ? vec3(42.0, 45.0, 53.0) : vec3(50.0, 54.0, 64.0), 255.0) / 255.0;
    } else if (layerType == GRID) {
        color = vec4(vec3(0.55), any(lessThan(position - vec2(pixel) * draw.zoom, vec2(1.0))));
    } else if (layerType == BILLBOARD) {
        ivec2 texel = getBillboardTexel(pixel, draw.anchors.xy, draw.anchors.zw, draw.scale);
        ivec2 clampedTexel = clamp(texel, ivec2(0), textureSize(rasterMap, 0) - 1);
        color = texelFetch(rasterMap, clampedTexel, 0) * float(texel == clampedTexel);
    } else if (layerType != FALSE_COLOR && layerType != GRAY) {
        color = texelFetch(rasterMap, min(pixel, textureSize(rasterMap, 0) - 1), 0);
    }
    if (layerType == LOOKUP) {
        int shade = int(color.b * 255.0 + 0.5);
        color = getLookupColor(skinMap, color + vec4(ivec2(shade % 16, shade / 16) * draw.variant, 0.0, 0.0) / 255.0);
    }
    if (layerType == BRIGHT_LOOKUP)
        color.rg *= 255.0 / max(vec2(textureSize(skinMap, 0)) - 1.0, 1.0);
    if (layerType == HATCH) {
        int stripe = int(position.x + position.y) % 5;
        color = vec4(vec3(stripe == 0), sign(color.a) * (stripe == 0 ? 0.8 : 0.55));
    }
    if (layerType == FLOOR_COLOR)
        color = vec4(toFalseColor(decodeDepth(color)), 1.0);
    vec4 mask = layerType >= BILLBOARD ? getMaskAt(position) : vec4(0.0);
    int depth = mask.a > 0.0 ? decodeDepth(mask) : draw.maxDepth;
    if (layerType == BILLBOARD)
        color *= float(draw.depth <= depth);
    if (layerType == FALSE_COLOR)
        color = vec4(toFalseColor(depth), mask.a);
    if (layerType == GRAY)
        color = vec4(vec3(float(depth) / float(draw.maxDepth)), 1.0);
    if (layerType == SLICE)
        color = vec4(vec3(21.0, 22.0, 26.0) / 255.0, (mask.a > 0.0 ? depth : decodeDepth(color)) >= draw.depth);
    outColor = vec4(mix(color.rgb, draw.tint.rgb, draw.tint.a), 1.0) * color.a * draw.opacity;
    if (layerType == FALSE_COLOR && isSelected(mask) &&
        !(isSelected(getMaskAt(position + vec2(1.0, 1.0))) && isSelected(getMaskAt(position + vec2(-1.0, 1.0))) &&
          isSelected(getMaskAt(position + vec2(1.0, -1.0))) && isSelected(getMaskAt(position + vec2(-1.0, -1.0)))))
        outColor = vec4(0.65);
}
