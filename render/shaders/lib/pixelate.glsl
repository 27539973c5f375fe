// Pixelation. Pixels are counted from the image's top left. Both grid functions return the source pixel of `pixel`.

// The cells grow from one pixel at a `strength` of 0 to `cellSize` at 1.
ivec2 pixelateOnScaledGrid(ivec2 pixel, float cellSize, float strength) {
    float size = 1.0 + (cellSize - 1.0) * strength;
    return ivec2((floor((vec2(pixel) + 0.5) / size + 0.0001) + 0.5) * size + 0.0001);
}

// The cells are fixed, and `strength` moves each sample toward its cell's centre.
ivec2 pixelateOnFixedGrid(ivec2 pixel, float cellSize, float strength) {
    vec2 position = vec2(pixel) + 0.5;
    vec2 center = (floor(position / cellSize) + 0.5) * cellSize;
    // Only the offset is a float, with an epsilon against rounding errors, so that all devices agree.
    return pixel + ivec2(floor(0.5 + (center - position) * strength + 0.0001));
}

// Returns 0 inside an ellipse of `innerRadius`, rising to 1 over `falloff`. `uv` is from 0 to 1 across the image.
float computeVignetteMask(vec2 uv, float innerRadius, float falloff) {
    return smoothstep(innerRadius, innerRadius + falloff, length(uv * 2.0 - 1.0));
}

// Returns 0 inside `area` (x, y, width, height), rising to 1 at a distance of 0.05 in `uv`.
float computeExclusionMask(vec2 uv, vec4 area) {
    vec2 outside = max(max(area.xy - uv, uv - area.xy - area.zw), vec2(0.0));
    return area.z * area.w > 0.0 ? smoothstep(0.0, 0.05, length(outside)) : 1.0;
}
