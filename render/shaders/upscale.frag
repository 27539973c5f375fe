#version 440
#extension GL_GOOGLE_include_directive : require
#include "include/common.glsl"

SWITCH(0, hasDisplayOverlay); // Whether the pixel grid or the colour highlight is on.

layout(std140, binding = 0) uniform Inputs {
    ivec4 drawn;
    vec4 highlightedColor; // Alpha is 1 if all other colours are faded.
    vec2 upscaledOrigin; // The target's top left corner on the upscaled canvas.
    float displayScale;
    float gridStrength;
} pass;

layout(binding = 30) uniform sampler2D pictureMap;
layout(location = 0) out vec4 outColor;

// Upscales the canvas with nearest-neighbour sampling.
void main() {
    vec2 upscaledPosition = gl_FragCoord.xy + pass.upscaledOrigin;
    ivec2 pixel = ivec2(upscaledPosition / pass.displayScale);
    outColor = texelFetch(pictureMap, wrapIntoRenderedArea(pixel, pass.drawn), 0);
    if (hasDisplayOverlay != 0) {
        // Other colours fade toward black or white, whichever contrasts more with the highlighted colour.
        float luma = computeLuma(outColor.rgb);
        if (pass.highlightedColor.a > 0.0 && toLevels(outColor.rgb) != toLevels(pass.highlightedColor.rgb))
            outColor.rgb = vec3(luma * 0.16 + (computeLuma(pass.highlightedColor.rgb) < 0.35 ? 0.72 : 0.04));
        if (any(lessThan(upscaledPosition - vec2(pixel) * pass.displayScale, vec2(1.0))))
            outColor.rgb = mix(outColor.rgb, vec3(step(luma, 0.25)), pass.gridStrength);
    }
}
