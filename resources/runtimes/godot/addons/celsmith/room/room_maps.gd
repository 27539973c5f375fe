@tool
extends RefCounted
## A room's greyscale maps, in the formats of asset_reader.gd. Each may be null.

var mask: Image
var depths: Image
var scales: Image
var walkable: Image
var size := Vector2i.ZERO
var speed_follows_scale := true


func get_depth_at(point: Vector2) -> int:
	return _sample_map(depths, point, 0)


func get_scale_at(point: Vector2) -> float:
	return _sample_map(scales, point, 1000) / 1000.0


## Returns the 1-based index of the walkable area at [param point], or 0 if there is none.
func get_area_at(point: Vector2) -> int:
	if not Rect2i(Vector2i.ZERO, size).has_point(Vector2i(point.round())):
		return 0
	var stored := _sample_map(walkable, point, 255)
	return 0 if stored == 0 else 256 - (maxi(stored >> 8, 1) if is_16_bit(walkable) else stored)


static func is_16_bit(map: Image) -> bool:
	return map != null and map.get_format() == Image.FORMAT_LA8


func _sample_map(map: Image, point: Vector2, fallback: int) -> int:
	if not map:
		return fallback
	var stored := map.get_pixelv(Vector2i(point.round()).clamp(Vector2i.ZERO, size - Vector2i.ONE))
	return stored.r8 << 8 | stored.a8 if is_16_bit(map) else stored.r8
