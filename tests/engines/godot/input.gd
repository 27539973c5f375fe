extends "check.gd"
## Drives the demo with synthetic mouse and keyboard events.

const RoomPage = preload("res://demo/room_page.gd")
const ScenePage = preload("res://demo/scene_page.gd")
const SpritePage = preload("res://demo/sprite_page.gd")


func run() -> void:
	root.size = Vector2i(1024, 576)
	change_scene_to_file("res://demo/main.tscn")
	await scene_changed
	await capture_frame()
	var scene_page: ScenePage = current_scene.get(&"page")
	_drag_mouse(Vector2(400, 200), Vector2(-40, 0))
	expect("a drag orbits", scene_page.look.get_key("camera.yaw"), 10.0)
	_click_button("Reset view")
	_click_button("impact")
	expect("buttons reset the view and trigger a state",
			["camera.yaw", "palette.mode"].map(scene_page.look.get_key), [0.0, "gray"])

	_press_key(KEY_TAB)
	await capture_frame()
	await capture_frame()
	var sprite_page: SpritePage = current_scene.get(&"page")
	var clean := sprite_page.sprite.get_skin_image().get_data()
	_click_button("Save skin")
	_drag_mouse(sprite_page.sprite.to_global(Vector2(0.5, -14.5)), Vector2(0, -30))
	expect("a drag paints", sprite_page.sprite.get_skin_image().get_data() != clean, true)
	_click_button("Load skin")
	expect("loading restores the saved skin", sprite_page.sprite.get_skin_image().get_data() == clean, true)

	_click_button("Rooms")
	var room_page: RoomPage = current_scene.get(&"page")
	var waiter := room_page.room.get_actor("Waiter")
	var start := waiter.position
	_press_key(KEY_RIGHT)
	await capture_frame()
	await capture_frame()
	expect("arrow key moves the actor", waiter.position.x > start.x, true)


func _press_key(code: Key) -> void:
	var event := InputEventKey.new()
	event.keycode = code
	event.pressed = true
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _click_button(text: String) -> void:
	for button: Button in current_scene.find_children("*", "Button", true, false):
		if button.text == text:
			_drag_mouse(button.get_global_rect().get_center(), Vector2.ZERO)
			return


func _drag_mouse(from: Vector2, delta: Vector2) -> void:
	var button := InputEventMouseButton.new()
	var motion := InputEventMouseMotion.new()
	motion.position = from
	root.push_input(motion)
	button.button_index = MOUSE_BUTTON_LEFT
	button.button_mask = MOUSE_BUTTON_MASK_LEFT
	button.position = from
	button.pressed = true
	root.push_input(button)
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	motion.position = from + delta
	motion.relative = delta
	root.push_input(motion)
	button.button_mask = 0
	button.position = from + delta
	button.pressed = false
	root.push_input(button)
