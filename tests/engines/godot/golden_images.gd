extends "check.gd"
## Renders every golden image case in the directory that the second argument names.

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const AssetReader = preload("res://addons/celsmith/asset_reader.gd")
const Look = preload("res://addons/celsmith/look.gd")
const ShaderInputs = preload("res://addons/celsmith/look/shader_inputs.gd")
const LookFile = preload("res://addons/celsmith/look/look_file.gd")
const Passes = preload("res://addons/celsmith/look/passes.gd")
const Room = preload("res://addons/celsmith/room.gd")
const Sprite = preload("res://addons/celsmith/sprite.gd")

const FORMATS: Dictionary[String, Image.Format] = {
	"rgba8": Image.FORMAT_RGBA8, "rgba16f": Image.FORMAT_RGBAH, "rgba32f": Image.FORMAT_RGBAF
}

var _index_reader := AssetReader.new(OS.get_cmdline_user_args()[1].path_join("golden-images.json"))


func run() -> void:
	var index := _index_reader.read_json()
	var passes := Passes.new()
	for entry: Dictionary in JsonFields.get_objects(index, "looks"):
		_save_image(entry, _render_look(entry, passes))
	passes.release()
	for entry: Dictionary in JsonFields.get_objects(index, "skins"):
		_save_image(entry, await _render_skin(entry))
	for entry: Dictionary in JsonFields.get_objects(index, "rooms"):
		var room := Room.new()
		room.room_file = _resolve_path(entry, "room")
		_save_image(entry, await render_isolated(room, room.get_size()))


func _resolve_path(entry: Dictionary, key: String) -> String:
	return _index_reader.resolve_link(JsonFields.get_string(entry, key))


func _save_image(entry: Dictionary, image: Image) -> void:
	image.save_png(output_directory.path_join("%s.actual.png" % entry["name"]))


func _render_look(entry: Dictionary, passes: Passes) -> Image:
	var look := Look.new()
	look.look_file = _resolve_path(entry, "look")
	var states := JsonFields.get_object(entry, "states")
	for state: String in states:
		look.set_weight(state, JsonFields.get_number(states, state))
	var values := look.get_values()
	var file := LookFile.new(look.look_file)
	look.free()

	var inputs := ShaderInputs.new(values)
	passes.prepare(values, inputs, file.get_mask(JsonFields.get_string(values, "pixelate.image")), file.environment)
	var reader := AssetReader.new(_resolve_path(entry, "frame"))
	var frame := reader.read_json()
	for input_name: String in frame["fromScene"]:
		inputs.uniforms[input_name] = PackedFloat64Array(
				JsonFields.get_array(JsonFields.get_object(frame, "fromScene"), input_name))
	var size := JsonFields.get_vector2i(JsonFields.get_object(frame, "fromScene"), "canvasSize")
	for map: String in ["surfaceMap", "overlayMap", "strokeMap", "partMap"]:
		var buffer := JsonFields.get_object(JsonFields.get_object(frame, "buffers"), map)
		var image: Image = null
		if buffer:
			var buffer_size := JsonFields.get_vector2i(buffer, "size")
			var texels := FileAccess.get_file_as_bytes(reader.resolve_link(JsonFields.get_string(buffer, "file")))
			image = Image.create_from_data(buffer_size.x, buffer_size.y, false, FORMATS[buffer["format"]], texels)
		passes.upload(map, image)
	var bytes := RenderingServer.get_rendering_device().texture_get_data(passes.run(inputs.uniforms), 0)
	var canvas := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, bytes)
	return canvas.get_region(Rect2i(Vector2i.ZERO, size).grow(-4))


# Draws one sprite per frame, at that frame's position in the sheet.
func _render_skin(entry: Dictionary) -> Image:
	var sheet := AssetReader.new(_resolve_path(entry, "sheet")).read_json()
	var container := Node2D.new()
	var size := Vector2.ZERO
	for frame: Dictionary in JsonFields.get_object(sheet, "frames").values():
		var sprite := Sprite.new()
		sprite.sheet_file = _resolve_path(entry, "sheet")
		sprite.skin_file = _resolve_path(entry, "skin")
		sprite.playing = false
		sprite.frame = container.get_child_count()
		var rect := JsonFields.get_object(frame, "frame")
		var top_left := Vector2(JsonFields.get_number(rect, "x"), JsonFields.get_number(rect, "y"))
		sprite.position = top_left - sprite.get_rect().position
		size = size.max(top_left + sprite.get_rect().size)
		container.add_child(sprite)
	return await render_isolated(container, size)
