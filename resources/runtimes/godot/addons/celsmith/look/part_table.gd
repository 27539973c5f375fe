extends RefCounted
## Assigns a part material to each surface, and builds the texture "partMap".

const JsonFields = preload("../json_fields.gd")
const ShaderInputs = preload("shader_inputs.gd")
const Keys = preload("keys.gd")
const LookCamera = preload("look_camera.gd")
const PaletteList = preload("palette_list.gd")
const PartMaterial = preload("part_material.gd")

## Metadata key that marks the material of the look's ground.
const GROUND = &"celsmith_ground"

const _GROUND_TAG = 0xfffff << 3
## Part 0 is the ground and part 1 is for the game's custom shaders. The colour buffer holds a
## 13-bit part index.
const _FIRST_INDEX = 2
const _MAX_PARTS = 1 << 13
const _WIDTH = 1024

var _inputs: ShaderInputs
var _sun_direction: Vector3
var _ramps := []
var _overrides: Dictionary[String, Dictionary] = {}
var _per_object := false
var _shaders: Dictionary[String, Shader] = {}
var _parts: Dictionary[Array, PartMaterial] = {}
var _reference_counts: Dictionary[PartMaterial, int] = {}
var _poll_queue := []
var _free_indices: Array[int] = []
var _next_index := _FIRST_INDEX
var _image: Image


## Returns whether the assignment of surfaces to parts has changed.
func set_look(values: Dictionary, inputs: ShaderInputs) -> bool:
	_inputs = inputs
	_sun_direction = LookCamera.get_sun_direction(values)
	_ramps = PaletteList.get_valid_ramps(values).keys()
	_image = null
	for part: PartMaterial in _reference_counts:
		part.copy_look(inputs, _sun_direction)
	var overrides: Dictionary[String, Dictionary] = {}
	for key: String in values:
		if Keys.is_part_key(key):
			var owner_values: Dictionary = overrides.get_or_add(key.left(key.rfind(".")), {})
			owner_values[Keys.strip_prefix(key)] = values[key]
	# Objects share parts, so that Godot can batch them, until an effect needs to distinguish them.
	var per_object := _per_object or inputs.is_enabled("outline_object_enabled") or inputs.is_enabled("dither_anchor")
	var changed := overrides != _overrides or per_object != _per_object
	_overrides = overrides
	_per_object = per_object
	return changed


## Returns the part for a surface and increments its reference count. [param names] are the names of
## the mesh and its ancestors, outermost first.
func acquire_part(
		source: BaseMaterial3D, names: PackedStringArray, object: Node3D, is_character: bool, flat_shaded: bool
) -> PartMaterial:
	var style := Keys.get_defaults("partKeys")
	for node_name: String in names:
		for owner: String in _overrides:
			# Godot's importer replaces characters that are invalid in a node name.
			var object_name := owner.trim_prefix("objects.")
			if object_name != owner and node_name in [object_name, object_name.validate_node_name()]:
				style.merge(_overrides[owner], true)
	style.merge(JsonFields.get_object(_overrides, "materials." + source.resource_name), true)
	if style["kind"] == "auto":
		style["kind"] = Keys.CATEGORIES[int(is_character)]
	var key := [source, style, object.get_instance_id() if _per_object else 0, flat_shaded]
	if key not in _parts:
		var part := PartMaterial.new()
		part.source = source
		part.style = style
		part.object_id = key[2]
		part.flat_shaded = flat_shaded
		part.index = 0 if source.has_meta(GROUND) else _allocate_index()
		_parts[key] = part
		_reference_counts[part] = 0
		_sync_with_source(part)
	_reference_counts[_parts[key]] += 1
	return _parts[key]


func release_part(part: PartMaterial) -> void:
	_reference_counts[part] -= 1
	if _reference_counts[part] == 0:
		_reference_counts.erase(part)
		_parts.erase([part.source, part.style, part.object_id, part.flat_shaded])
		if part.index >= _FIRST_INDEX:
			_free_indices.append(part.index)


## Polls the source materials of up to [param count] parts for changes, round-robin.
func poll_sources(count: int) -> void:
	if _poll_queue.is_empty():
		_poll_queue = _reference_counts.keys()
	for _poll: int in mini(count, _poll_queue.size()):
		var part: PartMaterial = _poll_queue.pop_back()
		if part in _reference_counts:
			_sync_with_source(part)


## Returns the "partMap". The second texel of each part also holds its tag.
func get_image(look_camera: LookCamera) -> Image:
	if _image and not _inputs.is_enabled("dither_anchor"):
		return _image
	var row_count := ceili(2.0 * _next_index / _WIDTH)
	_image = Image.create_empty(_WIDTH, row_count, false, Image.FORMAT_RGBAF)
	_write_entry(0, Color(-1.0, 1.0, -1.0, 0.0), Vector2.ZERO, _GROUND_TAG)
	_write_entry(1, Color(-1.0, 1.0, -1.0, 1.0), Vector2.ZERO, 1 << 3 | 4)
	var groups := {}
	for part: PartMaterial in _reference_counts:
		if part.index < _FIRST_INDEX:
			continue
		var style := part.style
		var shade := -1 if style["shade"] == "ambient" else JsonFields.parse_color(style["shade"]).to_rgba32() >> 8
		var by_material := _inputs.uniforms["groupsByMaterial"][part.get_category()] > 0.0
		var group_key := [style["group"]] if style["group"] else [part.object_id, part.index * int(by_material)]
		var group: int = groups.get_or_add(group_key, groups.size() + 2)
		var object := instance_from_id(part.object_id) as Node3D
		var origin := Vector2.ZERO
		if object and object.is_inside_tree():
			# Rounds at 0.37 rather than 0.5, where grid-aligned objects would flicker.
			var pixel := look_camera.project(object.get_global_transform_interpolated().origin + part.snap_offset)
			origin = (pixel + Vector2(0.37, 0.37)).floor().posmod(8.0)
		var style_texel := Color(shade, JsonFields.get_number(style, "dither"), _ramps.find(style["ramp"]), group)
		_write_entry(part.index, style_texel, origin, part.index << 3 | part.get_flags(_inputs))
	return _image


func _sync_with_source(part: PartMaterial) -> void:
	if part.poll_changes():
		part.copy_source(_shaders)
		part.copy_look(_inputs, _sun_direction)
		_image = null


func _write_entry(index: int, style_texel: Color, origin: Vector2, tag: int) -> void:
	var texel := Vector2i(2 * index % _WIDTH, floori(2.0 * index / _WIDTH))
	_image.set_pixelv(texel, style_texel)
	_image.set_pixelv(texel + Vector2i.RIGHT, Color(origin.x, origin.y, tag, 0.0))


func _allocate_index() -> int:
	if _free_indices:
		return _free_indices.pop_back()
	if _next_index == _MAX_PARTS:
		return 1
	_next_index += 1
	return _next_index - 1
