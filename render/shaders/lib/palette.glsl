// Palette quantization and dithering. Requires color.glsl. core/color/PaletteTable.h defines the layout of `table`.

const int METRIC_OKLAB = 0;
const int METRIC_RGB = 1;
const int METRIC_HUE = 2;
const int DITHER_DOTS = 4;
const int DITHER_HATCH = 5;
// Texel offsets of the colour list and of the neighbour lists, in the table that paletteTable.frag builds.
const int COLOR_LIST_OFFSET = 33792;
const int NEIGHBOR_LIST_OFFSET = 34816;
const int NEIGHBOR_COUNT = 16;

vec4 fetchPaletteTexel(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

ivec3 toMetricSpace(ivec3 levels, int metric) {
    if (metric != METRIC_RGB) {
        return ivec3(floor(srgbToOklab(vec3(levels) * (1.0 / 255.0)) * vec3(metric == METRIC_HUE ? 16000.0 : 40000.0, 40000.0, 40000.0) + 0.5));
    }
    return levels;
}

// The exact nearest palette entry to `levels`: its index, its dither partner's index, and its colour as 0xrrggbb.
// Distances are integers, so that all devices agree. Ties go to the lower index.
ivec3 findNearestPaletteEntry(sampler2D table, ivec3 levels, int metric) {
    int cellIndex = ((levels.r >> 3) << 10) + ((levels.g >> 3) << 5) + (levels.b >> 3);
    ivec4 cell = ivec4(fetchPaletteTexel(table, 1024 + cellIndex));
    int best = cell.z;
    int rrggbb = cell.w;
    if (cell.y > 1) {
        ivec3 point = toMetricSpace(levels, metric);
        int minDistance = 2147483647;
        int candidateIndex = cell.x;
        do {
            ivec4 candidate = ivec4(fetchPaletteTexel(table, candidateIndex));
            ivec3 delta = candidate.xyz - point;
            int squaredDistance = delta.x * delta.x + delta.y * delta.y + delta.z * delta.z;
            best = squaredDistance < minDistance ? candidate.w : best;
            minDistance = min(squaredDistance, minDistance);
            candidateIndex++;
        } while (candidateIndex < cell.x + cell.y);
        rrggbb = packLevels(ivec3(fetchPaletteTexel(table, best & 255).rgb));
    }
    return ivec3(best & 255, best >> 8, rrggbb);
}

// The dither partner of entry `index`, for a table that stores no partners: the neighbour whose mix with that entry
// comes nearest to the centre of the cell that contains `levels`.
int findDitherPartner(sampler2D table, ivec3 levels, int metric, int index) {
    vec3 error = vec3(toMetricSpace((levels & ivec3(248)) + ivec3(4), metric)) - fetchPaletteTexel(table, COLOR_LIST_OFFSET + index).xyz;
    vec3 contrastPenalty = metric == METRIC_HUE ? vec3(0.03, 1.0, 1.0) : vec3(0.03);
    int partner = index;
    float minCost = 1e30;
    for (int i = 0; i < NEIGHBOR_COUNT; i++) {
        vec4 delta = fetchPaletteTexel(table, NEIGHBOR_LIST_OFFSET + index * NEIGHBOR_COUNT + i);
        float squaredDistance = max(dot(delta.xyz, delta.xyz), 1.0);
        float weight = min(dot(error, delta.xyz) / squaredDistance, 1.0);
        vec3 residual = error - weight * delta.xyz;
        float cost = weight > 0.0 ? dot(residual, residual) + weight * dot(contrastPenalty, delta.xyz * delta.xyz) : 1e30;
        partner = cost < minCost ? int(delta.w) : partner;
        minCost = min(cost, minCost);
    }
    return partner;
}

// A threshold between 0 and 1 from the Bayer matrix of side 2^`order`, for `order` from 1 to 3.
float getBayerThreshold(ivec2 pixel, int order) {
    int xorBits = pixel.x ^ pixel.y;
    int rank = ((xorBits & 1) << 5) | ((pixel.y & 1) << 4) | ((xorBits & 2) << 2) | ((pixel.y & 2) << 1) |
               ((xorBits & 4) >> 1) | ((pixel.y & 4) >> 2);
    return (float(rank >> (6 - 2 * order)) + 0.5) / float(1 << (2 * order));
}

// A threshold between 0 and 1. `pattern` is a value from core/look/effects/DitherParams.h other than none. All patterns
// have a period of 8 pixels.
float getDitherThreshold(ivec2 pixel, int pattern) {
    if (pattern == DITHER_DOTS) {
        // Dots on a grid at 45 degrees grow until they meet as a chequerboard, and then the gaps shrink.
        vec2 wave = cos((vec2(pixel & ivec2(7)) + vec2(0.4, 0.45)) * 0.785398);
        return floor((0.5 + 0.55 * wave.x * wave.y) * 32.0) / 34.0 + 0.04;
    }
    if (pattern == DITHER_HATCH) {
        int diagonal = (pixel.x + pixel.y) & 3;
        return (float(((diagonal & 1) << 1) | (diagonal >> 1)) + 0.5) / 4.0;
    }
    return getBayerThreshold(pixel, clamp(pattern, 1, 3));
}

// Selects `nearest` or `partner` so that the pattern averages to `levels`; all three are from 0 to 255. The lighter
// colour always gets the low thresholds, so the pattern is continuous where the two swap roles. If `levels` equals
// `nearest`, returns `nearest`.
vec3 ditherBetween(vec3 levels, vec3 nearest, vec3 partner, float threshold, float strength) {
    vec3 delta = partner - nearest;
    float weight = dot(delta, vec3(2.0, 7.0, 1.0)) > 0.0 ? threshold : 1.0 - threshold;
    float minProjection = mix(0.5, weight, strength) * dot(delta, delta);
    return strength > 0.0 && dot(levels - nearest, delta) > minProjection ? partner : nearest;
}

// Entry floor((r + g + b) * N / 768) of the N colours in order of that sum. `dither` is added before the floor.
vec3 quantizeByBrightness(sampler2D table, vec3 color, float dither) {
    ivec3 levels = toLevels(color);
    int count = int(fetchPaletteTexel(table, 256).a);
    int scaled = (levels.r + levels.g + levels.b) * count + int(floor(dither * 768.0 + 0.5));
    return fetchPaletteTexel(table, 256 + min(max(scaled, 0) / 768, count - 1)).rgb * (1.0 / 255.0);
}

// The nearest palette colour to `color`, or its dither partner; colours are sRGB from 0 to 1. Set `hasColorList` if
// paletteTable.frag built `table`.
vec3 quantizeToPalette(sampler2D table, bool hasColorList, vec3 color, int metric, bool dithers, float threshold, float strength) {
    ivec3 levels = toLevels(color);
    ivec3 entry = findNearestPaletteEntry(table, levels, metric);
    vec3 quantized = vec3(unpackLevels(entry.z));
    if (dithers) {
        if (hasColorList) {
            entry.y = findDitherPartner(table, levels, metric, entry.x);
        }
        quantized = ditherBetween(vec3(levels), quantized, fetchPaletteTexel(table, entry.y).rgb, threshold, strength);
    }
    return quantized * (1.0 / 255.0);
}

// The display colour with the same palette index as `quantized`.
vec3 applyPaletteSwap(sampler2D table, vec3 quantized, int metric) {
    return fetchPaletteTexel(table, 512 + findNearestPaletteEntry(table, toLevels(quantized), metric).x).rgb * (1.0 / 255.0);
}
