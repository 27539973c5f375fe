extends RefCounted
## Tracks the meshes and point lights of a world as they are added and removed.

const ShaderInputs = preload("shader_inputs.gd")
const LookCamera = preload("look_camera.gd")
const SurfaceOverrides = preload("surface_overrides.gd")
const PartTable = preload("part_table.gd")

const _MAX_POINT_LIGHTS = 16
## Godot does not signal a change of mesh or material, so each frame polls this many, round-robin.
const _NODES_PER_POLL = 48
const _MATERIALS_PER_POLL = 128

var part_table := PartTable.new()

var _tree: SceneTree
var _world: World3D
var _default_material := StandardMaterial3D.new()
var _added_nodes: Dictionary[Node3D, bool] = {}
var _overrides: Dictionary[Node3D, SurfaceOverrides] = {}
var _moving_nodes: Dictionary[Node3D, SurfaceOverrides] = {}
var _poll_queue: Array[Node3D] = []
var _point_lights: Array[OmniLight3D] = []
var _light_slot_count := 0


func _init(look: Node3D) -> void:
	_tree = look.get_tree()
	_world = look.get_world_3d()
	_tree.node_added.connect(_on_node_added)
	_tree.node_removed.connect(_on_node_removed)
	for node: Node in _tree.root.find_children("*", "Node3D", true, false):
		_on_node_added(node)


func release() -> void:
	_tree.node_added.disconnect(_on_node_added)
	_tree.node_removed.disconnect(_on_node_removed)
	snap_to_pixels(null)
	for overrides: SurfaceOverrides in _overrides.values():
		overrides.restore_materials()


func set_look(values: Dictionary, inputs: ShaderInputs) -> void:
	if part_table.set_look(values, inputs):
		for overrides: SurfaceOverrides in _overrides.values():
			overrides.refresh(true)


func update() -> void:
	var animated: Dictionary[Node, bool] = {}
	for node: Node3D in _added_nodes:
		if node.get_world_3d() != _world:
			continue
		if node is OmniLight3D:
			_point_lights.append(node)
			continue
		var overrides := SurfaceOverrides.new(node, part_table, _default_material, animated)
		overrides.refresh()
		_overrides[node] = overrides
		if overrides.is_movable:
			_moving_nodes[node] = overrides
	_added_nodes.clear()
	if _poll_queue.is_empty():
		_poll_queue = _overrides.keys()
	for _poll: int in mini(_NODES_PER_POLL, _poll_queue.size()):
		var node: Variant = _poll_queue.pop_back()
		if is_instance_valid(node) and node in _overrides:
			_overrides[node].refresh()
	part_table.poll_sources(_MATERIALS_PER_POLL)


func snap_to_pixels(look_camera: LookCamera) -> void:
	for overrides: SurfaceOverrides in _moving_nodes.values():
		overrides.snap_to_pixels(look_camera)


## Returns the world-space bounds of all meshes except [param ground].
func compute_bounds(ground: Node3D) -> AABB:
	var bounds := AABB()
	for node: Node3D in _overrides:
		if node is VisualInstance3D and node != ground:
			var node_bounds := node.global_transform * (node as VisualInstance3D).get_aabb()
			bounds = bounds.merge(node_bounds) if bounds.has_surface() else node_bounds
	return bounds


## Returns the uniform "lamps": the visible point lights with the largest ranges.
func pack_point_lights(look_camera: LookCamera, range_scale: float) -> PackedFloat64Array:
	var visible_lights := _point_lights.filter(func(light: OmniLight3D) -> bool:
		return (light.is_visible_in_tree()
				and look_camera.is_sphere_visible(light.global_position, light.omni_range * range_scale)))
	visible_lights.sort_custom(func(a: OmniLight3D, b: OmniLight3D) -> bool: return a.omni_range > b.omni_range)
	var packed := PackedFloat64Array()
	for light: OmniLight3D in visible_lights.slice(0, _MAX_POINT_LIGHTS):
		var position := look_camera.to_view(light.global_position)
		var color := light.light_color
		packed.append_array([position.x, position.y, position.z, light.omni_range * range_scale])
		packed.append_array([color.r, color.g, color.b, minf(light.light_energy, 1.0)])
	# Each light count is a shader variant, so the count never shrinks. Black lights fill unused
	# slots.
	_light_slot_count = clampi(nearest_po2(_point_lights.size()), _light_slot_count, _MAX_POINT_LIGHTS)
	while packed.size() < 8 * _light_slot_count:
		packed.append_array([0.0, 0.0, 1e6, 1.0, 0.0, 0.0, 0.0, 0.0])
	return packed


func _on_node_added(node: Node) -> void:
	if node.is_inside_tree() and (node is OmniLight3D or SurfaceOverrides.supports_node(node)):
		_added_nodes[node as Node3D] = true


func _on_node_removed(node: Node) -> void:
	var node_3d := node as Node3D
	if not node_3d:
		return
	_added_nodes.erase(node_3d)
	_moving_nodes.erase(node_3d)
	if node_3d is OmniLight3D:
		_point_lights.erase(node_3d)
	if node_3d in _overrides:
		_overrides[node_3d].restore_materials()
		_overrides.erase(node_3d)
