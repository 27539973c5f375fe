// The colour in `skin` that `lookupPixel` refers to, with straight alpha. Red and green are integer texel coordinates,
// so both textures must hold their files' bytes: no sRGB decoding, filtering or premultiplication.
vec4 getLookupColor(sampler2D skin, vec4 lookupPixel) {
    ivec2 texel = ivec2(lookupPixel.rg * 255.0 + 0.5);
    ivec2 clampedTexel = min(texel, textureSize(skin, 0) - ivec2(1));
    return lookupPixel.a > 0.5 && texel == clampedTexel ? texelFetch(skin, clampedTexel, 0) : vec4(0.0);
}
