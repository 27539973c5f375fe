extends RefCounted
## A look at run time: the file's values, then key overrides, states and disabled effects.

const Keys = preload("keys.gd")
const LookFile = preload("look_file.gd")

var file := LookFile.new()
var key_overrides := {}
var weights: Dictionary[String, float] = {}
## Seconds since each running state was triggered.
var elapsed_times: Dictionary[String, float] = {}
var disabled_effects: Dictionary[String, bool] = {}
var reduce_effects := false
## Seconds of game time. Screen passes read it as the uniform [code]time[/code].
var time := 0.0


## Advances the running states by [param seconds], and returns those that have ended.
func advance(seconds: float) -> Array[String]:
	var ended: Array[String] = []
	for state: String in elapsed_times.keys():
		elapsed_times[state] += seconds
		weights[state] = file.states[state].get_weight_at(elapsed_times[state]) if state in file.states else 0.0
		if state not in file.states or elapsed_times[state] >= file.states[state].get_duration():
			elapsed_times.erase(state)
			ended.append(state)
	return ended


## Returns all values by dotted key, with the states applied at [param state_weights].
func resolve(state_weights: Dictionary[String, float]) -> Dictionary:
	var values := file.values.merged(key_overrides, true)
	for state: String in file.states:
		if state in state_weights and not (reduce_effects and file.states[state].may_bother):
			file.states[state].apply(values, state_weights[state])
	for key: String in disabled_effects:
		_disable_effect(values, key)
	if reduce_effects:
		for key: String in Keys.get_manifest_section("keys"):
			if Keys.get_spec(key).has("mayBother"):
				_disable_effect(values, key)
	return values


static func _disable_effect(values: Dictionary, key: String) -> void:
	values[key] = Keys.get_off_value(key)
	for category: String in Keys.CATEGORIES:
		values.erase(category + "." + key)
