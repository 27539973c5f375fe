extends CompositorEffect
## Passes Godot's scene buffers to a callback at one stage of the frame.

var _callback: Callable


func _init(callback_type: EffectCallbackType, callback: Callable) -> void:
	effect_callback_type = callback_type
	needs_normal_roughness = true
	_callback = callback


func _render_callback(_callback_type: int, data: RenderData) -> void:
	_callback.call(data.get_render_scene_buffers())
