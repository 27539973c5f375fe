// Definitions that every shader includes first.
//
// The renderer sets uniforms, switches and samplers by name (render/rhi/ShaderInputs.h). A name with underscores is a
// look key, a parameter of the rendering style.
//
// Bindings: 0 is the pass's block, 1 to 9 are the includes' blocks, 10 to 29 are the includes' samplers, and
// 30 and above are the pass's samplers.

// Declares a specialisation constant, so that branches on `name` are resolved at compile time. Ids are unique within a
// shader: 0 to 19 belong to the pass, and 20 and above to the includes.
#define SWITCH(id, name) layout(constant_id = id) const int name = 0

// A per-category look key is a uniform array of two: the background value, then the character value. Its switch is the
// maximum of the two, so CATEGORY_ENABLES also tests the uniform of the given category.
SWITCH(29, twoKinds);
#define SELECT_BY_CATEGORY(values, character) (twoKinds != 0 && (character) ? values[1] : values[0])
#define CATEGORY_ENABLES(block, name, character) (name != 0 && (twoKinds == 0 || SELECT_BY_CATEGORY(block.name, character) != 0.0))

#include "../lib/color.glsl"

// Maps a pixel outside the rendered area `drawn` into that area, by repeating the area's eight-pixel border.
ivec2 wrapIntoRenderedArea(ivec2 pixel, ivec4 drawn) {
    return pixel + (max(drawn.xy - pixel + 7, 0) & ~7) - (max(pixel - drawn.zw + 7, 0) & ~7);
}

// Packs the four bytes of `word` into an RGBA8 texel, with the most significant byte in red.
vec4 packWordToTexel(int word) {
    return vec4(ivec4(word >> 24, word >> 16, word >> 8, word) & 255) * (1.0 / 255.0);
}

#define getFragmentPixel() ivec2(gl_FragCoord.xy)
