#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/lineFlags.glsl"
#include "include/overlay.glsl"
#include "include/partTable.glsl"
#include "lib/outline.glsl"

SWITCH(0, outline_depth_enabled);
SWITCH(1, outline_object_enabled);
SWITCH(2, outline_crease_enabled);
SWITCH(3, outline_color_enabled);
SWITCH(4, outline_side);
SWITCH(5, highlights_enabled);
// If not 0, writes the detectors' measurements instead of lines. core/evaluation/FrameReadback.cpp unpacks them.
SWITCH(6, reports);
SWITCH(7, outline_depth_automatic);
const int REPORT_DEPTH_STEPS = 1;
const int REPORT_CREASES = 2;

// The values match ConvexEdge in core/look/effects/OutlineParams.h.
const float CONVEX_LIGHTEN = 1.0;
const float CONVEX_NONE = 2.0;

layout(std140, binding = 0) uniform Inputs {
    float outline_depth_enabled[2];
    float outline_depth_threshold[2];
    float outline_depth_automatic[2];
    float outline_object_enabled[2];
    float outline_crease_enabled[2];
    float outline_crease_angle[2];
    float outline_crease_convex[2];
    float outline_color_enabled[2];
    float outline_color_threshold[2];
    float outline_side[2];
    float highlights_enabled[2];
    mat4 worldFromView;
} pass;

layout(binding = 30) uniform sampler2D quantizedMap;

layout(location = 0) out vec4 outLine;

vec3 ownerAlbedo;
int lineFlags = 0;
int detectorFlags = 0;
// For readback: x is the maximum measurement, and y is 1 if its owner is a character.
vec2 maxDepthStep = vec2(0.0);
vec2 maxCreaseAngle = vec2(0.0);
float maxColorDistance = 0.0;

void recordMaximum(inout vec2 maximum, float value, Surface owner) {
    if (reports != 0 && acceptsLines(owner) && value > maximum.x)
        maximum = vec2(value, isCharacter(owner));
}

// `styleFlags` is LINE_LIGHTENS, LINE_IS_SOFT or 0.
void markLine(Surface owner, int side, int styleFlags, int detectors) {
    const int STYLE_FLAGS = LINE_LIGHTENS | LINE_IS_SOFT;
    detectorFlags |= detectors;
    // An ink line has priority over a lightening or soft line.
    if (!isLine(lineFlags) || ((lineFlags & STYLE_FLAGS) != 0 && styleFlags == 0)) {
        ownerAlbedo = owner.albedo;
        lineFlags = (lineFlags & LINE_HIGHLIGHTED) | (isCharacter(owner) ? LINE_IS_CHARACTER : 0) | styleFlags;
    }
    lineFlags |= 1 << side;
}

#include "include/automaticLines.glsl"

bool exceedsDepthThreshold(Surface owner, Surface neighbor, float step) {
    float threshold = hasAutomaticThreshold(owner) ? getAutomaticThreshold(owner, neighbor) : SELECT_BY_CATEGORY(pass.outline_depth_threshold, isCharacter(owner));
    return acceptsLines(owner) && step > threshold;
}

// Whether `a` owns the line between two groups. The owner is the nearer surface. Where the surfaces touch, a character
// has priority, and then the higher group index; the ground never owns the line.
bool ownsBorder(Surface a, Surface b, float step, float reverseStep) {
    int groupA = getPartStyle(a).group;
    int groupB = getPartStyle(b).group;
    float contactDistance = 2.0 * getPixelSizeAt(min(a.depth, b.depth));
    bool inFront = max(step, reverseStep) > contactDistance ? step > reverseStep
                   : isCharacter(a) != isCharacter(b) ? isCharacter(a) : groupA > groupB;
    return groupA != groupB && (groupB == 0 || inFront) && acceptsLines(a) && CATEGORY_ENABLES(pass, outline_object_enabled, isCharacter(a));
}

// `step` is the depth step from `owner` to `neighbor`, and `reverseStep` the step in the opposite direction.
// `isInside` tells whether the current pixel shows `owner`.
void markStep(Surface owner, Surface neighbor, int side, float step, float reverseStep, bool isInside) {
    recordMaximum(maxDepthStep, step, owner);
    bool hasDepthLines = CATEGORY_ENABLES(pass, outline_depth_enabled, isCharacter(owner)) && acceptsLines(owner);
    if (hasDepthLines && hasAutomaticThreshold(owner))
        proposeAutomaticLine(owner, neighbor, side, step, reverseStep, isInside);
    int detectors = hasDepthLines && !hasAutomaticThreshold(owner) && exceedsDepthThreshold(owner, neighbor, step) ? DETECTOR_DEPTH : 0;
    if (outline_object_enabled != 0)
        detectors |= ownsBorder(owner, neighbor, step, reverseStep) ? DETECTOR_OBJECT : 0;
    if (detectors != 0)
        markLine(owner, side, 0, detectors);
}

void markSteps(Surface current, Surface neighbor, int side, float step, float reverseStep) {
    if (CATEGORY_ENABLES(pass, highlights_enabled, isCharacter(current)) && exceedsDepthThreshold(current, neighbor, step))
        lineFlags |= LINE_HIGHLIGHTED;
    if (!CATEGORY_ENABLES(pass, outline_side, isCharacter(current)))
        markStep(current, neighbor, side, step, reverseStep, true);
    if (CATEGORY_ENABLES(pass, outline_side, isCharacter(neighbor)))
        markStep(neighbor, current, side, reverseStep, step, false);
}

void markCrease(Surface current, Surface neighbor, int side, float maxStep) {
    Surface owner = current;
    if (getPartIndex(current) == GROUND_PART)
        owner = neighbor;
    bool character = isCharacter(owner);
    float angle = computeCreaseAngle(current.normal, neighbor.normal, vec3(SIDES[side] * ivec2(1, -1), 0.0));
    float convex = angle > 0.0 ? SELECT_BY_CATEGORY(pass.outline_crease_convex, character) : 0.0;
    bool connected = maxStep < 2.0 * getPixelSizeAt(current.depth) && abs(current.depth - neighbor.depth) < 16.0 * getPixelSizeAt(current.depth);
    recordMaximum(maxCreaseAngle, connected && convex != CONVEX_NONE ? abs(angle) : 0.0, owner);
    if (connected && acceptsLines(owner) && CATEGORY_ENABLES(pass, outline_crease_enabled, character) && convex != CONVEX_NONE &&
        abs(angle) > SELECT_BY_CATEGORY(pass.outline_crease_angle, character))
        markLine(owner, side, convex == CONVEX_LIGHTEN ? LINE_LIGHTENS : 0, DETECTOR_CREASE);
}

void markColor(ivec2 pixel, Surface current, int side) {
    bool character = isCharacter(current);
    bool backdrop = getPartIndex(current) == NO_PART || getPartIndex(current) == GROUND_PART;
    vec3 color = texelFetch(quantizedMap, pixel, 0).rgb;
    vec3 neighbor = texelFetch(quantizedMap, clampToCanvas(pixel + SIDES[side]), 0).rgb;
    if (!backdrop && !acceptsLines(current))
        return;
    maxColorDistance = max(maxColorDistance, distance(color, neighbor));
    if (CATEGORY_ENABLES(pass, outline_color_enabled, character) && colorsDiffer(color, neighbor, SELECT_BY_CATEGORY(pass.outline_color_threshold, character)))
        markLine(current, side, 0, DETECTOR_COLOR);
}

// Detects edges and writes one-pixel lines in the format of include/lineFlags.glsl.
void main() {
    ivec2 pixel = getFragmentPixel();
    Surface current = getSurfaceAt(pixel);
    ownerAlbedo = current.albedo;
    vec4 nearDepths = getNeighborDepths(pixel, 1);
    vec4 farDepths = getNeighborDepths(pixel, 2);
    for (int side = 0; side < 4; ++side) {
        Surface neighbor = getSurfaceAt(pixel + SIDES[side]);
        float step = computeDepthStep(nearDepths[side ^ 1], current.depth, nearDepths[side], farDepths[side]);
        float reverseStep = computeDepthStep(farDepths[side], nearDepths[side], current.depth, nearDepths[side ^ 1]);
        markSteps(current, neighbor, side, step, reverseStep);
        if (hasOverlay != 0 && outline_depth_automatic != 0)
            proposeTranslucentEdge(pixel, current, side, step);
        if ((outline_crease_enabled != 0 || reports == REPORT_CREASES) && (side & 1) == 1)
            markCrease(current, neighbor, side, max(step, reverseStep));
        if ((outline_color_enabled != 0 || reports == REPORT_CREASES) && (side & 1) == 1)
            markColor(pixel, current, side);
    }
    if (hasOverlay != 0 && outline_depth_automatic != 0)
        markTranslucentEdge(pixel, current);
    if (outline_depth_automatic != 0)
        markAutomaticLine(pixel, current);
    if (reports == REPORT_DEPTH_STEPS)
        outLine = packWordToTexel(floatBitsToInt(maxDepthStep.x) >> 7 << 8 | detectorFlags | int(maxDepthStep.y) * STEP_IS_CHARACTER);
    else if (reports == REPORT_CREASES)
        outLine = packWordToTexel(int(maxCreaseAngle.x * 100.0 + 0.5) << 17 | int(maxCreaseAngle.y) << 16 | int(maxColorDistance * 10000.0 + 0.5) << 1 | int(isCharacter(current)));
    else
        outLine = packLineTexel(ownerAlbedo, lineFlags);
}
