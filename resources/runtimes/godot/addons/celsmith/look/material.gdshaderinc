// Replaces a BaseMaterial3D. part_material.gd defines FILTER and REPEAT, and optionally CUTOUT, NORMALS and OVERLAY.

#ifdef OVERLAY
#include "../lib/color.gdshaderinc"
#include "../lib/cel.gdshaderinc"
render_mode unshaded, fog_disabled, blend_premul_alpha, depth_draw_never;
#else
#include "../surface.gdshaderinc"
#endif

// Colour maps are filtered in sRGB, as the studio's are.
uniform sampler2D color_map : hint_default_white, FILTER, REPEAT;
uniform sampler2D emission_map : hint_default_black, FILTER, REPEAT;
uniform sampler2D normal_map : hint_normal, FILTER, REPEAT;
uniform sampler2D roughness_map : hint_default_white, FILTER, REPEAT;
uniform sampler2D metal_map : hint_default_white, FILTER, REPEAT;
uniform vec4 tint; // Linear.
uniform int vertex_colors; // 0 for none, 1 for linear and 2 for sRGB.
uniform vec4 uv_transform;
uniform bool flat_shaded;
uniform float cutoff;
uniform float normal_strength;
uniform vec4 roughness_channel;
uniform vec4 metal_channel;
uniform float min_metalness;

uniform vec3 emission;
uniform float emission_strength;
uniform bool emission_multiplies;
uniform bool emission_on_uv2;
uniform bool blended;
uniform vec3 sun_direction;
uniform vec3 sun_color;
uniform vec3 ambient;
uniform vec4 cel_bands[8];
uniform int band_count;
uniform float cel_softness;

void vertex() {
	UV = UV * uv_transform.xy + uv_transform.zw;
	if (vertex_colors < 2) {
		COLOR = vertex_colors == 0 ? vec4(1.0) : COLOR;
	} else {
		COLOR.rgb = srgbToLinear(COLOR.rgb);
	}
}

void fragment() {
	vec4 texel = textureLod(color_map, UV, round(textureQueryLod(color_map, UV).y));
	vec4 color = tint * COLOR * vec4(srgbToLinear(texel.rgb), texel.a);
	vec3 face_normal = normalize(cross(dFdy(VERTEX), dFdx(VERTEX)));
	NORMAL = flat_shaded ? face_normal : NORMAL;
#ifdef OVERLAY
	vec3 emission_texel = srgbToLinear(texture(emission_map, emission_on_uv2 ? UV2 : UV).rgb);
	vec3 emitted = (emission_multiplies ? emission * emission_texel : emission + emission_texel) * emission_strength;
	float level = max(dot(NORMAL, mat3(VIEW_MATRIX) * sun_direction), 0.0);
	vec3 sun_factor = band_count > 0 ? evaluateCelBands(level, cel_bands, band_count, cel_softness) : vec3(level);
	vec3 lit = srgbToLinear(linearToSrgb(color.rgb) * mix(ambient, sun_color, sun_factor));
	bool opaque = color.a >= cutoff;
	ALPHA = opaque || !blended ? 0.0 : color.a;
	ALBEDO = opaque ? emitted : (lit + emitted) * ALPHA;
#else
	float metal = max(dot(texture(metal_map, UV), metal_channel), min_metalness);
	CELSMITH_SURFACE(color.rgb, metal);
	ROUGHNESS = dot(texture(roughness_map, UV), roughness_channel);
#ifdef NORMALS
	NORMAL_MAP = texture(normal_map, UV).rgb;
	NORMAL_MAP_DEPTH = normal_strength;
#endif
#ifdef CUTOUT
	ALPHA = color.a;
	ALPHA_SCISSOR_THRESHOLD = cutoff;
#endif
#endif
}
