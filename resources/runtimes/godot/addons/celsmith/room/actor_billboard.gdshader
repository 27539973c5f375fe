shader_type canvas_item;

#include "../lib/color.gdshaderinc"
#include "../lib/room.gdshaderinc"

uniform sampler2D part_texture : filter_nearest;
uniform ivec4 region;
uniform ivec2 actor_position;
uniform ivec2 part_pivot;
uniform ivec2 signed_scale;
uniform int depth;

// If `mask_is_16_bit`, the high byte is in red and the low byte in alpha.
uniform sampler2D mask : filter_nearest;
uniform bool masked;
uniform bool mask_is_16_bit;
uniform bool linear_target;

varying vec2 room_position;

void vertex() {
	room_position = VERTEX;
}

void fragment() {
	ivec2 pixel = ivec2(floor(room_position));
	ivec2 texel = getBillboardTexel(pixel, actor_position, part_pivot, signed_scale);
	ivec2 clamped_texel = clamp(texel, ivec2(0), region.zw - 1);
	ivec2 stored = ivec2(texelFetch(mask, clamp(pixel, ivec2(0), textureSize(mask, 0) - 1), 0).ra * 255.0 + 0.5);
	bool hidden = texel != clamped_texel || (masked && depth > (mask_is_16_bit ? stored.x * 256 + stored.y : stored.x));
	vec4 color = texelFetch(part_texture, region.xy + clamped_texel, 0);
	COLOR *= vec4(linear_target ? srgbToLinear(color.rgb) : color.rgb, hidden ? 0.0 : color.a);
}
