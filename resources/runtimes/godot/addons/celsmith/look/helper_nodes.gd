extends Node3D
## The look's sun and ground, and a camera that the game can use for picking.

const JsonFields = preload("../json_fields.gd")
const LookCamera = preload("look_camera.gd")
const PartTable = preload("part_table.gd")

## Lights the materials that the look does not replace.
var environment := Environment.new()
var camera := Camera3D.new()
var ground := MeshInstance3D.new()

var _sun := DirectionalLight3D.new()
var _ground_material := StandardMaterial3D.new()


func _init() -> void:
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	environment.background_mode = Environment.BG_COLOR
	environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	camera.environment = environment
	_sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	_sun.directional_shadow_fade_start = 1.0
	_sun.shadow_blur = 0.1
	_ground_material.set_meta(PartTable.GROUND, true)
	ground.mesh = PlaneMesh.new()
	ground.material_override = _ground_material
	ground.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	for child: Node in [camera, ground, _sun]:
		add_child(child)


func set_look(values: Dictionary, has_shadows: bool) -> void:
	var ambient := JsonFields.parse_color(values["light.ambient"])
	var direct := JsonFields.parse_color(values["light.sun"]).srgb_to_linear() - ambient.srgb_to_linear()
	environment.background_color = JsonFields.parse_color(values["backdrop.sky"])
	environment.ambient_light_color = ambient
	_sun.light_color = direct.clamp(Color.BLACK).linear_to_srgb()
	_sun.basis = LookCamera.get_sun_basis(values)
	_sun.shadow_enabled = has_shadows
	_ground_material.albedo_color = JsonFields.parse_color(values["backdrop.ground"])
	_ground_material.roughness = values["backdrop.groundRoughness"]


func sync_with_camera(look_camera: LookCamera, ground_height: float) -> void:
	var center := Vector2(look_camera.window) / (2.0 * look_camera.scale)
	look_camera.apply_to_camera(camera, 2.0 * center.y, center - look_camera.get_center() + look_camera.remainder)
	_sun.directional_shadow_max_distance = look_camera.shadow_distance
	_sun.force_update_transform()
	# Depth bias, so that a floor mesh coplanar with the ground is drawn over it.
	var biased_height := ground_height - 0.05 / look_camera.pixels_per_unit
	var width := look_camera.far + look_camera.get_canvas_size().x / look_camera.pixels_per_unit
	ground.basis = Basis.from_scale(Vector3(width, 1.0, width))
	ground.position = Vector3(look_camera.anchor.x, biased_height, look_camera.anchor.z)
	if not look_camera.perspective and absf(look_camera.pitch) < 1e-4: # Seen edge-on, the ground becomes a wall.
		ground.basis = look_camera.axes * Basis(Vector3.RIGHT, PI / 2.0) * ground.basis
		ground.position -= look_camera.axes * Vector3(0.0, width, 0.99 * (look_camera.far - look_camera.distance))
	if ground.visible:
		ground.force_update_transform()
