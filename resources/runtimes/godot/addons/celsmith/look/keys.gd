extends RefCounted
## The look keys' specifications from passes.json, and validation of values against them.

const JsonFields = preload("../json_fields.gd")

const MANIFEST: JSON = preload("../passes.json")
const CATEGORIES: Array[String] = ["background", "character"]


static func get_manifest_section(section: String) -> Dictionary:
	var manifest: Dictionary = MANIFEST.data
	return manifest[section]


static func get_defaults(section := "keys") -> Dictionary:
	var values := {}
	var specs := get_manifest_section(section)
	for key: String in specs:
		values[key] = specs[key]["default"]
	return values


## Whether [param key] overrides an object or a material.
static func is_part_key(key: String) -> bool:
	return key.begins_with("objects.") or key.begins_with("materials.")


## Returns [param key] without its category, object or material prefix.
static func strip_prefix(key: String) -> String:
	if is_part_key(key):
		return key.get_slice(".", key.count("."))
	return key.substr(key.find(".") + 1) if key.get_slice(".", 0) in CATEGORIES else key


## Returns the specification of [param key], or an empty dictionary for an unknown key.
static func get_spec(key: String) -> Dictionary:
	if is_part_key(key):
		return JsonFields.get_object(get_manifest_section("partKeys"), strip_prefix(key)) if key.count(".") > 1 else {}
	var spec := JsonFields.get_object(get_manifest_section("keys"), strip_prefix(key))
	return spec if strip_prefix(key) == key or spec.has("perKind") else {}


## Returns the value of [param key]. A missing override gives the value that it would replace.
static func get_value(values: Dictionary, key: String) -> Variant:
	return values.get(key, values.get(strip_prefix(key), get_spec(key).get("default")))


## Returns the value of [param key] for each of [constant CATEGORIES].
static func get_category_values(values: Dictionary, key: String) -> Array:
	return [get_value(values, "background." + key), get_value(values, "character." + key)]


## Returns the value that disables an effect, or null if [param key] is not an effect switch.
static func get_off_value(key: String) -> Variant:
	var spec := get_spec(key)
	if JsonFields.get_string(spec, "type") == "bool":
		return false
	for option: String in JsonFields.get_array(spec, "options"):
		if option in ["off", "none"]:
			return option
	return null


## Returns a description of the expected value, or an empty string if [param value] is valid.
static func validate_value(spec: Dictionary, value: Variant) -> String:
	var options := PackedStringArray(JsonFields.get_array(spec, "options"))
	var limits := JsonFields.get_numbers(spec, "range", 2)
	var is_option := value is String and str(value) in options
	match JsonFields.get_string(spec, "type"):
		"bool":
			return "" if value is bool else "true or false"
		"int":
			return "" if _is_in_range(value, limits[0], limits[1], true) else "an integer from %d to %d" % Array(limits)
		"number":
			return "" if _is_in_range(value, limits[0], limits[1]) else "a number from %s to %s" % Array(limits)
		"color":
			return "" if _is_color(value) else 'a colour, as "#rrggbb"'
		"choice":
			return "" if is_option else "one of " + ", ".join(options)
		"ink":
			return "" if is_option or _is_color(value) else "a colour or " + ", ".join(options)
		"colors":
			var min_count := mini(JsonFields.get_array(spec, "default").size(), 1)
			return "" if _is_list(value, min_count, 256, _is_color) else "%d to 256 colours" % min_count
		"bands":
			return "" if _is_list(value, 1, 8, _is_band) else '1 to 8 of {"from", "color"}'
		"areas":
			return "" if _is_list(value, 0, 8, _is_area) else "up to 8 of [x, y, width, height]"
		"ramps":
			return "" if _is_dictionary(value, _is_ramp) else "an object of palette index arrays"
		"views":
			return "" if _is_dictionary(value, _is_view) else 'an object of {"pitch", "yaw"}'
	return "" if value is String else "a string"


static func _is_in_range(value: Variant, minimum: float, maximum: float, integer_only := false) -> bool:
	var number: float = value if JsonFields.is_number(value) else NAN
	return number >= minimum and number <= maximum and (not integer_only or number == floorf(number))


static func _is_color(value: Variant) -> bool:
	return value is String and Color.html_is_valid(str(value))


static func _is_list(value: Variant, min_count: int, max_count: int, is_item: Callable) -> bool:
	var items: Array = value if value is Array else []
	return value is Array and items.size() >= min_count and items.size() <= max_count and items.all(is_item)


static func _is_dictionary(value: Variant, is_item: Callable) -> bool:
	var dictionary: Dictionary = value if value is Dictionary else {}
	return value is Dictionary and _is_list(dictionary.values(), 0, 256, is_item)


static func _is_band(value: Variant) -> bool:
	var band: Dictionary = value if value is Dictionary else {}
	return _is_in_range(band.get("from"), 0.0, 1.0) and _is_color(band.get("color"))


static func _is_area(value: Variant) -> bool:
	return _is_list(value, 4, 4, _is_in_range.bind(0.0, 1.0))


static func _is_ramp(value: Variant) -> bool:
	return _is_list(value, 1, 256, _is_in_range.bind(0.0, 255.0, true))


static func _is_view(value: Variant) -> bool:
	var view: Dictionary = value if value is Dictionary else {}
	return _is_in_range(view.get("pitch"), -90.0, 90.0) and _is_in_range(view.get("yaw"), -360.0, 360.0)
