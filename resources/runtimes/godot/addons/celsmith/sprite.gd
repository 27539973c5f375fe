@tool
class_name CelsmithSprite
extends Node2D
## Plays a lookup sheet with a skin that can be replaced and painted at run time.
##
## The frame's anchor is at this node's position.

## Emitted when a non-looping animation ends.
signal animation_finished
## Emitted when the skin, its layers or its mud change.
signal skin_changed

const AssetReader = preload("asset_reader.gd")
const SkinStack = preload("sprite/skin_stack.gd")
const Sheet = preload("sprite/sheet.gd")
const TexelHeights = preload("sprite/texel_heights.gd")

## The path of a lookup sheet's JSON file.
@export_file("*.json") var sheet_file := "":
	set = _set_sheet_file
## The path of the skin's PNG file.
@export_file("*.png") var skin_file := "":
	set(path):
		skin_file = path
		if path:
			load_skin(path)
## The current animation. Setting it restarts from the first frame.
@export var animation := "":
	set = _set_animation
@export var playing := true
@export var speed_scale := 1.0
@export var flip_h := false:
	set(flipped):
		flip_h = flipped
		queue_redraw()

@export_group("Mud", "mud_")
@export_color_no_alpha var mud_color := Color("5c3a26")
@export_range(0.0, 1.0) var mud_amount := 0.35
@export_range(1, 64, 1, "or_greater", "suffix:px") var mud_height := 8

## The index of the current frame in the sheet.
var frame := 0:
	set(index):
		if index != frame:
			queue_redraw()
		frame = clampi(index, 0, maxi(get_frame_count() - 1, 0))

var _sheet: Sheet
var _texel_heights: TexelHeights
var _skin_stack := SkinStack.new()
var _material := ShaderMaterial.new()
var _elapsed := 0.0


func _init() -> void:
	_material.shader = preload("sprite/lookup.gdshader")
	_material.set_shader_parameter(&"skin_map", _skin_stack.texture)


func _process(delta: float) -> void:
	if not playing or not _sheet or animation not in _sheet.timings or Engine.is_editor_hint():
		return
	var timing := _sheet.timings[animation]
	_elapsed += delta * speed_scale
	frame = timing.get_frame_at(_elapsed)
	if not timing.loops and _elapsed >= timing.get_duration():
		playing = false
		animation_finished.emit()


func _draw() -> void:
	if not _sheet:
		return
	RenderingServer.canvas_item_set_material(get_canvas_item(), _material.get_rid())
	_material.set_shader_parameter(&"linear_target", get_viewport().use_hdr_2d)
	_material.set_shader_parameter(&"lookup", _sheet.textures[frame])
	var region := _sheet.regions[frame]
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(-1.0 if flip_h else 1.0, 1.0))
	draw_texture_rect_region(_sheet.textures[frame], Rect2(_get_frame_offset(), region.size), region)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "animation":
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(get_animations())


## Returns the names of the sheet's animations.
func get_animations() -> PackedStringArray:
	return PackedStringArray(_sheet.timings.keys() if _sheet else [])


## Returns the number of frames in the sheet.
func get_frame_count() -> int:
	return _sheet.regions.size() if _sheet else 0


## Returns the untrimmed cell, in local coordinates.
func get_rect() -> Rect2:
	if not _sheet:
		return Rect2()
	var top_left := -_sheet.anchors[frame]
	return Rect2(Vector2(-top_left.x - _sheet.cell.x if flip_h else top_left.x, top_left.y), _sheet.cell)


## Starts [param animation_name], unless it is already playing.
func play(animation_name: String) -> void:
	if animation_name not in get_animations():
		push_error('The sheet has no animation "%s". Available animations: %s.'
				% [animation_name, ", ".join(get_animations())])
	elif animation_name != animation or not playing:
		animation = animation_name
		playing = true


## Replaces the skin with a copy of [param skin]. Layers and mud are kept.
func wear(skin: Image) -> void:
	_skin_stack.skin = _copy_as_rgba8(skin)
	_upload_skin()


## Loads the skin from a PNG. On error, returns false and keeps the current skin.
func load_skin(path: String) -> bool:
	var reader := AssetReader.new(path)
	var skin := reader.read_image()
	if skin and maxi(skin.get_width(), skin.get_height()) > 256:
		reader.set_error("skin size is %dx%d, expected at most 256x256" % [skin.get_width(), skin.get_height()])
	if not reader.check_success():
		return false
	wear(skin)
	return true


## Writes the skin as a PNG, with its paint and without layers or mud.
func save_skin(path: String) -> Error:
	return _skin_stack.skin.save_png(path)


## Sets the layer named [param layer], which is drawn over the skin and earlier layers.
## [param source] is an [Image], the path of a PNG, or null to remove the layer.
func set_layer(layer: String, source: Variant) -> void:
	var image: Image = source if source is Image else null
	if source is String:
		var reader := AssetReader.new(str(source))
		image = reader.read_image()
		if not reader.check_success():
			return
	if image:
		_skin_stack.layers[layer] = _copy_as_rgba8(image)
	else:
		_skin_stack.layers.erase(layer)
	_upload_skin()


## Returns a copy of the skin, composited with its layers and mud.
func get_skin_image() -> Image:
	return _skin_stack.composite()


## Returns the composited skin as a texture, which is updated on every change.
func get_skin_texture() -> Texture2D:
	return _skin_stack.texture


## Returns the skin texel drawn at the local [param point], or (-1, -1).
func get_texel_at(point: Vector2) -> Vector2i:
	if not _sheet:
		return -Vector2i.ONE
	var region := _sheet.regions[frame]
	var unflipped := Vector2(-point.x if flip_h else point.x, point.y)
	var pixel := Vector2i(unflipped.floor()) - _get_frame_offset() + region.position
	return _sheet.get_texel_at(frame, pixel) if region.has_point(pixel) else -Vector2i.ONE


## Sets [param texel] of the skin to [param color]. Returns whether the texel is inside the skin.
func paint(texel: Vector2i, color: Color) -> bool:
	if _skin_stack.has_texel(texel):
		_skin_stack.skin.set_pixelv(texel, Color.from_rgba8(color.r8, color.g8, color.b8, color.a8))
		_upload_skin()
	return _skin_stack.has_texel(texel)


## Paints the skin texel drawn at the local [param point], which affects all frames. Returns whether
## there is one.
func paint_at(point: Vector2, color: Color) -> bool:
	return paint(get_texel_at(point), color)


## Adds the mud of one footstep. [param depth] scales [member mud_height].
func splash(depth := 1.0) -> void:
	if _sheet:
		_get_texel_heights().splash(_skin_stack.mud, mud_color, mud_amount, mud_height * depth)
		_upload_skin()


## Removes mud from the feet up to [param fraction] of the sprite's height.
func wash(fraction := 1.0) -> void:
	if fraction >= 1.0:
		_skin_stack.mud.clear()
	elif _sheet:
		_get_texel_heights().wash(_skin_stack.mud, fraction)
	_upload_skin()


static func _copy_as_rgba8(image: Image) -> Image:
	var copy := image.duplicate() as Image
	copy.decompress()
	copy.clear_mipmaps()
	copy.convert(Image.FORMAT_RGBA8)
	return copy


func _get_texel_heights() -> TexelHeights:
	if not _texel_heights:
		_texel_heights = TexelHeights.new(_sheet)
	return _texel_heights


func _get_frame_offset() -> Vector2i:
	return _sheet.trim_offsets[frame] - _sheet.anchors[frame]


func _upload_skin() -> void:
	_skin_stack.upload()
	skin_changed.emit()


func _set_animation(animation_name: String) -> void:
	animation = animation_name
	_elapsed = 0.0
	frame = _sheet.timings[animation_name].get_frame_at(0.0) if animation_name in get_animations() else 0


func _set_sheet_file(path: String) -> void:
	sheet_file = path
	var sheet := Sheet.load_cached(path) if path else null
	if sheet and not sheet.reader.check_success():
		return
	_sheet = sheet
	_texel_heights = null
	if sheet:
		_material.set_shader_parameter(&"shades", sheet.shades)
	var names := get_animations()
	animation = animation if animation in names or names.is_empty() else names[0]
	notify_property_list_changed()
	queue_redraw()
