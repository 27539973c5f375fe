@tool
extends RefCounted
## Reads a JSON file and its linked images from their raw bytes, without Godot's import.

const JsonFields = preload("json_fields.gd")

const _COMMENT_PATTERN = r'(?s)"(?:[^"\\]|\\.)*"(*SKIP)(*F)|//[^\n]*|/\*.*?\*/'
## Byte offsets in a PNG file.
const _PNG_HEADER_END = 33
const _PNG_BIT_DEPTH = 24
const _PNG_COLOR_TYPE = 25

## The first error, prefixed with the file's path. Empty if there is none.
var error := ""

var _path := ""
var _linked_paths := PackedStringArray()


func _init(path: String) -> void:
	_path = ResourceUID.ensure_path(path)


## Records [param message], unless there is an earlier error.
func set_error(message: String) -> void:
	if error.is_empty():
		error = "%s: %s" % [_path, message]


## Returns whether there was no error. Prints the error otherwise.
func check_success() -> bool:
	if error:
		push_error(error)
	return error.is_empty()


## Parses the file, which may have comments. If [param format] is given, checks "format" and
## "version".
func read_json(format := "") -> Dictionary:
	if not FileAccess.file_exists(_path):
		set_error("file not found")
		return {}
	var parser := JSON.new()
	var source := FileAccess.get_file_as_string(_path)
	if parser.parse(RegEx.create_from_string(_COMMENT_PATTERN).sub(source, "", true)) != OK:
		set_error("line %d: %s" % [parser.get_error_line() + 1, parser.get_error_message()])
	var root: Dictionary = parser.data if parser.data is Dictionary else {}
	if format and JsonFields.get_string(root, "format") != format:
		set_error('"format" must be "%s", got "%s"' % [format, JsonFields.get_string(root, "format")])
	elif format and JsonFields.get_number(root, "version", 1.0) > 1.0:
		set_error("version %d is newer than the supported version 1. Export the add-on again" % root["version"])
	return root


## Reads the JSON file at [param link], which is relative to this file.
func read_linked_json(link: String) -> Dictionary:
	var linked_reader := new(resolve_link(link))
	var root := linked_reader.read_json()
	_linked_paths.append(resolve_link(link))
	error = error if error else linked_reader.error
	return root


## Returns a string that changes when this file or any linked file changes.
func compute_fingerprint() -> String:
	var result := FileAccess.get_md5(_path) if FileAccess.file_exists(_path) else ""
	for path: String in _linked_paths:
		result += " %d" % (FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else 0)
	return result


## Returns the path of [param link], which is relative to this file.
func resolve_link(link: String) -> String:
	link = link.replace("\\", "/")
	return link if link.is_absolute_path() else _path.get_base_dir().path_join(link).simplify_path()


## Returns an RGBA8 image, or null on error. An empty [param path] reads this file.
func read_image(path := "") -> Image:
	var image := _decode_image(path if path else _path, false)
	if image:
		image.convert(Image.FORMAT_RGBA8)
	return image


## Returns a 16-bit greyscale PNG as LA8, with the high byte in L, and any other image as R8.
func read_grayscale(path: String) -> Image:
	return _decode_image(path, true)


func _decode_image(path: String, as_grayscale: bool) -> Image:
	var image := Image.new()
	_linked_paths.append(path)
	if FileAccess.file_exists(path):
		var bytes := FileAccess.get_file_as_bytes(path)
		if bytes.size() > _PNG_HEADER_END and bytes.slice(1, 4).get_string_from_ascii() == "PNG":
			var is_16_bit := as_grayscale and bytes[_PNG_BIT_DEPTH] == 16
			if is_16_bit and bytes[_PNG_COLOR_TYPE] != 0:
				set_error("16-bit image %s must be greyscale without alpha" % path)
				return null
			if image.load_png_from_buffer(_strip_png(bytes, is_16_bit)) == OK and is_16_bit:
				return image
		elif bytes.size() > 2 and bytes.decode_u16(0) == 0xd8ff: # JPEG's start-of-image marker.
			image.load_jpg_from_buffer(bytes)
	elif ResourceLoader.exists(path, "Texture2D"): # An exported game has only the imported resource.
		var texture: Texture2D = load(path)
		image = texture.get_image()
		image.decompress()
	if image.is_empty():
		set_error("%s is missing, or is not a PNG or JPEG image" % ("the file" if path == _path else path))
		return null
	if as_grayscale:
		image.convert(Image.FORMAT_R8)
	return image


# Godot applies a PNG's gamma and truncates 16 bits to 8. This removes the colour space chunks, and
# relabels 16-bit grey as 8-bit grey with alpha, which has the same byte layout.
static func _strip_png(bytes: PackedByteArray, is_16_bit: bool) -> PackedByteArray:
	var stripped := bytes.slice(0, _PNG_HEADER_END)
	if is_16_bit:
		stripped[_PNG_BIT_DEPTH] = 8
		stripped[_PNG_COLOR_TYPE] = 4
		var crc := 0xffffffff
		for byte: int in stripped.slice(12, _PNG_HEADER_END - 4):
			crc ^= byte
			for _bit: int in 8:
				crc = (crc >> 1) ^ (0xedb88320 if crc & 1 else 0)
		for i: int in 4:
			stripped[_PNG_HEADER_END - 1 - i] = (~crc >> (8 * i)) & 255
	var offset := _PNG_HEADER_END
	while offset + 12 <= bytes.size():
		var end := offset + 12 + bytes.slice(offset, offset + 4).hex_encode().hex_to_int()
		var chunk_type := bytes.slice(offset + 4, offset + 8).get_string_from_ascii()
		if chunk_type in ["PLTE", "IDAT", "IEND"] or (chunk_type == "tRNS" and not is_16_bit):
			stripped.append_array(bytes.slice(offset, end))
		offset = end
	return stripped
