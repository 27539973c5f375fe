@tool
extends RefCounted
## The timing of an animation: maps a time to a frame index.

var loops := true

var _frames := PackedInt32Array()
## In milliseconds.
var _end_times := PackedFloat64Array()


## Appends [param frame]. A frame of 0 [param milliseconds] is skipped.
func add_frame(frame: int, milliseconds: float) -> void:
	_end_times.append((_end_times[-1] if _end_times else 0.0) + maxf(milliseconds, 0.0))
	_frames.append(frame)


func is_empty() -> bool:
	return _frames.is_empty()


## Returns the total duration in seconds.
func get_duration() -> float:
	return _end_times[-1] / 1000.0 if _end_times else 0.0


func get_frame_at(seconds: float) -> int:
	var time := floorf(seconds * 1000.0 + 1e-6)
	if loops and _end_times[-1] == 0.0:
		return _frames[0]
	var index := _end_times.bsearch(fposmod(time, _end_times[-1]) if loops else time, false)
	return _frames[mini(index, _frames.size() - 1)]
