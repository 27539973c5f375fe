@tool
extends RefCounted
## The minimum height of each skin texel above the ground, over all frames.

const Sheet = preload("sheet.gd")

var _heights: Dictionary[Vector2i, int] = {}
var _max_height := 0


func _init(sheet: Sheet) -> void:
	var lowest_rows: Dictionary[Vector2i, int] = {}
	var ground_row := 0
	for frame: int in sheet.regions.size():
		var region := sheet.regions[frame]
		for y: int in region.size.y:
			var row := sheet.trim_offsets[frame].y + y
			for x: int in region.size.x:
				var texel := sheet.get_texel_at(frame, region.position + Vector2i(x, y))
				if texel.x >= 0 and row > lowest_rows.get(texel, -1):
					lowest_rows[texel] = row
					ground_row = maxi(ground_row, row)
	for texel: Vector2i in lowest_rows:
		_heights[texel] = ground_row - lowest_rows[texel]
		_max_height = maxi(_max_height, _heights[texel])


## Adds random mud texels up to [param max_height] pixels above the ground.
func splash(mud: Dictionary[Vector2i, Color], color: Color, amount: float, max_height: float) -> void:
	var dry_color := Color.from_rgba8(color.r8, color.g8, color.b8)
	var darker := dry_color.darkened(0.28)
	var wet_color := Color.from_rgba8(darker.r8, darker.g8, darker.b8)
	for texel: Vector2i in _heights:
		var proximity := 1.0 - _heights[texel] / maxf(max_height, 1.0)
		if proximity > 0.0 and randf() < 0.6 * amount * proximity * proximity:
			# A texel that already has mud may become darker.
			mud[texel] = wet_color if texel in mud and randi_range(0, 2) == 0 else dry_color


## Clears mud from the ground up to [param fraction] of the maximum height.
func wash(mud: Dictionary[Vector2i, Color], fraction: float) -> void:
	for texel: Vector2i in _heights:
		if _heights[texel] < (_max_height + 1) * fraction:
			mud.erase(texel)
