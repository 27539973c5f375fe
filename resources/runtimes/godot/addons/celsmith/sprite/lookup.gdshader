shader_type canvas_item;

#include "../lib/color.gdshaderinc"
#include "../lib/lookup.gdshaderinc"
#include "../lib/shades.gdshaderinc"

uniform sampler2D lookup : filter_nearest;
uniform sampler2D skin_map : filter_nearest, hint_default_transparent;
uniform sampler2D shades : filter_nearest;
uniform bool linear_target;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 stored = texelFetch(lookup, ivec2(UV * vec2(textureSize(lookup, 0))), 0);
	vec4 color = getLookupColor(skin_map, stored);
	color.rgb = applySkinShade(shades, color.rgb, stored.b);
	COLOR = vec4(linear_target ? srgbToLinear(color.rgb) : color.rgb, color.a) * tint;
}
