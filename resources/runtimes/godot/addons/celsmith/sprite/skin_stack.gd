@tool
extends RefCounted
## A sprite's skin, layers and mud, composited in that order.

var skin := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
var layers: Dictionary[String, Image] = {}
## The opaque colour of each texel that has mud.
var mud: Dictionary[Vector2i, Color] = {}
var texture := ImageTexture.create_from_image(skin)


func has_texel(texel: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, skin.get_size()).has_point(texel)


## Mud keeps the alpha of the texel below it.
func composite() -> Image:
	var result := skin.duplicate() as Image
	for layer: Image in layers.values():
		result.blend_rect(layer, Rect2i(Vector2i.ZERO, layer.get_size()), Vector2i.ZERO)
	for texel: Vector2i in mud:
		var alpha := result.get_pixelv(texel).a if has_texel(texel) else 0.0
		if alpha > 0.0:
			result.set_pixelv(texel, Color(mud[texel], alpha))
	return result


func upload() -> void:
	texture.set_image(composite())
