extends "check.gd"
## Checks the sample's sprite and room, and a room with the 16-bit maps that GodotTest writes.

const Actor = preload("res://addons/celsmith/actor.gd")
const Room = preload("res://addons/celsmith/room.gd")
const Sprite = preload("res://addons/celsmith/sprite.gd")

const SKIN = "res://art/sprites/Wren.skin.Traveller.png"


func run() -> void:
	await _check_painting()
	_check_mud()
	await _check_trimmed_frames()
	await _check_pages()
	_check_walking()
	await _check_16_bit_maps()


func _make_sprite() -> Sprite:
	var sprite := Sprite.new()
	sprite.sheet_file = "res://art/sprites/Wren.lookup.json"
	sprite.skin_file = SKIN
	sprite.playing = false
	sprite.position = Vector2(12, 32)
	return sprite


func _diff_texels(a: Image, b: Image) -> Array[Vector2i]:
	var texels: Array[Vector2i] = []
	for y: int in a.get_height():
		for x: int in a.get_width():
			if a.get_pixel(x, y) != b.get_pixel(x, y):
				texels.append(Vector2i(x, y))
	return texels


func _check_painting() -> void:
	var sprite := _make_sprite()
	sprite.play("idle_front")
	expect("play starts at the first frame", sprite.frame, 24)
	sprite.play("run_right")
	sprite._process(0.08 * 10.5)
	expect("animation loops", sprite.frame, 2)
	sprite.animation = "idle_front"
	sprite.playing = false
	var clean := sprite.get_skin_image()
	var point := Vector2(0.5, -12.5)
	expect("paint_at hits an opaque pixel", sprite.paint_at(point, Color.MAGENTA), true)
	expect("paint_at misses a transparent pixel", sprite.paint_at(Vector2(-11.5, -31.5), Color.MAGENTA), false)
	expect("paint_at changes one texel",
			_diff_texels(clean, sprite.get_skin_image()), [sprite.get_texel_at(point)] as Array[Vector2i])
	var painted := sprite.get_skin_image()
	var layer := Image.create_empty(256, 256, false, Image.FORMAT_RGBA8)
	layer.set_pixelv(sprite.get_texel_at(point), Color.CYAN)
	sprite.set_layer("badge", layer)
	sprite.splash()
	expect("a skin is saved", sprite.save_skin(output_directory.path_join("mine.png")), OK)
	sprite.flip_h = true
	expect("layer is drawn over the skin",
			(await render_isolated(sprite, Vector2i(24, 32))).get_pixel(11, 19), Color.CYAN)

	sprite = _make_sprite()
	sprite.animation = "idle_front"
	expect("a skin is loaded", sprite.load_skin(output_directory.path_join("mine.png")), true)
	expect("load_skin fails for a missing file", sprite.load_skin(output_directory.path_join("none.png")), false)
	expect("saved skin has paint and no mud", _diff_texels(painted, sprite.get_skin_image()).size(), 0)
	expect("paint is drawn", (await render_isolated(sprite, Vector2i(24, 32))).get_pixel(12, 19), Color.MAGENTA)


func _check_mud() -> void:
	var sprite := _make_sprite()
	sprite.animation = "idle_front"
	var clean := sprite.get_skin_image()
	for _step: int in 200:
		sprite.splash()
	var muddy := _diff_texels(clean, sprite.get_skin_image())
	var probes := [Vector2(-2.5, -1.5), Vector2(0.5, -20.5)].map(sprite.get_texel_at)
	expect("mud is on the feet and not the face", [probes[0] in muddy, probes[1] in muddy], [true, false])
	sprite.wash(0.1)
	var remaining := _diff_texels(clean, sprite.get_skin_image())
	expect("washing starts at the feet", [probes[0] in remaining, remaining.is_empty()], [false, false])
	sprite.wash()
	expect("full wash removes all mud", _diff_texels(clean, sprite.get_skin_image()).size(), 0)
	sprite.free()


func _check_trimmed_frames() -> void:
	var frame := {
		"frame": {"x": 4, "y": 6, "w": 18, "h": 20},
		"spriteSourceSize": {"x": 4, "y": 6, "w": 18, "h": 20},
		"sourceSize": {"w": 24, "h": 32},
		"anchor": {"x": 0.25, "y": 0.5},
	}
	var meta := {"image": "res://art/sprites/Wren.lookup.png", "frameTags": [{"name": "once", "repeat": "1"}]}
	write_file(output_directory.path_join("trimmed.json"),
			JSON.stringify({"frames": {"0": frame}, "animations": {"once": ["0"]}, "meta": meta}))
	var sprite := _make_sprite()
	sprite.sheet_file = output_directory.path_join("trimmed.json")
	sprite.position = Vector2(6, 16)
	var finish_events := []
	sprite.animation_finished.connect(finish_events.append.bind(1))
	sprite.play("once")
	sprite._process(1.0)
	sprite._process(1.0)
	expect("a one-shot ends once", finish_events, [1])
	var trimmed_rect := Rect2i(4, 6, 18, 20)
	var trimmed := (await render_isolated(sprite, Vector2i(24, 32))).get_region(trimmed_rect)
	var untrimmed := (await render_isolated(_make_sprite(), Vector2i(24, 32))).get_region(trimmed_rect)
	expect("trimmed frame keeps its position",
			[_diff_texels(trimmed, untrimmed).size(), untrimmed.is_invisible()], [0, false])


func _check_pages() -> void:
	var frames := {"0": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "anchor": {"x": 0, "y": 0}}}
	var pages := [{"image": "page0.png", "json": "page0.json"}, {"image": "page1.png", "json": "page1.json"}]
	var skin := Image.create_from_data(2, 1, false, Image.FORMAT_RGB8, [10, 0, 0, 20, 0, 0])
	skin.save_png(output_directory.path_join("two.png"))
	for page: int in 2:
		var lookup := Image.create_from_data(1, 1, false, Image.FORMAT_RGB8, [page, 0, 0])
		lookup.save_png(output_directory.path_join("page%d.png" % page))
		var meta := {"image": "page%d.png" % page, "pages": pages}
		write_file(output_directory.path_join("page%d.json" % page),
				JSON.stringify({"frames": frames, "animations": {"on %d" % page: ["0"]}, "meta": meta}))
	for page: int in 2:
		var sprite := Sprite.new()
		sprite.sheet_file = output_directory.path_join("page0.json")
		sprite.skin_file = output_directory.path_join("two.png")
		sprite.play("on %d" % page)
		var texel := sprite.get_texel_at(Vector2.ZERO)
		var level := (await render_isolated(sprite, Vector2i(2, 2))).get_pixel(0, 0).r8
		expect("page %d is drawn" % page, [texel.x, level], [page, 10 + 10 * page])


func _check_walking() -> void:
	var room := Room.new()
	room.room_file = "res://art/Dining-room.room.json"
	var waiter := room.get_actor("Waiter")
	expect("the floor is walkable and the wall is not",
			[waiter.position, Vector2(20, 20)].map(room.is_walkable), [true, false])
	waiter.walk(Vector2.LEFT, 0.05)
	expect("a walk is mirrored", [waiter.get_animation(), waiter.is_flipped()], ["walk right", true])
	waiter.position = Vector2(168, 160)
	waiter.walk(Vector2.UP, 0.05)
	expect("walk uses a directional animation", waiter.get_animation(), "walk up")
	waiter.walk(Vector2.UP, 20.0)
	expect("walk stops at the walkable edge",
			[room.is_walkable(waiter.position), waiter.walk(Vector2.UP, 0.1)], [true, false])
	expect("distant actor is scaled and idle",
			[waiter.get_size_factor() < 0.8, waiter.get_animation()], [true, "idle up"])
	var guest := room.get_actor("Guest")
	var counts := [guest.parts.size()]
	guest._process(0.7)
	guest._process(0.0)
	expect("each frame has its parts", counts + [guest.parts.size()], [2, 1])
	room.free()


# The mask is 39,998 in its left column and increases by 1 per column. The same image is the scale
# map.
func _check_16_bit_maps() -> void:
	Image.create_empty(4, 1, false, Image.FORMAT_RGB8).save_png(output_directory.path_join("black.png"))
	write_file(output_directory.path_join("gray16.room.json"), JSON.stringify({
		"format": "celsmith.room", "version": 1, "background": "black.png",
		"depthMask": "gray16.png", "floorDepth": "gray16.png", "scaleMap": "gray16.png",
	}))
	var room := Room.new()
	room.room_file = output_directory.path_join("gray16.room.json")
	expect("16-bit maps are exact",
			[room.get_floor_depth_at(Vector2(1, 0)), room.get_scale_at(Vector2(3, 0))], [39999, 40.001])
	var white := Image.create_empty(4, 1, false, Image.FORMAT_RGB8)
	white.fill(Color.WHITE)
	var actor := Actor.new()
	actor.texture = ImageTexture.create_from_image(white)
	actor.position = Vector2(2, 1)
	actor.fixed_scale = 1.0
	room.add_child(actor)
	var image := await render_isolated(room, Vector2i(4, 1))
	var levels := range(4).map(func(x: int) -> int: return image.get_pixel(x, 0).r8)
	expect("16-bit mask is exact", levels, [0, 0, 255, 255])
