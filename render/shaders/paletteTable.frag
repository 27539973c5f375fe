#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "lib/palette.glsl"

// Builds the palette's textures from `paletteList`, for the game runtimes. The table has the layout of
// core/color/PaletteTable.h, except that every cell lists every colour, and the neighbour lists are appended.
// `tableType` selects the output: 0 for pointMap, 1 for paletteMap, 2 for rampMap.
SWITCH(0, tableType);
const int POINT_TABLE = 0;
const int PALETTE_TABLE = 1;

layout(std140, binding = 0) uniform Inputs {
    int palette_metric;
    int palette_shades;
} pass;

// Row 0 has the matched colours, row 1 the display colours, and each further row a ramp's indices in red. Alpha is 0
// past the end of a row.
layout(binding = 30) uniform sampler2D paletteList;
// Row 0 has each colour in the metric's space, and 1 if it duplicates an earlier colour. Row 1 has each colour in
// Oklab, and its rank by brightness.
layout(binding = 31) uniform sampler2D pointMap;

layout(location = 0) out vec4 outTexel;

ivec3 getListEntry(int index, int row) {
    return toLevels(texelFetch(paletteList, ivec2(index, row), 0).rgb);
}

int getRowLength(int row) {
    int count = 0;
    while (count < 256 && texelFetch(paletteList, ivec2(count, row), 0).a > 0.0)
        ++count;
    return count;
}

ivec4 getPoint(int index, int row) {
    return ivec4(texelFetch(pointMap, ivec2(index, row), 0));
}

int computeSquaredDistance(int a, int b, int row) {
    ivec3 delta = getPoint(a, row).xyz - getPoint(b, row).xyz;
    return delta.x * delta.x + delta.y * delta.y + delta.z * delta.z;
}

vec4 computePointTexel(ivec2 texel, int count) {
    ivec3 color = getListEntry(texel.x, 0);
    int isDuplicate = 0;
    int rank = 0;
    for (int i = 0; i < count; ++i) {
        ivec3 delta = getListEntry(i, 0) - color;
        isDuplicate |= int(i < texel.x && delta == ivec3(0));
        rank += int(delta.r + delta.g + delta.b < int(i < texel.x));
    }
    return texel.y == 0 ? vec4(toMetricSpace(color, pass.palette_metric), isDuplicate) : vec4(toMetricSpace(color, METRIC_OKLAB), rank);
}

// Splits the colours by brightness into groups of equal size, and returns the least saturated colour of group `index`.
vec4 computeShadeTexel(int index, int count) {
    int shadeCount = pass.palette_shades > 0 ? min(pass.palette_shades, count) : count;
    int minCost = 1 << 30;
    ivec3 mostNeutral = ivec3(0);
    for (int i = 0; i < count; ++i) {
        ivec3 c = getListEntry(i, 0);
        int rank = getPoint(i, 1).w;
        int cost = (max(c.r, max(c.g, c.b)) - min(c.r, min(c.g, c.b))) * 256 + rank;
        if (rank >= index * count / shadeCount && rank < (index + 1) * count / shadeCount && cost < minCost) {
            minCost = cost;
            mostNeutral = c;
        }
    }
    return vec4(mostNeutral, shadeCount);
}

// The offset from colour `index` to its neighbour of the given `rank`, and that neighbour's index; 0 if there is none.
vec4 computeNeighborTexel(int index, int rank, int count) {
    ivec2 previous = ivec2(-1); // The squared distance and the index of the last neighbour found.
    for (int iteration = 0; iteration <= rank + 1; ++iteration) {
        ivec2 next = ivec2(2147483647, 256);
        for (int i = 0; i < count; ++i) {
            int squaredDistance = computeSquaredDistance(i, index, 0);
            if (getPoint(i, 0).w == 0 && (squaredDistance > previous.x || (squaredDistance == previous.x && i > previous.y)) && squaredDistance < next.x)
                next = ivec2(squaredDistance, i);
        }
        previous = next;
    }
    return previous.y < 256 ? vec4(getPoint(previous.y, 0).xyz - getPoint(index, 0).xyz, previous.y) : vec4(0.0);
}

vec4 computeTableTexel(int texelIndex, int count) {
    if (texelIndex < 256)
        return vec4(getListEntry(texelIndex, 0), count);
    if (texelIndex < 512)
        return computeShadeTexel(texelIndex - 256, count);
    if (texelIndex < 1024)
        return vec4(getListEntry((texelIndex & 255) % getRowLength(1), 1), 0.0);
    if (texelIndex < COLOR_LIST_OFFSET)
        return vec4(COLOR_LIST_OFFSET, count, 0.0, packLevels(getListEntry(0, 0)));
    if (texelIndex < NEIGHBOR_LIST_OFFSET)
        return vec4(getPoint(texelIndex & 255, 0).xyz, texelIndex & 255);
    int index = (texelIndex - NEIGHBOR_LIST_OFFSET) / NEIGHBOR_COUNT;
    return index < count ? computeNeighborTexel(index, texelIndex % NEIGHBOR_COUNT, count) : vec4(0.0);
}

// Must match toMaterialSpace() in core/color/MaterialRamp.h.
vec3 getMaterialPoint(int index) {
    vec3 lab = vec3(getPoint(index, 1).xyz) / 40000.0;
    return vec3(0.45 * lab.x, lab.yz / max(lab.x, 0.45));
}

// Has the layout of the ramp table in core/color/Ramps.h. Without ramps, each colour is a ramp of one entry.
vec4 computeRampTexel(ivec2 texel) {
    int rampCount = textureSize(paletteList, 0).y - 2;
    if (rampCount == 0)
        return texel.y == 0 ? vec4(texel.x, 0.0, texel.x, 0.0) : vec4(getListEntry(texel.y - 1, 0), 1.0);
    if (texel.y > 0)
        return texel.y <= rampCount ? vec4(getListEntry(getListEntry(texel.x, texel.y + 1).r, 0), getRowLength(texel.y + 1)) : vec4(0.0);
    ivec3 best = ivec3(0, 0, 2147483647); // The ramp, the index within the ramp, and the squared distance.
    vec2 nearestBase = vec2(0.0, 1e9); // The ramp and the distance.
    for (int ramp = 0; ramp < rampCount; ++ramp) {
        int base = getListEntry(max(getRowLength(ramp + 2) - 2, 0), ramp + 2).r;
        float baseDistance = distance(getMaterialPoint(texel.x), getMaterialPoint(base));
        nearestBase = baseDistance < nearestBase.y ? vec2(ramp, baseDistance) : nearestBase;
        for (int index = 0; index < 256 && texelFetch(paletteList, ivec2(index, ramp + 2), 0).a > 0.0; ++index) {
            int squaredDistance = computeSquaredDistance(texel.x, getListEntry(index, ramp + 2).r, 1);
            if (squaredDistance < best.z || (squaredDistance == best.z && index > best.y))
                best = ivec3(ramp, index, squaredDistance);
        }
    }
    return vec4(best.xy, nearestBase.x, 0.0);
}

void main() {
    ivec2 texel = getFragmentPixel();
    if (tableType == POINT_TABLE)
        outTexel = computePointTexel(texel, getRowLength(0));
    else if (tableType == PALETTE_TABLE)
        outTexel = computeTableTexel(texel.y * 1024 + texel.x, getRowLength(0));
    else
        outTexel = computeRampTexel(texel);
}
