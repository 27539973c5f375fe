// The painterly effect. Covers a plane with brush dabs, about one per unit square, with an aspect ratio of 2:1.

// Returns four pseudo-random numbers from 0 to 1. Integer arithmetic gives the same result on every device.
vec4 hashBrushCell(ivec2 cell) {
    uint bits = uint(cell.x) * 1597334677u ^ uint(cell.y) * 1515870811u;
    bits = (bits ^ (bits >> 15u)) * 2146121005u;
    bits = (bits ^ (bits >> 13u)) * 1274126177u;
    return vec4(float(bits >> 24u), float((bits >> 16u) & 255u), float((bits >> 8u) & 255u), float((bits ^ (bits >> 21u)) & 255u)) / 255.0;
}

// The topmost dab at `position`: the offset to its centre in xy, and its tone and warmth, from -1 to 1, in zw.
vec4 findBrushDab(vec2 position) {
    vec2 baseCell = floor(position);
    vec4 dab = vec4(0.0);
    float minCost = 1e9;
    for (int i = 0; i < 9; i++) {
        vec2 cell = baseCell + vec2(float(i % 3 - 1), float(i / 3 - 1));
        vec4 noise = hashBrushCell(ivec2(cell));
        vec2 toCenter = cell + noise.xy - position;
        vec2 direction = normalize(vec2(1.0, noise.z * 1.2 - 0.3));
        vec2 local = vec2(dot(toCenter, direction), toCenter.x * direction.y - toCenter.y * direction.x);
        float cost = 0.25 * local.x * local.x + local.y * local.y + 0.25 * noise.w;
        float bristles = abs(fract(local.y * 2.0 + noise.x) - 0.5) * 4.0 - 1.0;
        dab = cost < minCost ? vec4(toCenter, (noise.w * 2.0 - 1.0) * 0.8 + bristles * 0.2, noise.y * 2.0 - 1.0) : dab;
        minCost = min(cost, minCost);
    }
    return dab;
}

// At a `variation` of 1, the tone changes by up to 12% and red against blue by up to 8%.
vec3 applyBrushTint(vec3 color, vec4 dab, float variation) {
    return clamp(color * (1.0 + variation * (0.12 * dab.z + vec3(0.04, 0.0, -0.04) * dab.w)), 0.0, 1.0);
}
