// Reads the emissive and blended surfaces, which overlay.frag draws. Requires canvas.glsl.

SWITCH(49, hasOverlay);

// A blended surface with less alpha than this has no silhouette.
const float MIN_VISIBLE_ALPHA = 0.15;

layout(binding = 23) uniform sampler2D overlayMap;

// Returns premultiplied linear light.
vec4 getOverlayAt(ivec2 pixel) {
    return texelFetch(overlayMap, getStorageTexel(pixel), 0);
}
