extends RefCounted
## Builds the exported scene from its glTF files. A game would import its models as usual.

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const SurfaceOverrides = preload("res://addons/celsmith/look/surface_overrides.gd")


static func build(scene: Dictionary, directory: String) -> Node3D:
	var world := Node3D.new()
	var objects := JsonFields.get_objects(scene, "objects")
	var object_names := objects.map(func(entry: Dictionary) -> String: return JsonFields.get_string(entry, "name"))
	for entry: Dictionary in objects:
		var model := _load_model(entry, directory, object_names)
		if model:
			world.add_child(model)
	for entry: Dictionary in JsonFields.get_objects(scene, "lights"):
		var point_light := OmniLight3D.new()
		point_light.position = JsonFields.get_vector3(entry, "position")
		point_light.light_color = JsonFields.parse_color(entry["color"])
		point_light.omni_range = JsonFields.get_number(entry, "range")
		point_light.light_energy = JsonFields.get_number(entry, "brightness")
		world.add_child(point_light)
	return world


static func _load_model(entry: Dictionary, directory: String, object_names: Array) -> Node3D:
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	state.handle_binary_image_mode = GLTFState.HANDLE_BINARY_IMAGE_MODE_EMBED_AS_UNCOMPRESSED
	var bytes := FileAccess.get_file_as_bytes(directory + JsonFields.get_string(entry, "model"))
	if document.append_from_buffer(bytes, "", state) != OK:
		return null
	_store_original_names(state, object_names)
	for texture: ImageTexture in state.get_images():
		var image := texture.get_image()
		image.generate_mipmaps()
		texture.set_image(image)
	var object_root := Node3D.new()
	var m := JsonFields.get_numbers(entry, "transform", 16)
	object_root.transform = Transform3D(Vector3(m[0], m[1], m[2]), Vector3(m[4], m[5], m[6]),
			Vector3(m[8], m[9], m[10]), Vector3(m[12], m[13], m[14]))
	object_root.set_meta(SurfaceOverrides.OBJECT, JsonFields.get_string(entry, "name"))
	object_root.add_child(document.generate_scene(state, 30.0, false, false))
	var clips := state.get_animations()
	for player: AnimationPlayer in object_root.find_children("*", "AnimationPlayer", true, false):
		for clip: GLTFAnimation in clips:
			if clip.original_name == JsonFields.get_string(entry, "clip") and player.has_animation(clip.resource_name):
				player.get_animation(clip.resource_name).loop_mode = Animation.LOOP_LINEAR
				player.play(clip.resource_name)
				player.ready.connect(player.advance.bind(0.0))
	return object_root


# Godot renames nodes and reparents skinned meshes, but a look finds objects by their original
# names.
static func _store_original_names(state: GLTFState, object_names: Array) -> void:
	var nodes := state.get_nodes()
	for node: GLTFNode in nodes:
		if node.mesh < 0:
			continue
		var names := PackedStringArray()
		var ancestor := node
		while ancestor:
			if ancestor.original_name and ancestor.original_name not in object_names:
				names.insert(0, ancestor.original_name)
			ancestor = nodes[ancestor.parent] if ancestor.parent >= 0 else null
		node.set_meta(SurfaceOverrides.NAMES, names)
