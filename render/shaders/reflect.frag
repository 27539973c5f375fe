#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"
#include "include/canvas.glsl"
#include "include/world.glsl"
#include "lib/light.glsl"

SWITCH(0, reflections_enabled);

layout(std140, binding = 0) uniform Inputs {
    // The numbers of columns at the left and right that contain only ground, and whose rays stay within those columns.
    ivec2 bareSides;
    float reflections_distance;
    float reflections_roughness;
    float reflections_enabled[2];
    float reflections_strength[2];
} pass;

layout(binding = 30) uniform sampler2D pictureMap;

layout(location = 0) out vec4 outReflection; // The reflected colour in rgb, and its weight in a.

const int STEP_COUNT = 20;
const float ENVIRONMENT_WEIGHT = 0.25; // At full weight, the distant environment would desaturate a floor.

// Returns canvas pixels in x and y, and in z a depth measure that is linear in screen space.
vec3 toScreenSpace(vec3 position) {
    float depth = getViewDepth(position);
    return vec3(projectToPixel(position) - vec2(canvas.canvasOrigin), perspective != 0 ? 1.0 / depth : depth);
}

// How far the screen-space `point` lies behind the depth buffer, in world units.
float getPenetrationDepth(vec3 point) {
    return (perspective != 0 ? 1.0 / point.z : point.z) - getDepthAt(ivec2(point.xy));
}

// Marches from `from` to `to`. Returns the ray parameter of the first hit, from 0 to 1, or -1 for no hit.
float traceRay(vec3 from, vec3 to, float rayLength, float pixelSize, bool enabled) {
    float previousT = 0.0;
    float previousPenetration = 0.0;
    float predictedT = 1.0;
    float hitT = -1.0;
    bool marching = enabled;
    for (int i = 1; i <= STEP_COUNT && marching; ++i) {
        float linearT = float(i) / float(STEP_COUNT);
        // Smaller steps near the origin, for contact reflections.
        float t = min(linearT * (0.4 + 0.6 * linearT), predictedT);
        vec3 point = mix(from, to, t);
        float penetration = getPenetrationDepth(point);
        ivec2 pixel = ivec2(floor(point.xy));
        bool insideCanvas = pixel == clampToCanvas(pixel);
        // Assumes an object thickness of about 1/12 of `rayLength`.
        bool isHit = insideCanvas && pixel != ivec2(from.xy) && penetration > 0.5 * pixelSize && penetration < rayLength * (0.08 + 2.0 * (t - previousT));
        marching = insideCanvas && !isHit;
        // When approaching a surface, the next step ends just behind it, so that the ray does not skip corners.
        predictedT = penetration > previousPenetration && penetration < pixelSize ? t + (t - previousT) * (pixelSize - penetration) / (penetration - previousPenetration) : 1.0;
        previousPenetration = penetration;
        hitT = isHit ? t : hitT;
        previousT = isHit ? previousT : t;
    }
    float upperT = hitT;
    for (int i = 0; i < 3 && hitT >= 0.0; ++i) {
        float middleT = (previousT + upperT) * 0.5;
        bool isBehind = getPenetrationDepth(mix(from, to, middleT)) > 0.0;
        upperT = isBehind ? middleT : upperT;
        previousT = isBehind ? previousT : middleT;
    }
    return hitT < 0.0 ? hitT : upperT;
}

void main() {
    ivec2 pixel = getFragmentPixel();
    Surface surface = getSurfaceAt(pixel);
    bool character = isCharacter(surface);
    bool reflective = getPartIndex(surface) != NO_PART && !isUnlit(surface) && CATEGORY_ENABLES(pass, reflections_enabled, character);
    float amount = reflective ? computeReflectivity(surface.roughness, pass.reflections_roughness) * SELECT_BY_CATEGORY(pass.reflections_strength, character) : 0.0;
    float depth = reflective ? surface.depth : camera.farDepth;
    vec3 position = getPositionAt(pixel, depth);
    vec3 direction = reflect(-getViewDirection(position), surface.normal);
    float rayLength = max(pass.reflections_distance, 32.0 * camera.unitsPerPixel);
    if (perspective != 0) // Clips the ray before it reaches the eye.
        rayLength = min(rayLength, 0.8 * depth / max(direction.z, 1e-6));
    vec3 from = toScreenSpace(position);
    vec3 to = toScreenSpace(position + direction * rayLength);

    bool groundOnly = pixel.x < pass.bareSides.x || pixel.x >= canvas.canvasSize.x - pass.bareSides.y;
    float hitT = traceRay(from, to, rayLength, getPixelSizeAt(depth), amount > 0.0 && !groundOnly);
    float hitWeight = hitT < 0.0 ? 0.0 : 1.0 - smoothstep(0.5, 1.0, hitT);
    vec3 hitColor = texelFetch(pictureMap, clampToCanvas(ivec2(mix(from.xy, to.xy, hitT))), 0).rgb;
    vec4 reflection = mix(vec4(sampleEnvironment(direction), 1.0) * ENVIRONMENT_WEIGHT, vec4(hitColor, 1.0), hitWeight);
    outReflection = vec4(reflection.rgb / reflection.a * mix(vec3(1.0), surface.albedo, surface.metal), reflection.a * amount);
}
