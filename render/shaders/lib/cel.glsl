// Maps a light `level` from 0 to 1 to a sun factor per channel. Each of `bands` has its colour in rgb and its lower
// threshold in a, in ascending order. If `softness` is above 0, each threshold is a smoothstep of that half-width.
vec3 evaluateCelBands(float level, vec4 bands[8], int count, float softness) {
    vec3 sun = bands[0].rgb;
    for (int i = 1; i < count; i++) {
        float threshold = bands[i].a;
        float weight = softness > 0.0 ? smoothstep(-softness, softness, level - threshold) : step(threshold, level);
        sun = mix(sun, bands[i].rgb, weight);
    }
    return sun;
}
