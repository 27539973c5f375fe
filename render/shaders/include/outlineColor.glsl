// Applies lines, the fill and edge highlights, for resolve.frag. Requires shade.glsl.

#include "lineFlags.glsl"

SWITCH(50, hasLineMap);
SWITCH(51, outline_geometry_enabled);
SWITCH(52, outline_only);
SWITCH(53, highlights_enabled);
SWITCH(54, shadesInk); // Whether any line is a darker or lighter shade of its surface.
SWITCH(55, strokesBothKinds);

const float INK_DARKEN = 2.0; // Matches InkRule in core/look/effects/OutlineParams.h.

layout(std140, binding = 9) uniform OutlineColor {
    vec4 outline_ink[2]; // The colour in rgb, and the rule's index in a.
    float outline_darkness[2];
    float outline_width[2];
    float outline_geometry_enabled[2];
    float outline_geometry_width[2];
    float outline_only[2];
    vec3 outline_fill[2];
    float highlights_enabled[2];
    vec3 highlights_left;
    int highlights_offset;
    vec3 highlights_right;
    int highlights_width;
    float highlights_overLines;
} outline;

layout(binding = 24) uniform sampler2D lineMap;
layout(binding = 25) uniform sampler2D strokeMap;

struct Line {
    float coverage;
    vec3 albedo; // The albedo of the surface that owns the line.
    bool character;
    bool lightens;
    bool soft;
};

// Half of a silhouette line lies outside its owner, so a geometry line within half its width of a character is
// attributed to the character.
bool isCharacterGeometryLine(ivec2 pixel) {
    if (twoKinds == 0 || strokesBothKinds == 0)
        return outline.outline_geometry_enabled[1] != 0.0;
    int radius = int(ceil(outline.outline_geometry_width[1] * 0.5));
    bool nearCharacter = false;
    for (int i = 0; i < 9; ++i)
        nearCharacter = nearCharacter || isCharacter(getSurfaceAt(pixel + (ivec2(i % 3, i / 3) - 1) * radius));
    return nearCharacter;
}

Line getLineAt(ivec2 pixel, Surface surface) {
    Line line = Line(0.0, surface.albedo, false, false, false);
    if (hasLineMap != 0) {
        vec4 texel = texelFetch(lineMap, pixel, 0);
        int flags = unpackLineFlags(texel);
        line = Line(float(isLine(flags)), texel.rgb, (flags & LINE_IS_CHARACTER) != 0, (flags & LINE_LIGHTENS) != 0, (flags & LINE_IS_SOFT) != 0);
    }
    if (outline_geometry_enabled != 0) {
        vec4 geometryLine = texelFetch(strokeMap, getStorageTexel(pixel), 0);
        if (geometryLine.a > line.coverage || geometryLine.a == 1.0)
            line = Line(geometryLine.a, geometryLine.rgb / geometryLine.a, isCharacterGeometryLine(pixel), false, false);
    }
    return line;
}

// The light on the surface that owns `line`. Unless `onOwner`, the owner is the neighbouring surface of least depth.
Light getOwnerLight(Line line, ivec2 pixel, Surface surface, bool onOwner) {
    int radius = int(max(SELECT_BY_CATEGORY(outline.outline_width, line.character),
                        ceil(SELECT_BY_CATEGORY(outline.outline_geometry_width, line.character) * 0.5) * float(outline_geometry_enabled)));
    vec4 depths = getNeighborDepths(pixel, radius);
    ivec2 owner = pixel;
    float minDepth = onOwner ? -1e30 : surface.depth;
    for (int side = 0; side < 4; ++side) {
        owner = depths[side] < minDepth ? clampToCanvas(pixel + SIDES[side] * radius) : owner;
        minDepth = min(minDepth, depths[side]);
    }
    Surface ownerSurface = getSurfaceAt(owner);
    Light light = getLightAt(owner, ownerSurface, getPartStyle(ownerSurface));
    if (getPartIndex(ownerSurface) == NO_PART)
        light = Light(SELECT_BY_CATEGORY(lighting.light_ambient, line.character), vec4(0.0), 1.0, 0.0);
    if (CATEGORY_ENABLES(outline, outline_only, line.character))
        light = Light(vec3(1.0), vec4(0.0), 0.0, 0.0);
    return light;
}

// With material ramps, whether `line` is a shade of `surface`, which it covers, and not the outline colour of its owner.
bool isInnerLine(Line line, Surface surface) {
    return getPartIndex(surface) != NO_PART && line.soft;
}

// The number of ramp steps by which an inner line is darker than its surface.
float getInnerLineSteps(Line line) {
    return line.lightens ? -1.0 : line.character ? 4.0 : 2.0;
}

// The same as a factor, for a light that does not follow the ramps.
float getInnerLineFactor(Line line) {
    return line.lightens ? 1.3 : 0.6;
}

vec3 computeInkColor(Line line, ivec2 pixel, Surface surface, PartStyle style) {
    vec4 inkSetting = SELECT_BY_CATEGORY(outline.outline_ink, line.character);
    hasDeferredShift = false;
    if (shadesInk == 0 || (inkSetting.a != INK_DARKEN && !line.lightens))
        return inkSetting.rgb;
    if (hasMaterialRamps()) {
        bool inner = line.lightens || isInnerLine(line, surface);
        Light light = getLightAt(pixel, surface, style);
        float steps = min(floor(computeRampSteps(surface, light) + 0.5) + getInnerLineSteps(line), MAX_SHADE_STEPS);
        vec3 albedo = applyGrade(inner ? surface.albedo : line.albedo, line.character);
        if (inner && !followsRamp(light) && style.ramp < 0)
            return min(albedo * light.color * getInnerLineFactor(line), 1.0);
        return getRampColor(albedo, inner ? style.ramp : -1, inner ? steps : 256.0);
    }
    float darkness = SELECT_BY_CATEGORY(outline.outline_darkness, line.character);
    bool onOwner = distance(line.albedo, surface.albedo) < 0.01 && getPartIndex(surface) != NO_PART;
    Light light = getOwnerLight(line, pixel, surface, onOwner);
    if (palette_mode == PALETTE_RAMP) {
        float steps = light.shade * quantization.palette_rampSteps - light.rampOffset;
        return getRampColor(applyGrade(line.albedo, line.character), onOwner ? style.ramp : -1,
                         line.lightens ? steps - 1.0 : max(steps, quantization.palette_rampSteps) + 2.0 * darkness);
    }
    vec3 lit = applyGrade(min(line.albedo * light.color, 1.0), line.character);
    return line.lightens ? mix(lit, applyGrade(min(light.color, 1.0), line.character), 0.35) : lit * (1.0 - darkness);
}

bool hasHighlightSource(ivec2 pixel, int direction) {
    bool hasSource = false;
    for (int i = 0; i < outline.highlights_width; ++i) {
        ivec2 source = pixel + ivec2(direction * (outline.highlights_offset + i), 0);
        hasSource = hasSource || (source == clampToCanvas(source) && (unpackLineFlags(texelFetch(lineMap, clampToCanvas(source), 0)) & LINE_HIGHLIGHTED) != 0);
    }
    return hasSource;
}

// Applies the fill, lines and highlights to `color`. Returns whether any of them was applied.
bool applyOutline(inout vec4 color, ivec2 pixel, Surface surface, PartStyle style) {
    bool character = isCharacter(surface);
    bool overwritten = CATEGORY_ENABLES(outline, outline_only, character);
    if (overwritten)
        color.rgb = SELECT_BY_CATEGORY(outline.outline_fill, character);
    Line line = getLineAt(pixel, surface);
    if (line.coverage > 0.0) {
        // An outer line can cover a transparent pixel. An input image keeps its alpha.
        float alpha = fromImage != 0 ? 1.0 : mix(color.a, 1.0, line.coverage);
        color = vec4(mix(color.rgb, computeInkColor(line, pixel, surface, style), line.coverage / alpha), fromImage != 0 ? color.a : alpha);
        overwritten = true;
    }
    // Highlights that are enabled only for backgrounds are not drawn over characters.
    bool allowed = highlights_enabled != 0 && (!character || outline.highlights_enabled[1] != 0.0);
    // All pixels run the loops: Mesa's software Vulkan crashes on a loop inside a branch that no invocation takes.
    if (highlights_enabled != 0) {
        bool right = hasHighlightSource(pixel, -1);
        bool left = hasHighlightSource(pixel, 1);
        bool visible = allowed && (line.coverage < 0.5 || outline.highlights_overLines != 0.0) && (left || right);
        vec3 highlight = mix(outline.highlights_left, outline.highlights_right, bvec3(right));
        color = visible ? vec4(highlight, fromImage != 0 ? color.a : 1.0) : color;
        overwritten = overwritten || visible;
    }
    return overwritten;
}
