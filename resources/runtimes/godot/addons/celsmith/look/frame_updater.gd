extends Node
## Updates the renderer from a look node just before each frame is drawn.

const Look = preload("../look.gd")
const Keys = preload("keys.gd")
const LookCamera = preload("look_camera.gd")
const LookFile = preload("look_file.gd")
const HelperNodes = preload("helper_nodes.gd")
const OutputViewport = preload("output_viewport.gd")
const ResolvedLook = preload("resolved_look.gd")
const LookRenderer = preload("look_renderer.gd")

const _WARNED_META = &"celsmith_warned_unsupported"

var _look: Look
var _resolved_look: ResolvedLook
var _helpers := HelperNodes.new()
var _output: OutputViewport
var _renderer: LookRenderer
var _applied_values := {}
var _precompiled_file: LookFile
## The diagonal of the world's bounds when first measured. Used if camera.pixelsPerUnit is 0.
var _world_diagonal := 0.0


func _init(look: Look, resolved_look: ResolvedLook) -> void:
	_look = look
	_resolved_look = resolved_look
	add_child(_helpers)
	if OutputViewport.is_supported():
		_output = OutputViewport.new(_helpers.environment)
		add_child(_output)


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(_draw_frame)
	if not _output and not get_tree().has_meta(_WARNED_META):
		get_tree().set_meta(_WARNED_META, true)
		push_warning("A Celsmith look needs the Forward+ renderer, so the scene is drawn without it.")


func _ready() -> void:
	_sync_scene.call_deferred()


func _process(_delta: float) -> void:
	if not _output: # Headless runs draw no frame, but the game may still query the camera.
		_sync_scene()


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(_draw_frame)
	_release_renderer()


func make_camera() -> LookCamera:
	var values := _look.get_values()
	var window := Vector2.ONE
	var anchor := _look.position
	if is_inside_tree():
		window = get_viewport().get_visible_rect().size * get_viewport().get_stretch_transform().get_scale()
		anchor = _look.get_global_transform_interpolated().origin
	var look_camera := LookCamera.new(values, Vector2i(window.round()))
	if look_camera.pixels_per_unit == 0.0:
		if _world_diagonal == 0.0 and _renderer:
			_world_diagonal = _renderer.tracker.compute_bounds(_helpers.ground).size.length()
		var diagonal := _world_diagonal if _world_diagonal > 0.0 else 10.0
		look_camera.pixels_per_unit = mini(look_camera.size.x, look_camera.size.y) / diagonal
	if _uses_builtin_camera():
		var floor_distance := anchor.y - _look.ground_height if _look.show_ground else 0.0
		var field_of_view: float = values["camera.fieldOfView"]
		look_camera.look_at_point(anchor, field_of_view, _look.depth_reach, floor_distance)
	else:
		look_camera.copy_camera(_look.camera)
	return look_camera


func _uses_builtin_camera() -> bool:
	return not (is_instance_valid(_look.camera) and _look.camera.is_inside_tree())


func _get_active_camera() -> Camera3D:
	return _helpers.camera if _uses_builtin_camera() else _look.camera


func _draw_frame() -> void:
	if not _look.visible:
		_release_renderer()
	elif _output and not _renderer:
		_renderer = LookRenderer.new(_look, _output)
		_applied_values = {}
	var look_camera := _sync_scene()
	if _renderer:
		_renderer.draw(look_camera, _get_active_camera().cull_mask, _look.transparent_sky, _resolved_look.time)


func _sync_scene() -> LookCamera:
	if not is_inside_tree():
		return null
	var values := _look.get_values()
	if values != _applied_values:
		_applied_values = values
		_helpers.set_look(values, Keys.get_category_values(values, "shadow.enabled").has(true))
		if _renderer:
			_renderer.set_look(values, _resolved_look.file)
	if _renderer:
		if _precompiled_file != _resolved_look.file:
			_precompiled_file = _resolved_look.file
			_renderer.precompile(_resolved_look)
		_renderer.tracker.update()
	var look_camera := make_camera()
	_helpers.visible = _look.visible
	_helpers.ground.visible = _look.show_ground
	_helpers.sync_with_camera(look_camera, _look.ground_height)
	if _helpers.visible:
		_get_active_camera().make_current()
	elif _helpers.camera.current:
		_helpers.camera.clear_current()
	return look_camera


func _release_renderer() -> void:
	if _renderer:
		_renderer.release()
		_renderer = null
