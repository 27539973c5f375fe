class_name CelsmithLook
extends Node3D
## Renders its 3D world with a Celsmith look.
##
## Add one anywhere in a scene and set [member look_file]. The camera looks at this node, so move
## it, or make it a child of the player. Hide it to restore Godot's rendering.

## Emitted when the file has been loaded or reloaded.
signal look_loaded
## Emitted when the file is missing or invalid. The last valid look stays active.
signal look_failed(message: String)
## Emitted when a state started by [method trigger] has ended.
signal state_finished(state: String)

const JsonFields = preload("json_fields.gd")
const AssetReader = preload("asset_reader.gd")
const Keys = preload("look/keys.gd")
const LookFile = preload("look/look_file.gd")
const ResolvedLook = preload("look/resolved_look.gd")
const FrameUpdater = preload("look/frame_updater.gd")

const _POLL_INTERVAL_MSEC = 400

## The path of an exported look.
@export_file("*.look.json") var look_file := "":
	set(path):
		look_file = ResourceUID.ensure_path(path)
		reload()
## Reloads the file when it changes. Has no effect in a release build.
@export var watch_file := true
## Disables the effects and states that can cause players discomfort.
@export var reduce_effects := false:
	set(value):
		reduce_effects = value
		_resolved_look.reduce_effects = value
		_values = {}
## A camera to render from, instead of the look's built-in camera.
@export var camera: Camera3D
## How far in front of and behind this node an orthographic camera draws. A smaller value gives
## sharper shadows. 0 derives the distance from the image size.
@export_range(0.0, 100.0, 0.1, "or_greater", "suffix:m") var depth_reach := 0.0
## Makes the sky transparent, so that a [CanvasLayer] below -100 is visible.
@export var transparent_sky := false
## Draws the look's infinite ground plane.
@export var show_ground := false
## The world-space height of the ground plane.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var ground_height := 0.0

var _resolved_look := ResolvedLook.new()
var _updater := FrameUpdater.new(self, _resolved_look)
## The cached resolved values; empty when invalidated.
var _values := {}
var _reader := AssetReader.new("")
var _fingerprint := ""
var _next_poll_msec := 0
var _glide_tween: Tween


func _init() -> void:
	add_child(_updater, false, INTERNAL_MODE_BACK)


func _process(delta: float) -> void:
	_resolved_look.time += delta
	if _resolved_look.elapsed_times:
		_values = {}
		for state: String in _resolved_look.advance(delta):
			state_finished.emit(state)
	if watch_file and OS.is_debug_build() and Time.get_ticks_msec() >= _next_poll_msec:
		_next_poll_msec = Time.get_ticks_msec() + _POLL_INTERVAL_MSEC
		if _reader.compute_fingerprint() != _fingerprint:
			reload()


## Reloads [member look_file], and returns whether it is valid. Key overrides and running states are
## kept.
func reload() -> bool:
	var file := LookFile.new(look_file)
	_reader = file.reader
	_fingerprint = _reader.compute_fingerprint()
	if not _reader.check_success():
		look_failed.emit(_reader.error)
		return false
	_resolved_look.file = file
	_values = {}
	look_loaded.emit()
	return true


## Returns the names of the look's states.
func get_states() -> Array[String]:
	return _resolved_look.file.states.keys()


## Whether [param state] is controlled by [method set_weight] rather than [method trigger].
func is_driven(state: String) -> bool:
	return _has_state(state) and _resolved_look.file.states[state].driven


## Plays [param state] through its attack, hold and release phases. A driven state is an error.
func trigger(state: String) -> void:
	if not _has_state(state):
		return
	if is_driven(state):
		push_error('The state "%s" is driven, not timed. Set its weight with set_weight().' % state)
	else:
		set_weight(state, _resolved_look.file.states[state].get_weight_at(0.0))
		_resolved_look.elapsed_times[state] = 0.0


## Holds [param state] at [param weight], from 0 to 1.
func set_weight(state: String, weight: float) -> void:
	if _has_state(state):
		_resolved_look.elapsed_times.erase(state)
		if get_weight(state) != weight:
			_resolved_look.weights[state] = clampf(weight, 0.0, 1.0)
			_values = {}


## Returns the current weight of [param state], from 0 to 1.
func get_weight(state: String) -> float:
	return _resolved_look.weights.get(state, 0.0)


## Overrides the file's value of [param key], such as [code]"camera.yaw"[/code] or
## [code]"materials.Skin.shade"[/code]. States apply on top of the override. A [param value] of null
## removes the override.
func set_key(key: String, value: Variant) -> void:
	if value is Color:
		var color: Color = value
		value = "#" + color.to_html(false)
	var spec := Keys.get_spec(key)
	if spec.is_empty():
		push_error('Unknown look key "%s".' % key)
	elif value == null:
		_resolved_look.key_overrides.erase(key)
	elif Keys.validate_value(spec, value):
		push_error("%s must be %s, got %s." % [key, Keys.validate_value(spec, value), str(value).left(60)])
	else:
		_resolved_look.key_overrides[key] = value
	_values = {}


## Returns the current value of [param key], with overrides and states applied.
func get_key(key: String) -> Variant:
	return Keys.get_value(get_values(), key)


## Returns the current values of all keys, as a read-only dictionary.
func get_values() -> Dictionary:
	if _values.is_empty():
		_values = _resolved_look.resolve(_resolved_look.weights)
		_values.make_read_only()
	return _values


## If [param allowed] is false, disables an effect for both categories and in every state.
## [param key] is the effect's switch, such as [code]"highlights.enabled"[/code] or
## [code]"pixelate.mode"[/code].
func allow_effect(key: String, allowed: bool) -> void:
	if Keys.get_off_value(key) == null:
		push_error('Look key "%s" is not an effect switch.' % key)
	elif allowed:
		_resolved_look.disabled_effects.erase(key)
	else:
		_resolved_look.disabled_effects[key] = true
	_values = {}


## Animates the camera to [param view], one of the look's [code]camera.views[/code].
func glide_to(view: String) -> void:
	var angles := JsonFields.get_object(JsonFields.get_object(get_values(), "camera.views"), view)
	if angles.is_empty():
		push_error('The look has no view "%s".' % view)
		return
	var start_angles := Vector2(_get_number("camera.pitch"), _get_number("camera.yaw"))
	var end_angles := Vector2(JsonFields.get_number(angles, "pitch"), JsonFields.get_number(angles, "yaw"))
	var delta_angles := end_angles - start_angles
	delta_angles.y = wrapf(delta_angles.y, -180.0, 180.0)
	if _glide_tween:
		_glide_tween.kill()
	_glide_tween = create_tween()
	_glide_tween.tween_method(_interpolate_view.bind(start_angles, delta_angles), 0.0, 1.0, _get_number("camera.glide"))


## Returns the speed factor for movement toward and away from the camera: 2 at a pitch of 30°.
func get_depth_speed() -> float:
	var pitch := absf(_updater.make_camera().pitch)
	var mode := JsonFields.get_string(get_values(), "movement.depthSpeed")
	return 1.0 if mode == "none" else minf((cos(pitch) if mode == "cot" else 1.0) / sin(pitch), 4.0)


## Converts the screen-space [param direction] to a world-space vector on the ground plane, scaled
## in depth by [method get_depth_speed].
func to_ground(direction: Vector2) -> Vector3:
	var look_camera := _updater.make_camera()
	return look_camera.axes.x * direction.x - look_camera.get_ground_forward() * direction.y * get_depth_speed()


## The size of a rendered pixel in world units.
func get_units_per_pixel() -> float:
	return 1.0 / _updater.make_camera().pixels_per_unit


func _get_number(key: String) -> float:
	return JsonFields.get_number(get_values(), key)


func _interpolate_view(progress: float, start_angles: Vector2, delta_angles: Vector2) -> void:
	var angles := start_angles + delta_angles * smoothstep(0.0, 1.0, progress)
	set_key("camera.pitch", clampf(angles.x, -90.0, 90.0))
	set_key("camera.yaw", wrapf(angles.y, -180.0, 180.0))


func _has_state(state: String) -> bool:
	if state not in _resolved_look.file.states:
		push_error('The look has no state "%s". Available states: %s.' % [state, ", ".join(get_states())])
	return state in _resolved_look.file.states
