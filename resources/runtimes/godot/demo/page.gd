@abstract
extends Control
## One page of the demo. It fills the window above the bar.

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const Widgets = preload("widgets.gd")

const ART_DIRECTORY = "res://art/"

## The page's controls in the bar.
var controls := HFlowContainer.new()


func _init() -> void:
	set_anchors_preset(PRESET_FULL_RECT)
	controls.size_flags_horizontal = SIZE_EXPAND_FILL


## [param index] is the export's index.json.
@abstract func open(index: Dictionary) -> void


## Returns the largest integer zoom at which [param content] fits in [param space], or a fraction if
## it does not fit at 1.
static func compute_fit_zoom(content: Vector2, space: Vector2) -> float:
	var fit := minf(space.x / maxf(content.x, 1.0), space.y / maxf(content.y, 1.0))
	return floorf(fit) if fit >= 1.0 else maxf(fit, 0.01)


static func get_input_direction() -> Vector2:
	return Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
