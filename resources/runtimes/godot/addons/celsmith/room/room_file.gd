@tool
extends RefCounted
## Reads a .room.json.

const Actor = preload("../actor.gd")
const JsonFields = preload("../json_fields.gd")
const AssetReader = preload("../asset_reader.gd")
const FrameTiming = preload("../frame_timing.gd")
const RoomMaps = preload("room_maps.gd")
const ActorPart = preload("actor_part.gd")

var reader: AssetReader
var background: Texture2D
var room_maps := RoomMaps.new()
## The caller owns these nodes. Empty after an error.
var actors: Array[Actor] = []

var _textures: Dictionary[String, Texture2D] = {}


func _init(path: String) -> void:
	reader = AssetReader.new(path)
	var json := reader.read_json("celsmith.room")
	background = _load_texture(json, "background")
	if not background:
		return
	room_maps.size = background.get_size()
	room_maps.mask = _load_grayscale(json, "depthMask")
	room_maps.depths = _load_grayscale(json, "floorDepth")
	room_maps.scales = _load_grayscale(json, "scaleMap")
	room_maps.walkable = _load_grayscale(json, "walkable")
	room_maps.speed_follows_scale = JsonFields.get_bool(json, "speedFollowsScale", true)
	for entry: Dictionary in JsonFields.get_objects(json, "actors"):
		actors.append(_make_actor(entry))
	while reader.error and actors:
		var actor: Actor = actors.pop_back()
		actor.free()


func _load_texture(json: Dictionary, key: String) -> Texture2D:
	var link := JsonFields.get_string(json, key)
	if link.is_empty():
		reader.set_error('"%s" is missing' % key)
	elif link not in _textures:
		var image := reader.read_image(reader.resolve_link(link))
		_textures[link] = ImageTexture.create_from_image(image) if image else null
	return _textures.get(link)


func _load_grayscale(json: Dictionary, key: String) -> Image:
	var link := JsonFields.get_string(json, key)
	var image := reader.read_grayscale(reader.resolve_link(link)) if link else null
	if image and image.get_size() != room_maps.size:
		reader.set_error('"%s" has size %s, expected %s' % [key, image.get_size(), room_maps.size])
	return image


func _read_parts(json: Dictionary) -> Array[ActorPart]:
	var parts: Array[ActorPart] = []
	for entry: Dictionary in JsonFields.get_objects(json, "parts"):
		var offset := int(JsonFields.get_number(entry, "depthOffset"))
		parts.append(ActorPart.new(_load_texture(entry, "image"), JsonFields.get_vector2i(entry, "pivot"), offset))
	return parts


func _make_actor(json: Dictionary) -> Actor:
	var actor := Actor.new()
	actor.title = JsonFields.get_string(json, "name", "Actor")
	actor.name = actor.title.validate_node_name() if actor.title else "Actor"
	actor.position = JsonFields.get_vector2i(json, "position")
	actor.depth = int(JsonFields.get_number(json, "depth", -1.0))
	actor.fixed_scale = JsonFields.get_number(json, "scale")
	actor.mirrored = JsonFields.get_bool(json, "mirrored")
	actor.parts = _read_parts(json)
	if actor.parts.is_empty() or JsonFields.get_numbers(json, "position", 2).is_empty():
		reader.set_error('actor "%s" requires "position" and "parts"' % actor.title)
	elif actor.depth < 0 and not room_maps.depths:
		reader.set_error('actor "%s" requires "depth", because the room has no "floorDepth"' % actor.title)
	if reader.error:
		return actor
	actor.speed = JsonFields.get_number(json, "speed", maxi(actor.parts[0].texture.get_height(), 8))
	for stop: Variant in JsonFields.get_array(json, "stops"):
		actor.stops.append(JsonFields.get_vector2i({"stop": stop}, "stop"))
	for entry: Dictionary in JsonFields.get_objects(json, "animations"):
		_add_animation(actor, entry)
	var names := actor.get_animations()
	actor.walk_animation = JsonFields.get_string(json, "walk")
	actor.rest_animation = JsonFields.get_string(json, "animation")
	for animation: String in [actor.walk_animation, actor.rest_animation]:
		if animation and animation not in names:
			reader.set_error('actor "%s" has no animation "%s"' % [actor.title, animation])
	if names and actor.rest_animation.is_empty():
		actor.rest_animation = _resolve_rest_animation(actor, json)
	if actor.rest_animation in actor.get_animations():
		actor.play(actor.rest_animation)
	return actor


## Returns the first animation if it starts with the actor's "parts". Otherwise adds and returns an
## animation that shows them.
func _resolve_rest_animation(actor: Actor, json: Dictionary) -> String:
	var names := actor.get_animations()
	var frames := JsonFields.get_objects(JsonFields.get_objects(json, "animations")[0], "frames")
	if frames and _describe_parts(_read_parts(frames[0])) == _describe_parts(actor.parts):
		return names[0]
	var animation := "idle"
	var suffix := 1
	while animation in names:
		suffix += 1
		animation = "idle %d" % suffix
	_add_animation(actor, {"name": animation, "frames": [{"parts": json["parts"]}]})
	return animation


static func _describe_parts(parts: Array[ActorPart]) -> Array:
	return parts.map(func(part: ActorPart) -> Array: return [part.texture, part.pivot, part.depth_offset])


func _add_animation(actor: Actor, json: Dictionary) -> void:
	var frames := JsonFields.get_objects(json, "frames")
	var direction := JsonFields.get_string(json, "direction")
	var order := range(frames.size())
	if direction.ends_with("reverse"):
		order.reverse()
	if direction.begins_with("pingpong"):
		for index: int in range(frames.size() - 2, 0, -1):
			order.append(order[index])
	var timing := FrameTiming.new()
	for frame: int in order:
		timing.add_frame(frame, JsonFields.get_number(frames[frame], "duration", 100.0))
	if frames:
		actor.add_animation(JsonFields.get_string(json, "name"), Array(frames).map(_read_parts), timing)
