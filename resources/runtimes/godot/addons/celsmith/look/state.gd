extends RefCounted
## A look state: key values that are blended in by a weight.

const JsonFields = preload("../json_fields.gd")
const Keys = preload("keys.gd")

## The values at weight 1, by dotted key.
var targets := {}
## The values at weight 0. A missing key starts from its current value.
var starts := {}
## The durations of the three phases, in seconds.
var attack := 0.0
var hold := 0.0
var release := 0.0
var driven := false
var may_bother := false


func get_duration() -> float:
	return attack + hold + release


## Returns the weight at [param seconds] after the trigger, from 0 to 1.
func get_weight_at(seconds: float) -> float:
	if seconds >= get_duration():
		return 0.0
	if seconds < attack:
		return seconds / attack
	return 1.0 if seconds < attack + hold else (get_duration() - seconds) / release


func apply(values: Dictionary, weight: float) -> void:
	if weight <= 0.0:
		return
	for key: String in targets:
		if JsonFields.is_number(targets[key]):
			var start_value: float = starts.get(key, Keys.get_value(values, key))
			var target_value := JsonFields.get_number(targets, key)
			var is_discrete := Keys.get_spec(key).has("zeroMeans") and (start_value == 0.0 or target_value == 0.0)
			var interpolated := target_value if is_discrete else lerpf(start_value, target_value, weight)
			values[key] = roundf(interpolated) if Keys.get_spec(key)["type"] == "int" else interpolated
		else:
			values[key] = targets[key]
