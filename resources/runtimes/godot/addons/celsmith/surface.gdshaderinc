// Makes the look light a spatial shader's surface. In fragment(), write
//     CELSMITH_SURFACE(linear_color, metal);
// in place of ALBEDO, METALLIC and EMISSION. ROUGHNESS and the normal work as usual.

#include "lib/color.gdshaderinc"

render_mode ambient_light_disabled, fog_disabled;

uniform int celsmith_part = 1;

varying float celsmith_blue;

// Only the look's camera has this layer. Other cameras get the unencoded colour.
const uint CELSMITH_LAYER = 1073741824u;

// Each half float of the colour buffer carries 14 bits: one colour channel, and a third of the part index and
// metalness. A negative red marks an encoded pixel. look/buffer_converter.gd decodes them. Local names have a prefix, because
// Godot confuses a local variable with a uniform of the same name.
vec3 celsmith_encode(vec3 cs_color, float cs_metal, uint cs_layers) {
	int cs_payload = (celsmith_part << 5) | int(clamp(cs_metal, 0.0, 1.0) * 31.0 + 0.5);
	ivec3 cs_bits = ivec3(cs_payload >> 12, (cs_payload >> 6) & 63, cs_payload & 63) << 8;
	cs_bits |= toLevels(linearToSrgb(cs_color));
	vec3 cs_code = intBitsToFloat((cs_bits + ivec3(120 << 10)) << 13) * vec3(-1.0, 1.0, 1.0);
	return (cs_layers & CELSMITH_LAYER) != 0u ? cs_code : cs_color;
}

#define CELSMITH_SURFACE(cs_linear, cs_metalness) \
	EMISSION = celsmith_encode(cs_linear, cs_metalness, CAMERA_VISIBLE_LAYERS); \
	celsmith_blue = EMISSION.r < 0.0 ? EMISSION.b : 0.0

// A negative blue marks a pixel in the sun's shadow.
void light() {
	if (LIGHT_IS_DIRECTIONAL && ATTENUATION < 0.5) {
		SPECULAR_LIGHT = vec3(0.0, 0.0, -2.0 * celsmith_blue);
	}
}
