@tool
class_name CelsmithActor
extends Node2D
## A character or prop in a [CelsmithRoom]. The room must be its parent, and draws it.
##
## The room creates one for each actor in its file. For an actor that you add, set [member texture]
## or [member parts].

const FrameTiming = preload("frame_timing.gd")
const RoomMaps = preload("room/room_maps.gd")
const WalkAnimation = preload("room/walk_animation.gd")
const ActorPart = preload("room/actor_part.gd")

## The actor's image. The centre of its bottom edge is at the actor's position.
@export var texture: Texture2D:
	set(value):
		texture = value
		parts = []
		if value:
			parts = [ActorPart.new(value, Vector2i(value.get_width() >> 1, value.get_height()))]
## The depth in the room's units; larger is farther. -1 uses the floor's depth.
@export_range(-1, 65535) var depth := -1
## The scale factor. 0 uses the floor's scale.
@export_range(0.0, 4.0, 0.01, "or_greater") var fixed_scale := 0.0
## Flips the art horizontally. [method walk] assumes that mirrored art faces left, and does not
## change this property.
@export var mirrored := false:
	set(value):
		mirrored = value
		_flipped = value
## The walking speed in pixels per second, at a scale of 1.
@export var speed := 60.0

## The parts of the current frame.
var parts: Array[ActorPart] = []
## The name in the room file, which may contain characters that a node name cannot.
var title := ""
## The waypoints of the actor's path in the room file.
var stops := PackedVector2Array()
## The animations that [method walk] plays when standing and when walking. If
## [member walk_animation] is empty, the heading selects among names such as "walk_left".
var rest_animation := ""
var walk_animation := ""
## The room's depth, scale and walkable maps. The room sets this.
var room_maps := RoomMaps.new()

var _flipped := false
var _facing := Vector2.ZERO
var _animation := ""
var _elapsed := 0.0
var _timings: Dictionary[String, FrameTiming] = {}
var _frames: Dictionary[String, Array] = {}


func _process(delta: float) -> void:
	if _animation and not Engine.is_editor_hint():
		_update_frame()
		_elapsed += delta


## Adds an animation. Each element of [param frames] is an array of parts.
func add_animation(animation: String, frames: Array, timing: FrameTiming) -> void:
	_frames[animation] = frames
	_timings[animation] = timing


## Returns the names of all animations.
func get_animations() -> PackedStringArray:
	return PackedStringArray(_timings.keys())


## Returns the name of the current animation, or an empty string.
func get_animation() -> String:
	return _animation


## Whether the actor is currently drawn mirrored, due to [member mirrored] or its heading.
func is_flipped() -> bool:
	return _flipped


## Starts [param animation], unless it is already playing.
func play(animation: String) -> void:
	if animation not in _timings:
		push_error('%s has no animation "%s".' % [name, animation])
	elif animation != _animation:
		_animation = animation
		_elapsed = 0.0
		_update_frame()


## Returns [member depth], or the floor's depth if that is -1.
func get_depth() -> int:
	return depth if depth >= 0 else room_maps.get_depth_at(position)


## Returns [member fixed_scale], or the floor's scale if that is 0.
func get_size_factor() -> float:
	return fixed_scale if fixed_scale > 0.0 else room_maps.get_scale_at(position)


## Walks in [param direction] for [param delta] seconds, sliding along the edge of the walkable
## area, and plays the matching animation. If [param direction] is zero, the actor stands and keeps
## its last heading. A [param direction] shorter than 1 scales the speed, as an analogue stick does.
## Returns whether the actor moved.
func walk(direction: Vector2, delta: float) -> bool:
	var start := position
	var factor := maxf(get_size_factor(), 0.05) if room_maps.speed_follows_scale else 1.0
	var displacement := direction.limit_length() * speed * factor * delta
	var step_count := ceili(displacement.length())
	for _pixel: int in step_count:
		_move_step(displacement / step_count)
	if direction != Vector2.ZERO:
		_facing = direction
	var selected := rest_animation
	if _facing != Vector2.ZERO:
		var selection := WalkAnimation.new(get_animations(), _facing)
		selection.choose_walking(walk_animation, mirrored)
		if position == start:
			selection.choose_standing(rest_animation)
		selected = selection.animation if selection.animation else rest_animation
		_flipped = selection.mirrored
	if selected:
		play(selected)
	return position != start


func _move_step(displacement: Vector2) -> void:
	var outside := room_maps.get_area_at(position) == 0 # An actor outside the walkable area may move freely.
	for candidate: Vector2 in [displacement, Vector2(displacement.x, 0.0), Vector2(0.0, displacement.y)]:
		if outside or room_maps.get_area_at(position + candidate) > 0:
			position += candidate
			return


func _update_frame() -> void:
	var frame_parts: Array = _frames[_animation][_timings[_animation].get_frame_at(_elapsed)]
	parts.assign(frame_parts)
