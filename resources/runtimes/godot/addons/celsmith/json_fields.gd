@tool
extends RefCounted
## Typed access to members of parsed JSON. A missing member, or one of another type, gives the
## fallback or an empty value.


static func is_number(value: Variant) -> bool:
	return value is float or value is int


static func get_number(json: Dictionary, key: String, fallback := 0.0) -> float:
	return json[key] if is_number(json.get(key)) else fallback


static func get_bool(json: Dictionary, key: String, fallback := false) -> bool:
	return json[key] if json.get(key) is bool else fallback


static func get_string(json: Dictionary, key: String, fallback := "") -> String:
	return json[key] if json.get(key) is String else fallback


static func get_array(json: Dictionary, key: String) -> Array:
	return json[key] if json.get(key) is Array else []


static func get_object(json: Dictionary, key: String) -> Dictionary:
	return json[key] if json.get(key) is Dictionary else {}


## Returns the elements of the array [param key] that are objects.
static func get_objects(json: Dictionary, key: String) -> Array[Dictionary]:
	var objects: Array[Dictionary] = []
	objects.assign(get_array(json, key).filter(func(item: Variant) -> bool: return item is Dictionary))
	return objects


## Returns an empty array unless the member [param key] is an array of [param count] numbers.
static func get_numbers(json: Dictionary, key: String, count: int) -> PackedFloat64Array:
	var items := get_array(json, key)
	return PackedFloat64Array(items if items.size() == count and items.all(is_number) else [])


static func get_vector2i(json: Dictionary, key: String) -> Vector2i:
	var components := get_numbers(json, key, 2)
	return Vector2i(roundi(components[0]), roundi(components[1])) if components else Vector2i.ZERO


static func get_vector3(json: Dictionary, key: String) -> Vector3:
	var components := get_numbers(json, key, 3)
	return Vector3(components[0], components[1], components[2]) if components else Vector3.ZERO


## Parses a "#rrggbb" string. Returns black for an invalid [param value].
static func parse_color(value: Variant) -> Color:
	return Color.from_string(str(value), Color.BLACK)
