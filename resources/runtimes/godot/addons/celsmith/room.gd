@tool
class_name CelsmithRoom
extends Node2D
## Draws a room file, with each actor part occluded by the room's depth mask.
##
## Draws every child [CelsmithActor]. Points are in room pixels from the top left corner, which is
## this node's origin.

const Actor = preload("actor.gd")
const RoomMaps = preload("room/room_maps.gd")
const ActorPart = preload("room/actor_part.gd")
const RoomFile = preload("room/room_file.gd")
const ActorBillboard = preload("room/actor_billboard.gd")

## The path of an exported room. If the file is invalid, the current room is kept.
@export_file("*.room.json") var room_file := "":
	set = _set_room_file

var _background: Texture2D
var _mask: Texture2D
var _room_maps := RoomMaps.new()
var _file_actors: Array[Actor] = []
var _billboards: Array[ActorBillboard] = []


func _init() -> void:
	process_priority = 100 # Runs after the nodes that move the actors.
	child_entered_tree.connect(_assign_room_maps)


func _ready() -> void:
	_update_billboards()


func _process(_delta: float) -> void:
	_update_billboards()


func _draw() -> void:
	RenderingServer.canvas_item_set_default_texture_filter(
			get_canvas_item(), RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST)
	if _background:
		draw_texture(_background, Vector2.ZERO)


## Returns the size of the background in pixels.
func get_size() -> Vector2i:
	return _room_maps.size


## Returns all actors, those from the file first.
func get_actors() -> Array[Actor]:
	var actors: Array[Actor] = []
	for child: Node in get_children(true):
		if child is Actor:
			actors.append(child)
	return actors


## Returns the actor whose name in the file or node name is [param actor_name], or null.
func get_actor(actor_name: String) -> Actor:
	for actor: Actor in get_actors():
		if actor_name in [actor.title, str(actor.name)]:
			return actor
	return null


## Whether [param point] is inside a walkable area.
func is_walkable(point: Vector2) -> bool:
	return _room_maps.get_area_at(point) > 0


## Returns the 1-based index of the walkable area at [param point], or 0 if there is none.
func get_area_at(point: Vector2) -> int:
	return _room_maps.get_area_at(point)


## Returns the floor's depth at [param point]; larger is farther.
func get_floor_depth_at(point: Vector2) -> int:
	return _room_maps.get_depth_at(point)


## Returns the scale factor of an actor at [param point].
func get_scale_at(point: Vector2) -> float:
	return _room_maps.get_scale_at(point)


func _assign_room_maps(child: Node) -> void:
	if child is Actor:
		(child as Actor).room_maps = _room_maps


func _update_billboards() -> void:
	var draw_order: Array[Array] = []
	for actor: Actor in get_actors():
		for part: ActorPart in actor.parts:
			if actor.visible and part.texture:
				draw_order.append([-actor.get_depth() - part.depth_offset, draw_order.size(), actor, part])
	draw_order.sort() # Far to near; stable for equal depths.
	while _billboards.size() < draw_order.size():
		_billboards.append(ActorBillboard.new())
		add_child(_billboards[-1], false, INTERNAL_MODE_FRONT)
	for i: int in _billboards.size():
		_billboards[i].visible = i < draw_order.size()
		if i < draw_order.size():
			var actor: Actor = draw_order[i][2]
			var part: ActorPart = draw_order[i][3]
			_billboards[i].show_part(actor, part, _mask)


func _set_room_file(path: String) -> void:
	room_file = path
	var file := RoomFile.new(path) if path else null
	if file and not file.reader.check_success():
		return
	for actor: Actor in get_actors():
		if actor in _file_actors:
			remove_child(actor)
			actor.queue_free()
	_file_actors.assign(file.actors if file else [])
	_background = file.background if file else null
	_room_maps = file.room_maps if file else RoomMaps.new()
	_mask = ImageTexture.create_from_image(_room_maps.mask) if _room_maps.mask else null
	for actor: Actor in _file_actors:
		add_child(actor, true, INTERNAL_MODE_FRONT)
	for actor: Actor in get_actors():
		_assign_room_maps(actor)
	queue_redraw()
