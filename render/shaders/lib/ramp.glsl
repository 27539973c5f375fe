// Shading along a ramp. Requires color.glsl and palette.glsl. `ramps` is the ramp table of core/color/Ramps.h.

// The palette colour `steps` entries toward the dark end from `color`, clamped to the ramp; both are sRGB from 0 to 1.
// If `ramp` is an index, starts at its entry of nearest luma. If `ramp` is -1, uses the nearest ramp.
vec3 shiftAlongRamp(sampler2D table, sampler2D ramps, vec3 color, int metric, int ramp, int steps) {
    ivec2 rampAndIndex = ivec2(texelFetch(ramps, ivec2(findNearestPaletteEntry(table, toLevels(color), metric).x, 0), 0).xy);
    int row = 1 + (ramp < 0 ? rampAndIndex.x : ramp);
    int count = int(texelFetch(ramps, ivec2(0, row), 0).a);
    int start = rampAndIndex.y;
    float minDifference = 1e9;
    for (int i = ramp < 0 ? count : 0; i < count; i++) {
        float difference = abs(computeLuma(texelFetch(ramps, ivec2(i, row), 0).rgb - color * 255.0));
        start = difference < minDifference ? i : start;
        minDifference = min(difference, minDifference);
    }
    return texelFetch(ramps, ivec2(clamp(start - steps, 0, count - 1), row), 0).rgb * (1.0 / 255.0);
}

// The palette colour `steps` entries toward the dark end from the base colour nearest to the palette entry `index`,
// clamped to its ramp. A ramp's base colour is its second lightest. If `ramp` is not -1, uses the base of that ramp.
vec3 shiftFromBaseColor(sampler2D ramps, int index, int ramp, int steps) {
    int row = 1 + (ramp < 0 ? int(texelFetch(ramps, ivec2(index, 0), 0).z) : ramp);
    int count = int(texelFetch(ramps, ivec2(0, row), 0).a);
    return texelFetch(ramps, ivec2(clamp(max(count - 2, 0) - steps, 0, count - 1), row), 0).rgb * (1.0 / 255.0);
}
