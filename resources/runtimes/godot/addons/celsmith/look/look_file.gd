extends RefCounted
## A validated .look.json, with its values keyed by dotted name.

const JsonFields = preload("../json_fields.gd")
const AssetReader = preload("../asset_reader.gd")
const Keys = preload("keys.gd")
const State = preload("state.gd")

var values := Keys.get_defaults()
var states: Dictionary[String, State] = {}
## The six cube map faces, stacked vertically, or null.
var environment: Image
var reader: AssetReader

var _masks: Dictionary[String, Image] = {}


## An empty [param path] gives the default look. [member reader] holds any error.
func _init(path := "") -> void:
	reader = AssetReader.new(path)
	var json := reader.read_json("celsmith.look") if path else {}
	var entries := JsonFields.get_object(json, "states") if "states" in json else Keys.get_manifest_section("states")
	for state_name: String in entries:
		states[state_name] = _read_state(JsonFields.get_object(entries, state_name), state_name)
	json.erase("states")
	_flatten_keys(json, "", values, "")
	var environment_link := JsonFields.get_string(JsonFields.get_object(json, "derived"), "environment")
	if environment_link:
		environment = reader.read_image(reader.resolve_link(environment_link))
	if environment and environment.get_height() != 6 * environment.get_width():
		reader.set_error("derived.environment must be six stacked squares, got %s" % environment.get_size())


## Returns the image that [param link], a value of pixelate.image, refers to, or null.
func get_mask(link: String) -> Image:
	if link and not _masks.has(link):
		_masks[link] = reader.read_image(reader.resolve_link(link))
	return _masks.get(link)


func _read_state(json: Dictionary, state_name: String) -> State:
	var state := State.new()
	var location := "states.%s." % state_name
	_flatten_keys(JsonFields.get_object(json, "set"), "", state.targets, location + "set.")
	_flatten_keys(JsonFields.get_object(json, "from"), "", state.starts, location + "from.")
	for phase: String in ["attack", "hold", "release"]:
		if json.has(phase) and JsonFields.get_number(json, phase, -1.0) < 0.0:
			reader.set_error("%s must be 0 or more seconds, got %s" % [location + phase, json[phase]])
		state.set(phase, JsonFields.get_number(json, phase))
	state.driven = JsonFields.get_bool(json, "driven")
	state.may_bother = JsonFields.get_bool(json, "mayBother")
	return state


func _flatten_keys(json: Dictionary, prefix: String, output: Dictionary, location: String) -> void:
	for member: String in json:
		var key := prefix + member
		var value: Variant = json[member]
		var spec := Keys.get_spec(key)
		# An object's name may end like a key, such as "Chest.metal".
		if value is Dictionary and (spec.is_empty() or Keys.is_part_key(key)):
			_flatten_keys(JsonFields.get_object(json, member), key + ".", output, location)
		elif spec:
			var expected := Keys.validate_value(spec, value)
			if expected:
				reader.set_error("%s must be %s, got %s" % [location + key, expected, str(value).left(60)])
			elif key == "pixelate.image":
				get_mask(str(value))
			output[key] = value
		elif values.keys().any(func(known_key: String) -> bool: return known_key.begins_with(key + ".")):
			reader.set_error("%s must be an object" % (location + key))
