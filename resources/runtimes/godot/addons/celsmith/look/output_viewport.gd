extends CanvasLayer
## Renders the world at low resolution through the passes, and shows it upscaled behind all 2D.

const BufferConverter = preload("buffer_converter.gd")
const CompositorCallback = preload("compositor_callback.gd")
const LookCamera = preload("look_camera.gd")
const Passes = preload("passes.gd")

## Matches CELSMITH_LAYER in surface.gdshaderinc.
const _LOOK_LAYER = 1 << 30

var converter := BufferConverter.new()

var _viewport := SubViewport.new()
var _camera := Camera3D.new()
var _display := Node2D.new()
var _material := ShaderMaterial.new()
var _texture := Texture2DRD.new()
var _output: RID
var _output_size := Vector2i.ZERO


func _init(environment: Environment) -> void:
	layer = -100
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_camera.environment = environment
	_camera.attributes = CameraAttributesPractical.new()
	_camera.compositor = Compositor.new()
	_camera.compositor.compositor_effects = [
		CompositorCallback.new(CompositorEffect.EFFECT_CALLBACK_TYPE_PRE_TRANSPARENT, converter.on_opaque_drawn),
		CompositorCallback.new(CompositorEffect.EFFECT_CALLBACK_TYPE_POST_TRANSPARENT, converter.on_transparent_drawn),
	]
	_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_viewport.mesh_lod_threshold = 0.0
	_viewport.add_child(_camera)
	_material.shader = preload("upscale.gdshader")
	_display.material = _material
	_display.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	add_child(_viewport)
	add_child(_display)


func _enter_tree() -> void:
	RenderingServer.call_on_render_thread(converter.start)


func _exit_tree() -> void:
	_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_resize_output(Vector2i.ZERO)
	RenderingServer.canvas_item_clear(_display.get_canvas_item())
	var retained := converter # Must outlive this node until the render thread runs the call.
	RenderingServer.call_on_render_thread(func() -> void: retained.release())


static func is_supported() -> bool:
	return (RenderingServer.get_rendering_device() != null
			and RenderingServer.get_current_rendering_method() == "forward_plus")


func draw(
		look_camera: LookCamera, uniforms: Dictionary[String, PackedFloat64Array], part_map: Image, cull_mask: int
) -> void:
	if look_camera.get_canvas_size() != _output_size:
		_resize_output(look_camera.get_canvas_size())
	_viewport.size = look_camera.get_canvas_size() + look_camera.get_padding()
	_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
	_camera.cull_mask = cull_mask | _LOOK_LAYER
	look_camera.apply_to_camera(_camera, _viewport.size.y)
	# Positioned in window pixels, independent of the project's stretch mode.
	var top_left := -((look_camera.remainder + Vector2.ONE * LookCamera.MARGIN) * look_camera.scale).round()
	var upscale := Transform2D(0.0, Vector2.ONE * look_camera.scale, 0.0, top_left)
	transform = get_viewport().get_stretch_transform().affine_inverse() * upscale
	_material.set_shader_parameter(&"linear_target", get_viewport().use_hdr_2d)
	# queue_redraw() would take effect one frame late.
	var canvas_item := _display.get_canvas_item()
	RenderingServer.canvas_item_clear(canvas_item)
	RenderingServer.canvas_item_add_texture_rect(canvas_item, Rect2(Vector2.ZERO, _output_size), _texture.get_rid())
	RenderingServer.call_on_render_thread(converter.set_frame.bind(uniforms, part_map, _output))


func _resize_output(size: Vector2i) -> void:
	var device := RenderingServer.get_rendering_device()
	var old_output := _output
	_output_size = size
	_output = RID()
	if size:
		_output = device.texture_create(Passes.make_texture_format(size, Passes.RGBA8), RDTextureView.new())
	_texture.texture_rd_rid = _output
	if old_output:
		RenderingServer.call_on_render_thread(device.free_rid.bind(old_output))
