// Computes a material's base colour at the current fragment.

#include "drawUniforms.glsl"

SWITCH(24, hasColorMap);
SWITCH(27, alphaMode);
SWITCH(56, hasSkin);

// The values match AlphaMode in core/scene/Model.h.
const int ALPHA_OPAQUE = 0;
const int ALPHA_CUTOUT = 1;
const int ALPHA_BLEND = 2;
// At or above this alpha, a blended material is drawn as opaque, with depth and lines.
const float OPAQUE_ALPHA_THRESHOLD = 0.98;

layout(location = 0) in vec4 uvSets;
layout(location = 5) in vec2 colorUv; // Transformed per vertex, which is cheaper, because most materials need it.
layout(location = 1) in vec4 tint; // The material colour times the vertex colour; linear if `hasLinearTint`.

layout(binding = 13) uniform sampler2D colorMap;
layout(binding = 26) uniform sampler2D modelSkinMap;

// Returns sRGB with straight alpha.
vec4 getMaterialColor() {
    vec4 texel = vec4(1.0);
    if (hasColorMap != 0)
        texel = texture(colorMap, colorUv);
    vec4 color = hasLinearTint != 0 ? vec4(linearToSrgb(tint.rgb * srgbToLinear(texel.rgb)), tint.a * texel.a) : tint * texel;
    if (hasSkin != 0) {
        vec4 skinColor = texelFetch(modelSkinMap, clamp(ivec2(uvSets.zw), ivec2(0), textureSize(modelSkinMap, 0) - 1), 0);
        color.rgb = mix(color.rgb, skinColor.rgb, skinColor.a);
    }
    return color;
}
