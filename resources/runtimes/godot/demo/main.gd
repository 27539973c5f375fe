extends Control
## Shows the export's scene, sprites and rooms, one page at a time.

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const AssetReader = preload("res://addons/celsmith/asset_reader.gd")
const Page = preload("page.gd")
const RoomPage = preload("room_page.gd")
const ScenePage = preload("scene_page.gd")
const SpritePage = preload("sprite_page.gd")
const Widgets = preload("widgets.gd")

var page: Page

var _index := {}
var _tab_group := ButtonGroup.new()

@onready var _pages: Control = %Pages
@onready var _bar: Control = %Bar
@onready var _row: Control = %Row
@onready var _tabs: Control = %Tabs


func _ready() -> void:
	var desktop := DisplayServer.screen_get_usable_rect().size
	if get_window().size.max(desktop) != desktop:
		get_window().mode = Window.MODE_MAXIMIZED
	var reader := AssetReader.new(Page.ART_DIRECTORY + "index.json")
	_index = reader.read_json("celsmith.export")
	if not reader.check_success():
		Widgets.add_label(_row, reader.error)
		return
	var has_sprites := not JsonFields.get_objects(_index, "sprites").is_empty()
	var has_rooms := not JsonFields.get_objects(_index, "rooms").is_empty()
	if JsonFields.get_objects(JsonFields.get_object(_index, "scene"), "objects") or not (has_sprites or has_rooms):
		_add_tab("Scene", ScenePage)
	if has_sprites:
		_add_tab("Sprites", SpritePage)
	if has_rooms:
		_add_tab("Rooms", RoomPage)
	_tabs.visible = _tabs.get_child_count() > 1
	_tab_group.get_buttons()[0].button_pressed = true
	_bar.resized.connect(_fit_page)
	# Shows the image first, then fades in the bar.
	_bar.modulate.a = 0.0
	create_tween().tween_property(_bar, ^"modulate:a", 1.0, 0.3).set_delay(0.7)


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key.pressed or key.echo or not page:
		return
	if key.keycode == KEY_H:
		_bar.visible = not _bar.visible
	elif key.keycode == KEY_TAB:
		var next_index := (_tab_group.get_pressed_button().get_index() + 1) % _tabs.get_child_count()
		(_tabs.get_child(next_index) as Button).button_pressed = true


func _add_tab(title: String, type: GDScript) -> void:
	var tab := Widgets.add_toggle(_tabs, title, func(pressed: bool) -> void:
		if pressed:
			_open_page(type))
	tab.button_group = _tab_group


func _open_page(type: GDScript) -> void:
	if page:
		page.controls.free()
		page.free()
	page = type.new()
	_row.add_child(page.controls)
	_pages.add_child(page)
	_fit_page()
	page.open(_index)


func _fit_page() -> void:
	page.offset_bottom = -_bar.size.y
