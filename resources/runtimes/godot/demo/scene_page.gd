extends "page.gd"
## Shows the exported scene with each of its looks.

const Look = preload("res://addons/celsmith/look.gd")
const Models = preload("models.gd")

## In rendered pixels per second.
const _PAN_SPEED = 90.0
const _DEGREES_PER_PIXEL = 0.25

var look := Look.new()

var _anchor := Vector3.ZERO
var _scene_diagonal := 0.0
var _state_controls := HBoxContainer.new()


func open(index: Dictionary) -> void:
	var scene := JsonFields.get_object(index, "scene")
	var bounds := JsonFields.get_object(scene, "bounds")
	_scene_diagonal = JsonFields.get_vector3(bounds, "min").distance_to(JsonFields.get_vector3(bounds, "max"))
	look.show_ground = scene.get("ground") != null
	look.ground_height = JsonFields.get_number(scene, "ground")
	look.look_loaded.connect(_create_state_controls)
	add_child(Models.build(scene, ART_DIRECTORY))
	add_child(look)
	Widgets.add_option_button(controls, JsonFields.get_objects(index, "looks"), _choose_look)
	_state_controls.add_theme_constant_override(&"separation", 8)
	controls.add_child(_state_controls)
	Widgets.add_toggle(controls, "Reduce effects", func(pressed: bool) -> void: look.reduce_effects = pressed)
	Widgets.add_button(controls, "Reset view", _reset_view)
	Widgets.add_hint(controls, "Drag, scroll or use the arrows. H hides this bar")


func _process(delta: float) -> void:
	if get_input_direction():
		look.position += look.to_ground(get_input_direction()) * look.get_units_per_pixel() * _PAN_SPEED * delta
		look.position = _anchor + (look.position - _anchor).limit_length(_scene_diagonal)
		look.depth_reach = 1.6 * _scene_diagonal


func _gui_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	var click := event as InputEventMouseButton
	if motion and motion.button_mask & MOUSE_BUTTON_MASK_LEFT:
		var yaw: float = look.get_key("camera.yaw") - motion.relative.x * _DEGREES_PER_PIXEL
		var pitch: float = look.get_key("camera.pitch") + motion.relative.y * _DEGREES_PER_PIXEL
		look.set_key("camera.yaw", wrapf(yaw, -180.0, 180.0))
		look.set_key("camera.pitch", clampf(pitch, 0.0, 90.0))
	elif click and click.pressed and click.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		var factor := 1.1 if click.button_index == MOUSE_BUTTON_WHEEL_UP else 1.0 / 1.1
		look.set_key("camera.pixelsPerUnit", clampf(factor / look.get_units_per_pixel(), 1e-3, 1e6))


func _choose_look(entry: Dictionary) -> void:
	_anchor = JsonFields.get_vector3(entry, "anchor")
	look.look_file = ART_DIRECTORY + JsonFields.get_string(entry, "file")
	_reset_view()


func _reset_view() -> void:
	look.position = _anchor
	look.depth_reach = 0.6 * _scene_diagonal
	for key: String in ["camera.yaw", "camera.pitch", "camera.pixelsPerUnit"]:
		look.set_key(key, null)


func _create_state_controls() -> void:
	Widgets.remove_children(_state_controls)
	for state: String in look.get_states():
		look.set_weight(state, 0.0)
		if look.is_driven(state):
			Widgets.add_slider(_state_controls, state, func(weight: float) -> void: look.set_weight(state, weight))
		else:
			Widgets.add_button(_state_controls, state, look.trigger.bind(state))
