@tool
extends RefCounted
## Selects an actor's animation for a heading by name, and whether to mirror it.

var animation := ""
var mirrored := false

var _names: PackedStringArray
var _heading: Vector2


func _init(names: PackedStringArray, heading: Vector2) -> void:
	_names = names
	_heading = heading


## [param walk] is the actor's explicit walk animation, or empty. An animation with no direction in
## its name faces right, or left if [param art_mirrored].
func choose_walking(walk: String, art_mirrored: bool) -> void:
	var default_walk := walk if walk else _find_walk(".*walk")
	default_walk = default_walk if default_walk else _find_walk("")
	if not _choose_baked_direction(default_walk) and not (walk.is_empty() and _choose_named_direction(_find_walk)):
		animation = default_walk
		mirrored = (_heading.x < 0.0) != art_mirrored


## Selects the variant of [param rest_animation] that faces the heading. Call it after
## [method choose_walking].
func choose_standing(rest_animation: String) -> void:
	if not _choose_baked_direction(rest_animation) and not _choose_named_direction(_find_variant.bind(rest_animation)):
		animation = rest_animation


## A baked sprite has one animation per direction, numbered from the front toward the right.
func _choose_baked_direction(name: String) -> bool:
	var stem := name.left(name.rfind("_") + 1)
	var count := 0
	while stem and name.trim_prefix(stem).is_valid_int() and stem + str(count) in _names:
		count += 1
	if count > 1:
		animation = stem + str(roundi((atan2(_heading.x, _heading.y) / TAU + 1.0) * count) % count)
		mirrored = false
	return count > 1


## Prefers the heading's direction, then the opposite side mirrored. [param find_animation] takes
## direction words separated by "|", and returns a matching animation or an empty string.
func _choose_named_direction(find_animation: Callable) -> bool:
	var sides: Array[String] = ["right|east", "left|west"]
	var candidates: Array[String] = [sides[int(_heading.x < 0.0)], sides[int(_heading.x >= 0.0)]]
	if absf(_heading.y) > absf(_heading.x):
		candidates.push_front("up|back|north" if _heading.y < 0.0 else "down|front|south")
	for directions: String in candidates:
		var matched: String = find_animation.call(directions)
		if matched:
			animation = matched
			mirrored = directions == candidates[-1]
			return true
	return false


## Finds a walk or run whose name contains one of [param directions]. A word starts after another
## keyword, or as in "a_word" or "aWord".
func _find_walk(directions: String) -> String:
	var word_start := "((?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"
	var walk_pattern := "(?=.*((?i:walk)|%s(?i:run)))" % word_start
	var direction_pattern := "(?=.*(%s|(?i:walk|run|ing|north|south))(?i:%s))" % [word_start, directions]
	var pattern := RegEx.create_from_string("^" + walk_pattern + direction_pattern)
	for candidate: String in _names:
		if pattern.search(candidate):
			return candidate
	return ""


func _find_variant(directions: String, rest_animation: String) -> String:
	var rest_stem := _split_direction(rest_animation)[0]
	for candidate: String in _names:
		var parts := _split_direction(candidate)
		if parts[0] == rest_stem and parts[1] in directions.split("|"):
			return candidate
	return ""


## Returns the lower-case [param name] without separators and its last direction word, and that
## word.
static func _split_direction(name: String) -> PackedStringArray:
	var letters := RegEx.create_from_string("[\\s_.-]").sub(name.to_lower(), "", true)
	var pattern := "^(.*)(left|west|right|east|up|back|north|down|front|south)(.*)$"
	var matched := RegEx.create_from_string(pattern).search(letters)
	if matched:
		return [matched.get_string(1) + matched.get_string(3), matched.get_string(2)]
	return [letters, ""]
