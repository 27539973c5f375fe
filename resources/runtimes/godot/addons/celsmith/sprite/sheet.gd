@tool
extends RefCounted
## A lookup sheet, whose pixels hold skin texel coordinates, and its JSON.
## Loading the first page also loads the other pages.

const JsonFields = preload("../json_fields.gd")
const AssetReader = preload("../asset_reader.gd")
const FrameTiming = preload("../frame_timing.gd")
const Sheet = preload("sheet.gd")

static var _cache: Dictionary[String, WeakRef] = {}

var reader: AssetReader
## The reader's fingerprint at load time.
var fingerprint := ""
## The table that lib/shades.gdshaderinc reads.
var shades: Texture2D
## For each frame: the image and texture of its page, its region in that page, its offset in the
## untrimmed cell, and the cell's anchor in pixels.
var images: Array[Image] = []
var textures: Array[Texture2D] = []
var regions: Array[Rect2i] = []
var trim_offsets: Array[Vector2i] = []
var anchors: Array[Vector2i] = []
var cell := Vector2i.ONE
var timings: Dictionary[String, FrameTiming] = {}


func _init(path: String) -> void:
	reader = AssetReader.new(path)
	var json := reader.read_json()
	var meta := JsonFields.get_object(json, "meta")
	_add_page(json)
	var pages := JsonFields.get_objects(meta, "pages")
	if pages and JsonFields.get_string(pages[0], "image") == JsonFields.get_string(meta, "image"):
		for index: int in range(1, pages.size()):
			_add_page(reader.read_linked_json(JsonFields.get_string(pages[index], "json")))
	fingerprint = reader.compute_fingerprint()
	_read_shades(meta)


## Returns the sheet at [param path]. Sprites that use the same file share one instance.
static func load_cached(path: String) -> Sheet:
	var sheet: Sheet = _cache[path].get_ref() if path in _cache else null
	if not sheet or sheet.fingerprint != sheet.reader.compute_fingerprint():
		sheet = Sheet.new(path)
		_cache[path] = weakref(sheet)
	return sheet


## Returns the skin texel stored at [param pixel] on the page of [param frame], or (-1, -1).
func get_texel_at(frame: int, pixel: Vector2i) -> Vector2i:
	var stored := images[frame].get_pixelv(pixel)
	return Vector2i(stored.r8, stored.g8) if stored.a > 0.5 else -Vector2i.ONE


static func _get_rect(json: Dictionary, key: String) -> Rect2i:
	var rect := JsonFields.get_object(json, key)
	return Rect2i(Rect2(JsonFields.get_number(rect, "x"), JsonFields.get_number(rect, "y"),
			JsonFields.get_number(rect, "w"), JsonFields.get_number(rect, "h")))


func _add_page(json: Dictionary) -> void:
	var meta := JsonFields.get_object(json, "meta")
	var frames := JsonFields.get_object(json, "frames")
	if frames.is_empty():
		reader.set_error('not a sheet: "frames" must be a non-empty object')
		return
	var image := reader.read_image(reader.resolve_link(JsonFields.get_string(meta, "image")))
	if not image:
		return
	var texture := ImageTexture.create_from_image(image)
	var indices: Dictionary[String, int] = {}
	for key: String in frames:
		indices[key] = regions.size()
		images.append(image)
		textures.append(texture)
		_add_frame(JsonFields.get_object(frames, key), key)
	var animations := JsonFields.get_object(json, "animations")
	if animations.is_empty():
		animations = {"default": frames.keys()}
	for animation: String in animations:
		var timing := FrameTiming.new()
		for key: Variant in JsonFields.get_array(animations, animation):
			if key in frames:
				var frame := JsonFields.get_object(frames, str(key))
				timing.add_frame(indices[str(key)], JsonFields.get_number(frame, "duration", 100.0))
		if not timing.is_empty():
			timings[animation] = timing
	for tag: Dictionary in JsonFields.get_objects(meta, "frameTags"):
		if JsonFields.get_string(tag, "repeat") == "1" and JsonFields.get_string(tag, "name") in timings:
			timings[JsonFields.get_string(tag, "name")].loops = false


func _add_frame(json: Dictionary, key: String) -> void:
	var region := _get_rect(json, "frame")
	var image_rect := Rect2i(Vector2i.ZERO, images[-1].get_size())
	if not region.has_area() or not image_rect.encloses(region) or JsonFields.get_bool(json, "rotated"):
		reader.set_error("frame %s must be unrotated, non-empty and inside the image" % key)
	cell = _get_rect(json, "sourceSize").size.max(region.size)
	var anchor := JsonFields.get_object(json, "anchor")
	var normalized_anchor := Vector2(JsonFields.get_number(anchor, "x", 0.5), JsonFields.get_number(anchor, "y", 1.0))
	regions.append(region)
	trim_offsets.append(_get_rect(json, "spriteSourceSize").position)
	anchors.append(Vector2i((normalized_anchor * Vector2(cell)).round()))


func _read_shades(meta: Dictionary) -> void:
	var palette := JsonFields.get_array(meta, "palette")
	var rows: Array[Array] = [palette.map(JsonFields.parse_color),
			JsonFields.get_objects(meta, "shades").map(_encode_shade)]
	for ramp: Variant in JsonFields.get_array(meta, "ramps") + JsonFields.get_object(meta, "ramps").values():
		var row := []
		for entry: Variant in ramp if ramp is Array else []:
			var index: int = entry if JsonFields.is_number(entry) else -1
			row.append(JsonFields.parse_color(palette[index] if index in range(palette.size()) else entry))
		rows.append(row)
	var bytes := PackedByteArray()
	for y: int in rows.size():
		for x: int in 256:
			var color: Color = rows[y][x] if x < rows[y].size() else Color(0.0, 0.0, 0.0, 0.0)
			bytes.append_array([color.r8, color.g8, color.b8, color.a8])
	shades = ImageTexture.create_from_image(Image.create_from_data(256, rows.size(), false, Image.FORMAT_RGBA8, bytes))


static func _encode_shade(json: Dictionary) -> Color:
	if json.has("multiply"):
		return Color(JsonFields.parse_color(json["multiply"]), 1.0 / 255.0)
	if json.has("ink"):
		return Color(JsonFields.parse_color(json["ink"]), 2.0 / 255.0)
	var steps := clampi(int(JsonFields.get_number(json, "steps")), -255, 255)
	return Color.from_rgba8(maxi(steps, 0), maxi(-steps, 0), 0, 3)
