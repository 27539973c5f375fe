extends "check.gd"
## Checks a look's file, states and keys. Needs no rendering, so it also runs headless.

const Look = preload("res://addons/celsmith/look.gd")

const JSON_PREFIX = '{"format": "celsmith.look", "version": 1, '

var _look := Look.new()
var _path := output_directory.path_join("hand made.look.json")
var _events := []


func run() -> void:
	root.add_child(_look)
	_look.set_process(false)
	_look.look_failed.connect(_events.append)
	_look.state_finished.connect(_events.append)
	_check_file_loading()
	_check_states()
	_check_key_overrides()
	await _check_reloading()
	await _check_camera()


func _check_file_loading() -> void:
	write_file(_path,
			"\ufeff// By hand.\n" + JSON_PREFIX + '"pixel": {"scale": 4}, "sparkle": {"a": "//"} /* Done. */}')
	_look.look_file = _path
	expect("a key is read", _look.get_key("pixel.scale"), 4.0)
	expect("a missing key has its default", _look.get_key("camera.pitch"), 30.0)
	expect("default states exist", str(_look.get_states()), str(["impact", "low-health", "transition"]))
	var invalid_cases: Dictionary[String, String] = {
		'"pixel": {"scale": 0}}': "pixel.scale must be an integer from 1 to 64",
		'"pixel": 3}': "pixel must be an object",
		'"palette": {"colors": []}}': "palette.colors must be 1 to 256 colours",
		'"states": {"a": {"set": {"cel.edge": 1}}}}': "states.a.set.cel.edge must be one of hard, smooth",
		'\n\n"pixel": }': "line 3",
		'"version": 2}': "newer",
	}
	for suffix: String in invalid_cases:
		_events.clear()
		write_file(_path, JSON_PREFIX + suffix)
		var loaded := _look.reload()
		expect(invalid_cases[suffix], [loaded, _events.size(), invalid_cases[suffix] in str(_events)], [false, 1, true])
	expect("last valid look is kept", _look.get_key("pixel.scale"), 4.0)
	_events.clear()


func _check_states() -> void:
	_look.trigger("transition")
	_look._process(0.3)
	expect("state weight rises during attack", _look.get_key("pixelate.strength"), 0.5)
	_look._process(0.4)
	expect("a state holds", [_look.get_weight("transition"), _events], [1.0, []])
	_look._process(0.8)
	expect("a state ends", [_look.get_key("pixelate.mode"), _events], ["off", ["transition"]])
	_look.trigger("impact")
	expect("a state with no attack shows at once", _look.get_key("palette.mode"), "gray")
	_look.set_weight("low-health", 0.25)
	_look.trigger("low-health") # An error, which does not change the weight.
	expect("a driven state has its weight", _look.get_key("pixelate.strength"), 0.25)
	_look.allow_effect("pixelate.mode", false)
	expect("an effect stays off in a state", _look.get_key("pixelate.mode"), "off")
	_look.allow_effect("pixelate.mode", true)
	_look.set_key("character.highlights.enabled", true)
	_look.reduce_effects = true
	var keys := ["pixelate.mode", "palette.mode", "character.highlights.enabled"]
	expect("reduce_effects disables mayBother effects", keys.map(_look.get_key), ["off", "off", false])
	_look.reduce_effects = false
	expect("clearing reduce_effects restores them", keys.map(_look.get_key), ["blend", "gray", true])


func _check_key_overrides() -> void:
	_look.set_key("backdrop.sky", Color.RED)
	_look.set_key("camera.pitch", 200)
	expect("set_key accepts only valid values", ["backdrop.sky", "camera.pitch"].map(_look.get_key), ["#ff0000", 30.0])
	expect("depth speed is 1 / sin(pitch)", snappedf(_look.get_depth_speed(), 0.001), 2.0)
	_look.set_key("camera.yaw", 90)
	expect("to_ground follows the yaw", _look.to_ground(Vector2(1, -1)).distance_to(Vector3(-2, 0, -1)) < 1e-4, true)
	_look.set_key("movement.depthSpeed", "cot")
	expect("depth speed is cot(pitch)", roundi(_look.get_depth_speed() * 1000.0), 1732)
	_look.set_key("camera.views", {"top": {"pitch": 90, "yaw": 0}})
	_look.glide_to("top")
	get_processed_tweens()[0].custom_step(0.3)
	expect("glide_to interpolates the angles", ["camera.pitch", "camera.yaw"].map(_look.get_key), [60.0, 45.0])
	get_processed_tweens()[0].kill()
	_look.set_key("camera.pitch", null)
	expect("null removes an override", _look.get_key("camera.pitch"), 30.0)


func _check_reloading() -> void:
	write_file(_path, JSON_PREFIX + '"pixel": {"scale": 2}, "camera": {"pixelsPerUnit": 8}, "states": {}}')
	_look.set_process(true)
	await _look.look_loaded
	expect("a changed file is read", [_look.get_key("pixel.scale"), _look.get_units_per_pixel()], [2.0, 0.125])
	expect("overrides persist after a reload", _look.get_key("backdrop.sky"), "#ff0000")


func _check_camera() -> void:
	_look.position = Vector3(5.0, 0.0, 3.0)
	await process_frame
	await process_frame
	var projected := root.get_camera_3d().unproject_position(_look.position)
	expect("the game's camera looks at the node", projected.distance_to(root.size / 2.0) < 1.5, true)
