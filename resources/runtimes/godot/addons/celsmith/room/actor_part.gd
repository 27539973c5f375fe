@tool
extends RefCounted
## One image of an actor, with a depth offset.

var texture: Texture2D
## The pixel corner that is placed at the actor's position.
var pivot: Vector2i
var depth_offset: int


func _init(part_texture: Texture2D, part_pivot: Vector2i, offset := 0) -> void:
	texture = part_texture
	pivot = part_pivot
	depth_offset = offset
