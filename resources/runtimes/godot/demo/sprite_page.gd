extends "page.gd"
## A small in-game skin editor.

const Sprite = preload("res://addons/celsmith/sprite.gd")
const SkinCanvas = preload("skin_canvas.gd")

const _MAX_SWATCHES = 20

var sprite := Sprite.new()

var _saved_path := ""
var _color_picker := ColorPickerButton.new()
var _swatches := HFlowContainer.new()
var _choices := HFlowContainer.new()
var _layers := HFlowContainer.new()
var _load_button: Button
var _status: Label
var _wash_tween: Tween


func open(index: Dictionary) -> void:
	var split := HBoxContainer.new()
	var panel := PanelContainer.new()
	var column := VBoxContainer.new()
	add_child(split)
	split.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	_add_canvas(split, false).size_flags_stretch_ratio = 1.6
	split.add_child(panel)
	panel.size_flags_horizontal = SIZE_EXPAND_FILL
	var scroll_container := ScrollContainer.new()
	scroll_container.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	panel.add_child(scroll_container)
	scroll_container.add_child(column)
	column.size_flags_horizontal = SIZE_EXPAND_FILL
	column.size_flags_vertical = SIZE_EXPAND_FILL
	column.add_child(_choices)
	_add_canvas(column, true).custom_minimum_size.y = 128.0
	_color_picker.custom_minimum_size = Vector2(64.0, 30.0)
	_color_picker.focus_mode = FOCUS_NONE
	_color_picker.color = Color("d9493f")
	_color_picker.tooltip_text = "The brush's colour"
	var brush := HBoxContainer.new()
	brush.add_theme_constant_override(&"separation", 16)
	brush.add_child(_color_picker)
	brush.add_child(_swatches)
	_swatches.size_flags_horizontal = SIZE_EXPAND_FILL
	column.add_child(brush)
	column.add_child(_layers)
	var actions := HFlowContainer.new()
	column.add_child(actions)
	Widgets.add_button(actions, "Splash mud", sprite.splash)
	Widgets.add_button(actions, "Wash", _wash)
	Widgets.add_button(actions, "Save skin", _save_skin)
	_load_button = Widgets.add_button(actions, "Load skin", func() -> void: _load_skin(_saved_path))
	_status = Widgets.add_hint(actions, "")
	Widgets.add_option_button(controls, JsonFields.get_objects(index, "sprites"), _choose_sprite)
	Widgets.add_hint(controls, "Paint on the figure or on its skin. The right button picks a colour")


func _add_canvas(parent: Control, shows_skin: bool) -> SkinCanvas:
	var canvas := SkinCanvas.new(sprite, shows_skin)
	canvas.painted.connect(func(texel: Vector2i) -> void: sprite.paint(texel, _color_picker.color))
	canvas.picked.connect(_pick_color)
	parent.add_child(canvas)
	return canvas


func _choose_sprite(entry: Dictionary) -> void:
	var mud := JsonFields.get_object(entry, "mud")
	sprite.sheet_file = ART_DIRECTORY + JsonFields.get_string(entry, "sheet")
	sprite.mud_color = JsonFields.parse_color(mud.get("color"))
	sprite.mud_amount = JsonFields.get_number(mud, "amount")
	sprite.mud_height = int(JsonFields.get_number(mud, "height"))
	sprite.wash()
	_saved_path = "user://%s.png" % sprite.sheet_file.get_file().get_basename().get_basename()
	_load_button.disabled = not FileAccess.file_exists(_saved_path)
	for toggle: Node in _layers.get_children():
		toggle.set(&"button_pressed", false)
	Widgets.remove_children(_layers)
	Widgets.remove_children(_choices)
	Widgets.add_option_button(_choices, JsonFields.get_objects(entry, "skins"), func(skin: Dictionary) -> void:
		_load_skin(ART_DIRECTORY + JsonFields.get_string(skin, "image")))
	Widgets.add_option_button(_choices, sprite.get_animations(), sprite.play)
	Widgets.add_toggle(_choices, "Pause", func(pressed: bool) -> void: sprite.speed_scale = float(not pressed))
	sprite.speed_scale = 1.0
	for layer: Dictionary in JsonFields.get_objects(entry, "layers"):
		_add_layer_toggle(layer)


func _add_layer_toggle(layer: Dictionary) -> void:
	var path := ART_DIRECTORY + JsonFields.get_string(layer, "image")
	var toggle := Widgets.add_toggle(_layers, JsonFields.get_string(layer, "name"), func(pressed: bool) -> void:
		if pressed:
			sprite.set_layer(path, path)
		else:
			sprite.set_layer(path, null))
	toggle.button_pressed = JsonFields.get_bool(layer, "visible")


func _load_skin(path: String) -> void:
	sprite.load_skin(path)
	_status.text = ""
	var counts: Dictionary[Color, int] = {}
	var skin := sprite.get_skin_image()
	for y: int in skin.get_height():
		for x: int in skin.get_width():
			var color := skin.get_pixel(x, y)
			if color.a == 1.0:
				counts[color] = counts.get(color, 0) + 1
	var colors := counts.keys()
	colors.sort_custom(func(a: Color, b: Color) -> bool: return counts[a] > counts[b])
	colors = colors.slice(0, _MAX_SWATCHES)
	colors.sort_custom(func(a: Color, b: Color) -> bool: return a.h < b.h)
	Widgets.remove_children(_swatches)
	for color: Color in colors:
		var swatch := Widgets.add_button(_swatches, "", _color_picker.set_pick_color.bind(color))
		var fill := StyleBoxFlat.new()
		fill.bg_color = color
		fill.set_corner_radius_all(4)
		swatch.custom_minimum_size = Vector2(24.0, 30.0)
		for state: StringName in [&"normal", &"hover", &"pressed"]:
			swatch.add_theme_stylebox_override(state, fill)


func _pick_color(texel: Vector2i) -> void:
	var skin := sprite.get_skin_image()
	if Rect2i(Vector2i.ZERO, skin.get_size()).has_point(texel):
		_color_picker.color = skin.get_pixelv(texel)


func _wash() -> void:
	if _wash_tween:
		_wash_tween.kill()
	_wash_tween = create_tween()
	_wash_tween.tween_method(sprite.wash, 0.0, 1.0, 0.8)


func _save_skin() -> void:
	var result := sprite.save_skin(_saved_path)
	_status.text = "Saved as " + _saved_path if result == OK else error_string(result)
	_load_button.disabled = not FileAccess.file_exists(_saved_path)
