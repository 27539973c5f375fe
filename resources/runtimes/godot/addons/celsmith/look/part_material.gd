extends RefCounted
## The replacement for one source material in one style. It mirrors changes to the source.

const JsonFields = preload("../json_fields.gd")
const ShaderInputs = preload("shader_inputs.gd")

const _SHADER_BODY: ShaderInclude = preload("material.gdshaderinc")
## At or above this alpha, a blended material is drawn as opaque, with depth and lines.
const _OPAQUE_ALPHA_THRESHOLD = 0.98
const _BLENDED_MODES = [BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS]
## These three are indexed by the CullMode, TextureFilter and TextureChannel of [BaseMaterial3D].
const _CULLING: Array[String] = ["cull_back", "cull_front", "cull_disabled"]
const _FILTERS: Array[String] = [
	"filter_nearest", "filter_linear", "filter_nearest_mipmap", "filter_linear_mipmap",
	"filter_nearest_mipmap", "filter_linear_mipmap",
]
const _CHANNELS: Array[Vector4] = [
	Vector4(1, 0, 0, 0), Vector4(0, 1, 0, 0), Vector4(0, 0, 1, 0), Vector4(0, 0, 0, 1), Vector4(1, 1, 1, 0) / 3.0,
]

var material := ShaderMaterial.new()
var source: BaseMaterial3D
## The values of the part keys, with "kind" resolved to a category.
var style: Dictionary
## The instance id of the part's object, or 0 if the look does not distinguish objects.
var object_id := 0
## The offset by which pixel snapping moves the part's object.
var snap_offset := Vector3.ZERO
var index := 0
var flat_shaded := false

var _overlay := ShaderMaterial.new()
var _last_state := []


## Whether the replacement can reproduce [param candidate]. Other materials are not replaced.
static func can_replace(candidate: Material) -> bool:
	var base := candidate as BaseMaterial3D
	return (base != null and base.blend_mode == BaseMaterial3D.BLEND_MODE_MIX
			and base.billboard_mode == BaseMaterial3D.BILLBOARD_DISABLED
			and base.distance_fade_mode == BaseMaterial3D.DISTANCE_FADE_DISABLED
			and not (base.uv1_triplanar or base.grow or base.no_depth_test or base.fixed_size
					or base.use_point_size or base.proximity_fade_enabled or base.next_pass))


## Returns 0 for a background and 1 for a character.
func get_category() -> int:
	return int(JsonFields.get_string(style, "kind") == "character")


## Returns the three low bits of a surface's tag.
func get_flags(inputs: ShaderInputs) -> int:
	var emission := source.emission.srgb_to_linear() * source.emission_energy_multiplier
	var is_light_source := (source.emission_enabled and not source.emission_texture
			and maxf(emission.r, maxf(emission.g, emission.b)) > 0.5
			and inputs.uniforms["outline_only"][get_category()] == 0.0)
	var accepts_lines: bool = not is_light_source if style["lines"] == "auto" else style["lines"] == "on"
	return int(accepts_lines) << 2 | get_category() << 1 | int(_is_unlit())


## Whether the source has changed since the last call.
func poll_changes() -> bool:
	var state := [
		source.albedo_color, source.albedo_texture, source.transparency, source.cull_mode,
		source.alpha_scissor_threshold, source.shading_mode, source.uv1_offset, source.uv1_scale,
		source.emission_enabled, source.emission, source.emission_energy_multiplier,
		source.emission_texture, source.normal_enabled, source.normal_texture, source.normal_scale,
		source.roughness, source.metallic, source.texture_filter, source.vertex_color_use_as_albedo,
	]
	var changed := state != _last_state
	_last_state = state
	return changed


## [param shaders] is shared by all parts, so that each variant is compiled once.
func copy_source(shaders: Dictionary[String, Shader]) -> void:
	var blended := source.transparency in _BLENDED_MODES
	var has_cutout := source.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED
	var has_normal_map := source.normal_enabled and source.normal_texture and not flat_shaded
	var defines := ("#define CUTOUT\n" if has_cutout else "") + ("#define NORMALS\n" if has_normal_map else "")
	material.shader = _get_shader(shaders, defines)
	material.next_pass = null
	if blended or source.emission_enabled:
		_overlay.shader = _get_shader(shaders, "#define OVERLAY\n")
		_overlay.render_priority = source.render_priority if blended else Material.RENDER_PRIORITY_MIN
		material.next_pass = _overlay
	var tint := source.albedo_color.srgb_to_linear()
	var emission := source.emission.srgb_to_linear()
	var is_orm := source is ORMMaterial3D
	var roughness := _CHANNELS[1] if is_orm else _CHANNELS[source.roughness_texture_channel] * source.roughness
	_set_parameters({
		"celsmith_part": index,
		"color_map": source.albedo_texture,
		"normal_map": source.normal_texture,
		"tint": Vector4(tint.r, tint.g, tint.b, tint.a),
		"vertex_colors": int(source.vertex_color_use_as_albedo) << int(source.vertex_color_is_srgb),
		"uv_transform": Vector4(source.uv1_scale.x, source.uv1_scale.y, source.uv1_offset.x, source.uv1_offset.y),
		"flat_shaded": flat_shaded,
		"blended": blended,
		"cutoff": _OPAQUE_ALPHA_THRESHOLD if blended else source.alpha_scissor_threshold if has_cutout else 0.0,
		"emission": Vector3(emission.r, emission.g, emission.b),
		"emission_map": source.emission_texture,
		"emission_multiplies": source.emission_operator == BaseMaterial3D.EMISSION_OP_MULTIPLY,
		"emission_on_uv2": source.emission_on_uv2,
		"roughness_map": source.orm_texture if is_orm else source.roughness_texture,
		"roughness_channel": roughness * JsonFields.get_number(style, "roughness"),
		"metal_map": source.orm_texture if is_orm else source.metallic_texture,
		"metal_channel": _CHANNELS[2] if is_orm else _CHANNELS[source.metallic_texture_channel] * source.metallic,
		"min_metalness": style["metal"],
	})


func copy_look(inputs: ShaderInputs, sun_direction: Vector3) -> void:
	var uniforms := inputs.uniforms
	var category := get_category()
	var normal_strength := uniforms["normalMaps_enabled"][category] * uniforms["normalMaps_strength"][category]
	material.set_shader_parameter(&"normal_strength", source.normal_scale * normal_strength)
	if not material.next_pass:
		return
	var emission_factor := uniforms["emission_enabled"][0] * float(source.emission_enabled)
	var ambient := _get_category_color(uniforms["light_ambient"], category)
	if style["shade"] != "ambient":
		var shade := JsonFields.parse_color(style["shade"])
		ambient = Vector3(shade.r, shade.g, shade.b)
	_set_parameters({
		"emission_strength": emission_factor * uniforms["emission_strength"][0] * source.emission_energy_multiplier,
		"sun_direction": sun_direction,
		"sun_color": Vector3.ONE if _is_unlit() else _get_category_color(uniforms["light_sun"], category),
		"ambient": Vector3.ONE if _is_unlit() else ambient,
		"cel_bands": PackedFloat32Array(Array(uniforms["cel_bands"].slice(32 * category, 32 * category + 32))),
		"band_count": int(uniforms["bandCount"][0] * uniforms["cel_enabled"][category]),
		"cel_softness": uniforms["cel_softness"][category] * uniforms["cel_edge"][category],
	})


static func _get_category_color(colors: PackedFloat64Array, category: int) -> Vector3:
	return Vector3(colors[4 * category], colors[4 * category + 1], colors[4 * category + 2])


func _is_unlit() -> bool:
	return source.shading_mode == BaseMaterial3D.SHADING_MODE_UNSHADED


func _set_parameters(parameters: Dictionary[StringName, Variant]) -> void:
	for parameter: StringName in parameters:
		material.set_shader_parameter(parameter, parameters[parameter])
		_overlay.set_shader_parameter(parameter, parameters[parameter])


func _get_shader(shaders: Dictionary[String, Shader], defines: String) -> Shader:
	var code := "shader_type spatial;\nrender_mode %s;\n#define FILTER %s\n#define REPEAT %s\n" % [
		_CULLING[source.cull_mode],
		_FILTERS[source.texture_filter],
		"repeat_enable" if source.texture_repeat else "repeat_disable",
	]
	code += '%s#include "%s"\n' % [defines, _SHADER_BODY.resource_path]
	if code not in shaders:
		shaders[code] = Shader.new()
		shaders[code].code = code
	return shaders[code]
