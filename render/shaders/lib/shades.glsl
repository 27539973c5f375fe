// The shades of a lookup sheet. Requires color.glsl. `table` is RGBA8 and 256 wide, with alpha 0 past the end of a row.
// Row 0 is the palette. Row 1 has the shades, with their type in alpha: 1 multiplies, 2 replaces with an ink, and 3
// moves (red - green) steps along a ramp. Each further row has a ramp's colours.

// Returns the squared distance to the nearest entry of `row`, that entry's index, and the row's length.
ivec3 findNearestInRow(sampler2D table, int row, ivec3 levels) {
    ivec3 best = ivec3(1 << 30, 0, 0);
    for (int i = 0; i < 256; i++) {
        vec4 entry = texelFetch(table, ivec2(i, row), 0);
        if (entry.a == 0.0) {
            break;
        }
        ivec3 delta = toLevels(entry.rgb) - levels;
        int squaredDistance = delta.r * delta.r + delta.g * delta.g + delta.b * delta.b;
        best = squaredDistance < best.x ? ivec3(squaredDistance, i, i + 1) : ivec3(best.xy, i + 1);
    }
    return best;
}

// Applies to the skin colour `color` the shade whose index a lookup pixel has in `blue`. All values are from 0 to 1.
vec3 applySkinShade(sampler2D table, vec3 color, float blue) {
    ivec3 levels = toLevels(color);
    int shade = int(blue * 255.0 + 0.5);
    vec4 entry = texelFetch(table, ivec2(max(shade - 1, 0), 1), 0);
    int shadeType = shade > 0 ? int(entry.a * 255.0 + 0.5) : 0;
    ivec3 operand = toLevels(entry.rgb);
    if (shadeType == 1) {
        levels = (levels * operand + ivec3(127)) / 255;
    } else if (shadeType == 2) {
        levels = operand;
    } else if (shadeType == 3 && operand.r != operand.g) {
        ivec3 best = ivec3(1 << 30, 0, 1);
        int ramp = 0;
        for (int row = 2; row < textureSize(table, 0).y; row++) {
            ivec3 candidate = findNearestInRow(table, row, levels);
            ramp = candidate.x < best.x ? row : ramp;
            best = candidate.x < best.x ? candidate : best;
        }
        levels = toLevels(texelFetch(table, ivec2(clamp(best.y + operand.r - operand.g, 0, best.z - 1), ramp), 0).rgb);
    }
    ivec3 paletteEntry = findNearestInRow(table, 0, levels);
    return paletteEntry.z > 0 ? texelFetch(table, ivec2(paletteEntry.y, 0), 0).rgb : vec3(levels) / 255.0;
}
