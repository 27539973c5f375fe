// Colour spaces. Like every file in lib/, this is also valid GLSL ES 3.00 and Godot shader code: plain functions,
// no overloads, no implicit conversions, no globals but constants.

// Returns x^(-1/n) to float precision, for `x` above 0 and `n` of 3 or 5. The estimate from the float's bits is within
// 5%, and each Newton step squares the error. This is faster than pow() on a software device, and independent of the
// precision of a device's pow().
vec3 computeInverseRoot(vec3 x, int n) {
    float rootExponent = 1.0 / float(n);
    vec3 y = intBitsToFloat(ivec3((1.0 + rootExponent) * 1064850000.0 - rootExponent * vec3(floatBitsToInt(x))));
    for (int i = 0; i < 3; i++) {
        vec3 squared = y * y;
        y *= (1.0 + rootExponent) - rootExponent * (x * y) * (n == 5 ? squared * squared : squared);
    }
    return y;
}

// IEC 61966-2-1, on channels of 0 to 1.
vec3 srgbToLinear(vec3 c) {
    vec3 base = (c + 0.055) * (1.0 / 1.055);
    vec3 power = base * computeInverseRoot(base, 5); // To the power of 0.8, which cubed is 2.4.
    return mix(c * (1.0 / 12.92), power * power * power, step(0.04045, c));
}

vec3 linearToSrgb(vec3 c) {
    vec3 curve = 1.055 * pow(max(c, vec3(0.0031308)), vec3(1.0 / 2.4)) - 0.055;
    return mix(c * 12.92, curve, step(0.0031308, c));
}

// Oklab (Ottosson, 2020) from sRGB.
vec3 srgbToOklab(vec3 c) {
    vec3 linearRgb = srgbToLinear(c);
    vec3 lms = vec3(dot(linearRgb, vec3(0.4122214708, 0.5363325363, 0.0514459929)),
                      dot(linearRgb, vec3(0.2119034982, 0.6806995451, 0.1073969566)),
                      dot(linearRgb, vec3(0.0883024619, 0.2817188376, 0.6299787005)));
    vec3 inverseCubeRoot = computeInverseRoot(max(lms, vec3(1e-9)), 3);
    vec3 root = lms * inverseCubeRoot * inverseCubeRoot;
    return vec3(dot(root, vec3(0.2104542553, 0.7936177850, -0.0040720468)),
                dot(root, vec3(1.9779984951, -2.4285922050, 0.4505937099)),
                dot(root, vec3(0.0259040371, 0.7827717662, -0.8086757660)));
}

// Converts channels from 0 to 1 to 8-bit levels from 0 to 255.
ivec3 toLevels(vec3 c) {
    return ivec3(clamp(c, 0.0, 1.0) * 255.0 + 0.5);
}

// Packs `levels` as 0xrrggbb, which a float represents exactly.
int packLevels(ivec3 levels) {
    return (levels.r << 16) | (levels.g << 8) | levels.b;
}

ivec3 unpackLevels(int rrggbb) {
    return ivec3(rrggbb >> 16, (rrggbb >> 8) & 255, rrggbb & 255);
}

// Rec. 709 luma.
float computeLuma(vec3 c) {
    return dot(c, vec3(0.2126, 0.7152, 0.0722));
}
