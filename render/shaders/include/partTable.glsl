// Reads the look's overrides for each mesh part, which render/passes/PartTable.cpp writes. Requires surface.glsl.

SWITCH(40, hasPartTable);

layout(binding = 18) uniform sampler2D partMap;

struct PartStyle {
    vec4 shadeColor; // Alpha is 0 if the part has no shade colour.
    float dither;
    int ramp; // The ramp's index, or -1 for the nearest ramp.
    int group;
    ivec2 origin; // The position of the part's object, in pixels from the camera's anchor.
};

PartStyle getPartStyle(Surface surface) {
    if (hasPartTable == 0)
        return PartStyle(vec4(0.0), 1.0, -1, 0, ivec2(0));
    int texelIndex = getPartIndex(surface) == GROUND_PART ? 0 : 2 * getPartIndex(surface);
    ivec2 texel = ivec2(texelIndex & 1023, texelIndex >> 10);
    vec4 a = texelFetch(partMap, texel, 0);
    vec4 b = texelFetch(partMap, texel + ivec2(1, 0), 0);
    return PartStyle(vec4(vec3(unpackLevels(int(max(a.x, 0.0)))) / 255.0, a.x >= 0.0), a.y, int(a.z), int(a.w), ivec2(b.xy));
}
