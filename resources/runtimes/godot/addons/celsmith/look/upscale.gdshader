shader_type canvas_item;
render_mode unshaded;

#include "../lib/color.gdshaderinc"

uniform bool linear_target;

void fragment() {
	COLOR.rgb = linear_target ? srgbToLinear(COLOR.rgb) : COLOR.rgb;
}
