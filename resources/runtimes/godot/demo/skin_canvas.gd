extends Control
## Shows a sprite or its skin texture, zoomed to fit, and reports clicked texels.

signal painted(texel: Vector2i)
signal picked(texel: Vector2i)

const Sprite = preload("res://addons/celsmith/sprite.gd")
const Page = preload("page.gd")

const _BACKDROP = Color("3a3e49")

var _sprite: Sprite
var _shows_skin: bool


func _init(sprite: Sprite, shows_skin: bool) -> void:
	_sprite = sprite
	_shows_skin = shows_skin
	size_flags_horizontal = SIZE_EXPAND_FILL
	size_flags_vertical = SIZE_EXPAND_FILL
	texture_filter = TEXTURE_FILTER_NEAREST
	mouse_default_cursor_shape = CURSOR_CROSS
	sprite.skin_changed.connect(queue_redraw)
	if not shows_skin:
		add_child(sprite)


func _draw() -> void:
	draw_set_transform_matrix(_get_content_transform())
	draw_rect(_get_content_rect(), _BACKDROP)
	if _shows_skin:
		draw_texture(_sprite.get_skin_texture(), Vector2.ZERO)
	else:
		_sprite.transform = _get_content_transform()


func _gui_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	if not mouse:
		return
	var from := mouse.position
	if mouse is InputEventMouseMotion:
		from -= (mouse as InputEventMouseMotion).relative
	if mouse.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		picked.emit(_get_texel_at(mouse.position))
	elif mouse.button_mask & MOUSE_BUTTON_MASK_LEFT:
		var step_count := maxi(ceili(from.distance_to(mouse.position) / _get_content_transform().x.x), 1)
		for step: int in step_count:
			painted.emit(_get_texel_at(mouse.position.lerp(from, float(step) / step_count)))


func _get_texel_at(point: Vector2) -> Vector2i:
	var local := _get_content_transform().affine_inverse() * point
	return Vector2i(local.floor()) if _shows_skin else _sprite.get_texel_at(local)


func _get_content_rect() -> Rect2:
	return Rect2(Vector2.ZERO, _sprite.get_skin_texture().get_size()) if _shows_skin else _sprite.get_rect()


func _get_content_transform() -> Transform2D:
	var content := _get_content_rect()
	var zoom := Page.compute_fit_zoom(content.size, size * (1.0 if _shows_skin else 0.85))
	return Transform2D(0.0, Vector2(zoom, zoom), 0.0, (size / 2.0 - content.get_center() * zoom).round())
