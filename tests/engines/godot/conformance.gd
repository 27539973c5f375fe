extends "check.gd"
## Reports the runtime's output for each input in vectors.json. tests/support/Conformance.h generates
## the inputs and verifies the outputs. The function of the suite "someName" is _run_some_name().

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const AssetReader = preload("res://addons/celsmith/asset_reader.gd")
const Actor = preload("res://addons/celsmith/actor.gd")
const Look = preload("res://addons/celsmith/look.gd")
const LookCamera = preload("res://addons/celsmith/look/look_camera.gd")
const PartMaterial = preload("res://addons/celsmith/look/part_material.gd")
const PartTable = preload("res://addons/celsmith/look/part_table.gd")
const ShaderInputs = preload("res://addons/celsmith/look/shader_inputs.gd")
const Room = preload("res://addons/celsmith/room.gd")
const Sprite = preload("res://addons/celsmith/sprite.gd")

var _look := Look.new()
var _room := Room.new()
var _sprite := Sprite.new()


func run() -> void:
	seed(1)
	var suites := AssetReader.new(output_directory.path_join("vectors.json")).read_json()
	for suite: String in suites:
		report(suite, JsonFields.get_array(suites, suite).map(Callable(self, "_run_" + suite.to_snake_case())))
	for node: Node in [_look, _room, _sprite]:
		node.free()


func _run_shader_inputs(input: Dictionary) -> Dictionary:
	var inputs := ShaderInputs.new(_load_look(input))
	var output := {}
	for input_name: String in input["switches"]:
		output[input_name] = ShaderInputs.get_maximum(inputs.uniforms[input_name])
	for input_name: String in input["uniforms"]:
		output[input_name] = Array(inputs.uniforms[input_name])
	return output


func _run_states(input: Dictionary) -> Dictionary:
	_load_look(input)
	_look.trigger("state")
	_look._process(JsonFields.get_number(input, "seconds"))
	var output := {"weight": _look.get_weight("state")}
	for key: String in input["keys"]:
		output[key] = _look.get_key(key)
	return output


func _run_camera(input: Dictionary) -> Dictionary:
	var values := _load_look(input)
	var camera := _make_camera(values, JsonFields.get_vector2i(input, "outputSize"), JsonFields.get_vector3(input, "target"))
	var pixel := camera.get_center() + camera.project(JsonFields.get_vector3(input, "point"))
	return {
		"size": [camera.size.x, camera.size.y],
		"axes": [camera.axes.x, camera.axes.y, camera.axes.z].map(_to_array),
		"anchor": _to_array(camera.anchor),
		"pixel": [pixel.x, pixel.y],
		"snapOffset": _to_array(camera.compute_snap_offset(JsonFields.get_vector3(input, "displacement"))),
		"sun": Array(camera.compute_uniforms(LookCamera.get_sun_direction(values))["sunDirection"]),
		"depthSpeed": _look.get_depth_speed(),
	}


func _run_part_table(input: Dictionary) -> Array:
	var values := _load_look(input)
	var camera := _make_camera(values, Vector2i(64, 64), JsonFields.get_vector3(input, "anchor"))
	var inputs := ShaderInputs.new(values)
	inputs.uniforms["groupsByMaterial"] = PackedFloat64Array([0.0, 0.0])
	var table := PartTable.new()
	table.set_look(values, inputs)
	var material := StandardMaterial3D.new()
	material.resource_name = "Paint"
	var parts: Array[PartMaterial] = []
	for entry: Dictionary in JsonFields.get_objects(input, "objects"):
		var object := Node3D.new()
		object.position = JsonFields.get_vector3(entry, "position")
		root.add_child(object)
		var names := PackedStringArray([entry["name"]])
		parts.append(table.acquire_part(material, names, object, JsonFields.get_bool(entry, "isCharacter"), false))
		parts[-1].snap_offset = camera.compute_snap_offset(JsonFields.get_vector3(entry, "displacement"))
	var image := table.get_image(camera)
	var output := []
	for part: PartMaterial in parts:
		var style := image.get_pixel(2 * part.index, 0)
		var origin := image.get_pixel(2 * part.index + 1, 0)
		output.append({
			# Group 1 is reserved for the game's custom shaders.
			"style": [style.r, style.g, style.b, style.a - 1.0],
			"origin": [origin.r, origin.g],
			"isCharacter": int(origin.b) & 2 != 0,
			"hasLines": int(origin.b) & 4 != 0,
		})
	return output


func _run_floor(input: Dictionary) -> Array:
	_room.room_file = _get_path(input, "room")
	var output := []
	for coordinates: Variant in input["points"]:
		var point := _to_vector2(coordinates)
		output.append({
			"depth": _room.get_floor_depth_at(point), "scale": _room.get_scale_at(point), "area": _room.get_area_at(point)
		})
	return output


func _run_actor_defaults(input: Dictionary) -> Dictionary:
	var actor := _load_actor(input)
	var first_pose := _describe_pose(actor)
	_advance_actor(actor, 0.15)
	return {"name": actor.title, "speed": actor.speed, "poses": [first_pose, _describe_pose(actor)]}


func _run_frame_timing(input: Dictionary) -> Array:
	var actor := _load_actor(input)
	var output := []
	var previous_time := 0.0
	for time: float in input["times"]:
		_advance_actor(actor, time - previous_time)
		previous_time = time
		output.append(_describe_pose(actor)["frame"])
	return output


func _run_walk(input: Dictionary) -> Dictionary:
	var actor := _load_actor(input)
	actor.walk(_to_vector2(input["direction"]), JsonFields.get_number(input, "seconds"))
	var walking := _describe_pose(actor)
	actor.walk(Vector2.ZERO, JsonFields.get_number(input, "seconds"))
	return {"position": [actor.position.x, actor.position.y], "walking": walking, "standing": _describe_pose(actor)}


func _run_mud(input: Dictionary) -> Dictionary:
	_load_sprite(input)
	_sprite.splash(JsonFields.get_number(input, "splash"))
	var splashed := Array(_sprite.get_skin_image().get_data())
	_sprite.wash(JsonFields.get_number(input, "wash"))
	return {"splashed": splashed, "washed": Array(_sprite.get_skin_image().get_data())}


func _run_mud_statistics(input: Dictionary) -> Dictionary:
	_load_sprite(input)
	var trial_count := JsonFields.get_number(input, "trialCount")
	var fractions: Dictionary[String, float] = {}
	for _trial: int in int(trial_count):
		_sprite.wash()
		for _splash: int in int(JsonFields.get_number(input, "splashCount")):
			_sprite.splash()
		var bytes := _sprite.get_skin_image().get_data()
		for offset: int in range(0, bytes.size(), 4):
			var color := "#" + bytes.slice(offset, offset + 3).hex_encode()
			fractions[color] = fractions.get(color, 0.0) + 4.0 / bytes.size() / trial_count
	return fractions


func _get_path(input: Dictionary, key: String) -> String:
	return output_directory.path_join(JsonFields.get_string(input, key))


func _load_look(input: Dictionary) -> Dictionary:
	_look.watch_file = false
	_look.look_file = _get_path(input, "look")
	return _look.get_values()


func _load_actor(input: Dictionary) -> Actor:
	_room.room_file = _get_path(input, "room")
	return _room.get_actors()[0]


func _load_sprite(input: Dictionary) -> void:
	_sprite.sheet_file = _get_path(input, "sheet")
	_sprite.skin_file = _get_path(input, "skin")
	_sprite.mud_color = JsonFields.parse_color(input["color"])
	_sprite.mud_amount = JsonFields.get_number(input, "amount")
	_sprite.mud_height = int(JsonFields.get_number(input, "height"))
	_sprite.wash()


static func _make_camera(values: Dictionary, size: Vector2i, target: Vector3) -> LookCamera:
	var camera := LookCamera.new(values, size)
	camera.look_at_point(target, JsonFields.get_number(values, "camera.fieldOfView"), 0.0, 0.0)
	return camera


## An actor shows a frame one update after its time has advanced.
static func _advance_actor(actor: Actor, seconds: float) -> void:
	actor._process(seconds)
	actor._process(0.0)


static func _describe_pose(actor: Actor) -> Dictionary:
	return {"frame": actor.parts[0].pivot.x, "mirrored": actor.is_flipped()}


static func _to_array(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]


static func _to_vector2(coordinates: Variant) -> Vector2:
	var components := JsonFields.get_numbers({"point": coordinates}, "point", 2)
	return Vector2(components[0], components[1])
