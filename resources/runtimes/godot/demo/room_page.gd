extends "page.gd"
## Shows a room, in which the user controls one actor.

const Actor = preload("res://addons/celsmith/actor.gd")
const Room = preload("res://addons/celsmith/room.gd")

var room := Room.new()

var _player: Actor
var _mouse_held := false
var _actor_selector := HBoxContainer.new()


func open(index: Dictionary) -> void:
	add_child(room)
	resized.connect(_fit_room)
	Widgets.add_option_button(controls, JsonFields.get_objects(index, "rooms"), _choose_room)
	controls.add_child(_actor_selector)
	Widgets.add_hint(controls, "Walk with the arrow keys, or hold the mouse button")


func _process(delta: float) -> void:
	if not _player:
		return
	var direction := get_input_direction()
	var to_pointer := room.get_local_mouse_position() - _player.position
	if _mouse_held and to_pointer.length() > 2.0:
		direction = to_pointer.normalized()
	_player.walk(direction, delta)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT:
		_mouse_held = event.is_pressed()


func _choose_room(entry: Dictionary) -> void:
	room.room_file = ART_DIRECTORY + JsonFields.get_string(entry, "file")
	_player = null
	var candidates := []
	for actor: Actor in room.get_actors():
		if actor.depth < 0: # An actor with a fixed depth would pass through furniture.
			candidates.append({"name": actor.title, "actor": actor})
	Widgets.remove_children(_actor_selector)
	Widgets.add_option_button(_actor_selector, candidates, func(item: Dictionary) -> void: _player = item["actor"])
	_fit_room()


func _fit_room() -> void:
	room.scale = Vector2.ONE * compute_fit_zoom(room.get_size(), size)
	room.position = ((size - Vector2(room.get_size()) * room.scale) / 2.0).round()
