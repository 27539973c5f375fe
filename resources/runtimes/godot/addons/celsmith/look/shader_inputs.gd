extends RefCounted
## Converts a look's values to the passes' uniforms and switches, keyed by their names in the
## shaders.

const JsonFields = preload("../json_fields.gd")
const Keys = preload("keys.gd")

const _LINE_SWITCHES: Array[String] = [
	"outline_depth_enabled", "outline_object_enabled", "outline_crease_enabled", "outline_color_enabled",
	"highlights_enabled",
]

var uniforms: Dictionary[String, PackedFloat64Array] = {}

var _values: Dictionary
var _darkest := Color.WHITE
var _lightest := Color.BLACK


func _init(values: Dictionary) -> void:
	_values = values
	for hex: String in get_matched_colors(values):
		var color := Color.html(hex)
		# OKHSL lightness is monotonic in Oklab lightness.
		_darkest = color if color.ok_hsl_l < _darkest.ok_hsl_l else _darkest
		_lightest = color if color.ok_hsl_l > _lightest.ok_hsl_l else _lightest
	var specs := Keys.get_manifest_section("keys")
	var has_category_overrides := false
	for key: String in specs:
		var spec: Dictionary = specs[key]
		var shared := _encode_value(spec, values[key])
		var components := shared
		if spec.has("perKind"):
			components = PackedFloat64Array()
			for category: String in Keys.CATEGORIES:
				var category_value: Variant = values.get(category + "." + key)
				has_category_overrides = has_category_overrides or category_value != null
				components.append_array(shared if category_value == null else _encode_value(spec, category_value))
		uniforms[key.replace(".", "_")] = components
	set_scalar("twoKinds", has_category_overrides)
	_compute_derived_inputs()


## Returns the colours that the image is quantized to.
static func get_matched_colors(values: Dictionary) -> Array:
	var matched := JsonFields.get_array(values, "palette.matched")
	return matched if matched and values["palette.mode"] != "off" else JsonFields.get_array(values, "palette.colors")


static func get_maximum(components: PackedFloat64Array) -> float:
	return Array(components).max() if components else 0.0


func set_scalar(input_name: String, value: float) -> void:
	uniforms[input_name] = PackedFloat64Array([value])


## Whether any component of [param input_name] is above 0.
func is_enabled(input_name: String) -> bool:
	return get_maximum(uniforms[input_name]) > 0.0


## Returns a copy of [member uniforms] with [param scene_uniforms] and "lampCount" added.
func merge_scene(scene_uniforms: Dictionary[String, PackedFloat64Array]) -> Dictionary[String, PackedFloat64Array]:
	var merged: Dictionary[String, PackedFloat64Array] = uniforms.duplicate()
	merged.merge(scene_uniforms)
	var light_count := scene_uniforms["lamps"].size() / 8.0 if is_enabled("lights_enabled") else 0.0
	merged["lampCount"] = PackedFloat64Array([light_count])
	return merged


func _encode_value(spec: Dictionary, value: Variant) -> PackedFloat64Array:
	var components := PackedFloat64Array()
	match JsonFields.get_string(spec, "type"):
		"bool", "int", "number":
			var number: float = value
			components.append(number)
		"choice":
			components.append(JsonFields.get_array(spec, "options").find(value))
		"color":
			components = _encode_color(JsonFields.parse_color(value), 1.0)
		"ink":
			var rule := JsonFields.get_array(spec, "options").find(value)
			var rule_color := _lightest if value == "lightest" else _darkest
			components = _encode_color(JsonFields.parse_color(value) if rule < 0 else rule_color, rule)
		"bands":
			var bands: Array = value
			bands = bands.duplicate()
			bands.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["from"] < b["from"])
			for i: int in 8:
				var band: Dictionary = bands[i] if i < bands.size() else {"from": 1e6}
				var color := JsonFields.parse_color(band.get("color"))
				components.append_array(_encode_color(color, JsonFields.get_number(band, "from")))
		"areas":
			for area: Array in value:
				components.append_array(area)
	return components


static func _encode_color(color: Color, w: float) -> PackedFloat64Array:
	return [color.r8 / 255.0, color.g8 / 255.0, color.b8 / 255.0, w]


func _compute_derived_inputs() -> void:
	var band_count := 0
	var shades_ink := Keys.get_category_values(_values, "outline.ink").has("darken")
	for category: String in Keys.CATEGORIES:
		if Keys.get_value(_values, category + ".cel.enabled"):
			var bands: Array = Keys.get_value(_values, category + ".cel.bands")
			band_count = maxi(band_count, bands.size())
		if Keys.get_value(_values, category + ".outline.crease.enabled"):
			shades_ink = shades_ink or Keys.get_value(_values, category + ".outline.crease.convex") == "lighten"
	var has_palette := is_enabled("palette_mode")
	set_scalar("bandCount", band_count)
	set_scalar("shadesInk", shades_ink)
	set_scalar("hasReflections", is_enabled("reflections_enabled"))
	set_scalar("hasLineMap", _LINE_SWITCHES.any(is_enabled))
	set_scalar("widensLines", get_maximum(uniforms["outline_width"]) > 1.0)
	set_scalar("shadesLast", not is_enabled("hasReflections") and not is_enabled("outline_color_enabled"))
	set_scalar("strokesBothKinds", not uniforms["outline_geometry_enabled"].has(0.0))
	set_scalar("antialiased", is_enabled("pixel_antialias") and uniforms["pixel_scale"][0] == 1.0 and not has_palette)
	set_scalar("swapsPalette", has_palette and not JsonFields.get_array(_values, "palette.matched").is_empty())
	set_scalar("sparedCount", JsonFields.get_array(_values, "pixelate.spare").size())
	set_scalar("listsPalette", true)
