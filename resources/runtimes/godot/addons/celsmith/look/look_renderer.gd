extends RefCounted
## The part of a look that requires Forward+: overrides the world's materials and draws each frame.

const JsonFields = preload("../json_fields.gd")
const SceneTracker = preload("scene_tracker.gd")
const ShaderInputs = preload("shader_inputs.gd")
const Keys = preload("keys.gd")
const LookCamera = preload("look_camera.gd")
const LookFile = preload("look_file.gd")
const OutputViewport = preload("output_viewport.gd")
const ResolvedLook = preload("resolved_look.gd")

var tracker: SceneTracker

var _output: OutputViewport
var _viewport: Viewport
var _inputs: ShaderInputs
var _sun_direction: Vector3
var _pending_precompiles: Array[ShaderInputs] = []


func _init(look: Node3D, output: OutputViewport) -> void:
	tracker = SceneTracker.new(look)
	_output = output
	_output.visible = true
	_viewport = look.get_viewport()
	_viewport.disable_3d = true


func release() -> void:
	tracker.release()
	_output.visible = false
	_viewport.disable_3d = false


func set_look(values: Dictionary, file: LookFile) -> void:
	_inputs = _make_inputs(values)
	_sun_direction = LookCamera.get_sun_direction(values)
	tracker.set_look(values, _inputs)
	var mask := file.get_mask(JsonFields.get_string(values, "pixelate.image"))
	RenderingServer.call_on_render_thread(_output.converter.set_look.bind(values, _inputs, mask, file.environment))


## Schedules the shaders of each state for compilation with the next frame.
func precompile(resolved_look: ResolvedLook) -> void:
	for state: String in resolved_look.file.states:
		_pending_precompiles.append(_make_inputs(resolved_look.resolve({state: 1.0})))


func draw(look_camera: LookCamera, cull_mask: int, transparent: bool, time: float) -> void:
	tracker.snap_to_pixels(look_camera if _inputs.is_enabled("pixel_snap") else null)
	var scene_uniforms := look_camera.compute_uniforms(_sun_direction)
	scene_uniforms["lamps"] = tracker.pack_point_lights(look_camera, _inputs.uniforms["lights_reach"][0])
	scene_uniforms["transparent"] = PackedFloat64Array([float(transparent)])
	scene_uniforms["time"] = PackedFloat64Array([time])
	for inputs: ShaderInputs in _pending_precompiles:
		RenderingServer.call_on_render_thread(_output.converter.precompile.bind(inputs.merge_scene(scene_uniforms)))
	_pending_precompiles.clear()
	_output.draw(look_camera, _inputs.merge_scene(scene_uniforms), tracker.part_table.get_image(look_camera), cull_mask)


static func _make_inputs(values: Dictionary) -> ShaderInputs:
	var adapted := values.duplicate()
	var by_material := PackedFloat64Array()
	for category: String in Keys.CATEGORIES:
		var has_geometry_lines: bool = Keys.get_value(values, category + ".outline.geometry.enabled")
		by_material.append(float(has_geometry_lines and _emulate_geometry_lines(adapted, category + ".outline.")))
	var inputs := ShaderInputs.new(adapted)
	inputs.uniforms["groupsByMaterial"] = by_material
	inputs.set_scalar("hasOverlay", true)
	inputs.set_scalar("hasPartTable", true)
	return inputs


# Geometry lines need each pose's edges, which Godot keeps on the GPU. This approximates them with
# depth, crease and material lines. Returns whether material lines were enabled.
static func _emulate_geometry_lines(values: Dictionary, prefix: String) -> bool:
	var geometry_width: float = Keys.get_value(values, prefix + "geometry.width")
	var width: float = Keys.get_value(values, prefix + "width")
	values[prefix + "width"] = clampf(roundf(geometry_width - 0.01), width, 4.0)
	values[prefix + "geometry.enabled"] = false
	values[prefix + "depth.enabled"] = true
	if width > ceilf(geometry_width): # Inner lines of this width would cover entire faces.
		return false
	values[prefix + "object.enabled"] = true
	if not Keys.get_value(values, prefix + "crease.enabled"):
		values[prefix + "crease.enabled"] = true
		values[prefix + "crease.angle"] = Keys.get_value(values, prefix + "geometry.angle")
		values[prefix + "crease.convex"] = "ink"
	return true
