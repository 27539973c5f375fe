extends "check.gd"
## Checks how a look tracks changes to the world. The view is from the front, at 8 pixels per unit.

const Look = preload("res://addons/celsmith/look.gd")

const SIZE = Vector2i(128, 64)
const SHADER = """shader_type spatial;
#include "res://addons/celsmith/surface.gdshaderinc"
void fragment() {
	CELSMITH_SURFACE(vec3(1.0), 0.0);
}
"""

var _look := Look.new()
var _world := Node3D.new()


func run() -> void:
	root.size = SIZE
	var keys := {
		"pixel.scale": 2, "camera.pitch": 0, "camera.pixelsPerUnit": 8, "backdrop.sky": "#0000ff",
		"light.azimuth": 180, "light.ambient": "#808080", "lights.enabled": true,
	}
	write_file(output_directory.path_join("front.look.json"), JSON.stringify(
			keys.merged({"format": "celsmith.look", "version": 1, "states": {}})))
	_look.look_file = output_directory.path_join("front.look.json")
	root.add_child(_world)
	root.add_child(_look)
	await _expect_pixel("sky has the backdrop colour", "0000ff")
	root.use_hdr_2d = true
	_look.set_key("backdrop.sky", "#0000bc")
	await _expect_pixel("output is linear in an HDR window", "000080")
	_look.set_key("backdrop.sky", null)
	root.use_hdr_2d = false
	await _check_material_changes()
	await _check_overrides()
	await _check_other_node_types()
	await _check_movement()


func _expect_pixel(check_name: String, color: String, pixel := Vector2i(64, 32)) -> void:
	expect(check_name, (await capture_frame()).get_pixelv(pixel).to_html(false), color)


func _make_material(color: String) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = Color(color)
	return material


func _add_quad(material: Material, parent: Node = _world) -> MeshInstance3D:
	var quad := MeshInstance3D.new()
	quad.mesh = QuadMesh.new()
	quad.set_surface_override_material(0, material)
	parent.add_child(quad)
	return quad


func _clear_world() -> void:
	for child: Node in _world.get_children():
		child.free()


func _check_material_changes() -> void:
	var material := _make_material("c86432")
	var quad := _add_quad(material)
	await _expect_pixel("a new mesh is shaded", "643219")
	expect("it keeps its own material", quad.get_active_material(0) == material, true)
	material.albedo_color = Color.WHITE
	await _expect_pixel("a change to the material shows", "808080")
	quad.material_override = _make_material("00c800")
	await _expect_pixel("another material shows", "006400")
	quad.material_override = null
	material.emission_enabled = true
	material.emission = Color.RED
	await _expect_pixel("emission is added", "ff8080")
	material.emission_enabled = false
	material.albedo_color = Color(0.0, 0.0, 0.0, 0.5)
	material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	await _expect_pixel("a blended material lets the sky through", "0000bc")
	material.albedo_color = Color.RED
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.blend_mode = BaseMaterial3D.BLEND_MODE_ADD
	await _expect_pixel("additive material occludes nothing", "ff00ff")
	var custom := ShaderMaterial.new()
	custom.shader = Shader.new()
	custom.shader.code = "shader_type spatial; render_mode unshaded; void fragment() { ALBEDO = vec3(0, 1, 0); }"
	quad.material_override = custom
	await _expect_pixel("custom shader is not replaced", "00ff00")
	custom.shader.code = SHADER
	await _expect_pixel("CELSMITH_SURFACE gets the look's lighting", "808080")
	_clear_world()
	await _expect_pixel("removed mesh is not drawn", "0000ff")


func _check_overrides() -> void:
	var parent := Node3D.new()
	parent.name = "Chest.lid"
	_world.add_child(parent)
	var material := _make_material("ffffff")
	material.resource_name = 'Gold "24"'
	var quad := _add_quad(material, parent)
	_look.set_key("objects.Chest.lid.shade", "#102030")
	await _expect_pixel("an object has its own shade", "102030")
	_look.set_key('materials.Gold "24".shade', "#405060")
	await _expect_pixel("material override has priority", "405060")
	_look.set_key("character.light.ambient", "#ff8000")
	var body := CharacterBody3D.new()
	_world.add_child(body)
	quad.reparent(body)
	material.resource_name = ""
	await _expect_pixel("child of a CharacterBody3D is a character", "ff8000")
	_clear_world()
	_add_quad(_make_material("ffffff"))
	var point_light := OmniLight3D.new()
	point_light.light_color = Color.RED
	point_light.position.z = 0.5
	_world.add_child(point_light)
	var lit := (await capture_frame()).get_pixel(64, 32)
	expect("point light adds its colour", [lit.r8 > 170, lit.g8], [true, 128])
	point_light.hide()
	await _expect_pixel("hidden point light is ignored", "808080")
	write_file(_look.look_file, FileAccess.get_file_as_string(_look.look_file).replace(
			'"version"', '"outline": {"ink": "#ffff00", "geometry": {"enabled": true}}, "version"'))
	await _look.look_loaded
	await _expect_pixel("reloaded geometry lines are emulated", "ffff00", Vector2i(56, 32))
	_look.allow_effect("outline.geometry.enabled", false)
	_clear_world()


func _check_other_node_types() -> void:
	var mesh := BoxMesh.new()
	mesh.material = _make_material("c86432")
	var shape := CSGBox3D.new()
	shape.material = mesh.material
	var multimesh_node := MultiMeshInstance3D.new()
	multimesh_node.multimesh = MultiMesh.new()
	multimesh_node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	multimesh_node.multimesh.mesh = mesh
	multimesh_node.multimesh.instance_count = 1
	multimesh_node.multimesh.set_instance_transform(0, Transform3D.IDENTITY)
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, mesh)
	grid.set_cell_item(Vector3i.ZERO, 0)
	grid.position = -Vector3.ONE
	_look.set_key("light.ambient", "#ff0000") # Godot's lighting would give another colour.
	_look.set_key("background.light.ambient", "#808080")
	for node: Node in [shape, multimesh_node, grid]:
		_world.add_child(node)
		await _expect_pixel("a %s is shaded" % node.get_class(), "643219")
		_clear_world()
	_look.set_key("light.ambient", null)


func _find_left_edge() -> int:
	var image := await capture_frame()
	var x := 0
	while x < image.get_width() and image.get_pixel(x, 32) == Color.BLUE:
		x += 1
	return x


func _check_movement() -> void:
	var quad := _add_quad(_make_material("ffffff"))
	expect("a unit is 16 window pixels", await _find_left_edge(), 56)
	_look.position.x = 1.0 + 1.0 / 16.0 - 0.01
	expect("the camera moves by window pixels", await _find_left_edge(), 39)
	_look.position.x = 0.0
	root.content_scale_size = Vector2i(100, 50)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	expect("a stretch mode changes nothing", await _find_left_edge(), 56)
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	root.content_scale_size = Vector2i.ZERO

	var body := CharacterBody3D.new()
	_world.add_child(body)
	quad.reparent(body)
	quad.position.x = 0.3 / 8.0
	await capture_frame()
	body.position.x = 0.4 / 8.0
	expect("character snaps to integer pixels", await _find_left_edge(), 56)
	_look.set_key("pixel.snap", false)
	expect("pixel.snap off disables snapping", await _find_left_edge(), 58)

	body.position.x = -quad.position.x
	var camera := Camera3D.new()
	camera.fov = 90.0
	camera.position.z = 1.0
	_world.add_child(camera)
	_look.camera = camera
	expect("the game's camera is followed", await _find_left_edge(), 48)
	_look.hide()
	await capture_frame()
	expect("a hidden look leaves the drawing to Godot", root.disable_3d, false)
	_look.show()
	root.remove_child(_look)
	root.add_child(_look)
	await _expect_pixel("re-added look renders again", "ff8000")
