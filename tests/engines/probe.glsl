// Calls every function of render/shaders/lib, because Godot passes only used functions to the driver. Returns green if
// all results are as expected, otherwise red.
vec3 probe(sampler2D table) {
    vec4 bands[8];
    bands[0] = vec4(0.0);
    bands[1] = vec4(1.0, 1.0, 1.0, 0.5);
    bool passed = evaluateCelBands(0.6, bands, 2, 0.0).r == 1.0 && evaluateCelBands(0.4, bands, 2, 0.0).r == 0.0;
    passed = passed && abs(srgbToLinear(vec3(0.5)).r - 0.21404) < 0.0001;
    passed = passed && abs(linearToSrgb(vec3(0.21404)).r - 0.5) < 0.001;
    passed = passed && distance(srgbToOklab(vec3(1.0, 0.0, 0.0)), vec3(0.62796, 0.22486, 0.12585)) < 0.0001;
    passed = passed && computeDepthStep(1.0, 1.0, 3.0, 3.0) == 2.0;
    passed = passed && getBayerThreshold(ivec2(1, 0), 1) == 0.625;
    passed = passed && getDitherThreshold(ivec2(1, 0), DITHER_HATCH) == 0.625;

    vec3 x = vec3(1.0, 0.0, 0.0);
    vec3 z = vec3(0.0, 0.0, 1.0);
    passed = passed && abs(computeCreaseAngle(z, x, x) - 90.0) < 0.1;
    passed = passed && colorsDiffer(x, z, 1.41) && !colorsDiffer(x, z, 1.42);
    passed = passed && distance(gradeColor(x, 0.0, 1.0, 0.0), vec3(0.2126)) < 0.001;
    passed = passed && abs(computePointLightIntensity(z, z, 2.0) - 0.5625) < 0.001;
    passed = passed && computeRimMask(x, z, -x, 0.4) == 1.0 && computeRimMask(x, z, x, 0.4) == 0.0;
    passed = passed && computeSpecularMask(z, z, x, 46.0) == 1.0 && computeSpecularMask(z, z, x, 44.0) == 0.0;
    passed = passed && computeOcclusion(x, z, 2.0) == 0.0 && computeOcclusion(z, z, 2.0) > 0.99;
    passed = passed && computeReflectivity(0.0, 0.5) == 1.0 && computeReflectivity(0.5, 0.5) == 0.0;
    vec4 dab = findBrushDab(vec2(-3.3, 7.1));
    passed = passed && length(dab.xy) < 3.0 && applyBrushTint(vec3(0.5), dab, 0.0) == vec3(0.5);
    passed = passed && pixelateOnScaledGrid(ivec2(5, 3), 5.0, 0.5) == ivec2(4, 4);
    passed = passed && pixelateOnFixedGrid(ivec2(0, 15), 8.0, 0.5) == ivec2(2, 13);
    passed = passed && computeVignetteMask(vec2(0.5), 0.4, 0.5) == 0.0 && computeVignetteMask(vec2(0.0), 0.4, 0.5) == 1.0;
    passed = passed && computeExclusionMask(vec2(0.1), vec4(0.0, 0.0, 0.2, 0.2)) == 0.0;
    passed = passed && getBillboardTexel(ivec2(9, 13), ivec2(10), ivec2(4), ivec2(20000)) == ivec2(3, 5);
    passed = passed && getBillboardTexel(ivec2(9, 10), ivec2(10), ivec2(4), ivec2(-5000, 5000)) == ivec2(5, 5);

    // In a table of zeros, every colour is black.
    passed = passed && quantizeToPalette(table, true, vec3(0.5), METRIC_OKLAB, true, 0.5, 1.0) == vec3(0.0);
    passed = passed && quantizeByBrightness(table, vec3(0.5), 0.0) == vec3(0.0);
    passed = passed && applyPaletteSwap(table, vec3(0.5), METRIC_OKLAB) == vec3(0.0);
    passed = passed && getLookupColor(table, vec4(0.0, 0.0, 0.0, 1.0)).rgb == vec3(0.0);
    passed = passed && distance(applySkinShade(table, vec3(0.2), 0.0), vec3(0.2)) < 0.001;
    passed = passed && shiftAlongRamp(table, table, vec3(0.5), METRIC_OKLAB, 0, 1) == vec3(0.0);
    passed = passed && shiftFromBaseColor(table, 0, 0, 1) == vec3(0.0);
    return passed ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
}
