@tool
extends Node2D
## Draws one actor part, occluded by the room's depth mask.

const Actor = preload("../actor.gd")
const RoomMaps = preload("room_maps.gd")
const ActorPart = preload("actor_part.gd")

## A scale of 1, in the fixed-point format of the shader's signed_scale.
const _UNIT_SCALE = 10000.0

var _material := ShaderMaterial.new()
var _area := Rect2()
var _last_state := []


func _init() -> void:
	_material.shader = preload("actor_billboard.gdshader")
	material = _material


func _draw() -> void:
	draw_rect(_area, Color.WHITE)


func show_part(actor: Actor, part: ActorPart, mask: Texture2D) -> void:
	modulate = actor.modulate * actor.self_modulate
	var actor_position := Vector2i(actor.position.round())
	var fixed_scale := maxi(roundi(actor.get_size_factor() * _UNIT_SCALE), 1)
	var signed_scale := Vector2i(-fixed_scale if actor.is_flipped() else fixed_scale, fixed_scale)
	var depth := actor.get_depth() + part.depth_offset
	var state := [part.texture, part.pivot, actor_position, signed_scale, depth, mask, actor.room_maps]
	if state == _last_state:
		return
	_last_state = state
	var atlas := part.texture as AtlasTexture
	var region := Rect2i(atlas.region) if atlas else Rect2i(Vector2i.ZERO, part.texture.get_size())
	var pivot := part.pivot - (Vector2i(atlas.margin.position) if atlas else Vector2i.ZERO)
	var parameters: Dictionary[StringName, Variant] = {
		"part_texture": atlas.atlas if atlas else part.texture,
		"region": Vector4i(region.position.x, region.position.y, region.size.x, region.size.y),
		"actor_position": actor_position,
		"part_pivot": pivot,
		"signed_scale": signed_scale,
		"depth": depth,
		"mask": mask,
		"masked": mask != null,
		"mask_is_16_bit": RoomMaps.is_16_bit(actor.room_maps.mask),
		"linear_target": get_viewport().use_hdr_2d,
	}
	for parameter: StringName in parameters:
		_material.set_shader_parameter(parameter, parameters[parameter])
	var factor := Vector2(signed_scale) / _UNIT_SCALE
	var bounds := Rect2(Vector2(actor_position) - Vector2(pivot) * factor, Vector2(region.size) * factor)
	_area = bounds.abs().grow(1.0).intersection(Rect2(Vector2.ZERO, actor.room_maps.size))
	queue_redraw()
