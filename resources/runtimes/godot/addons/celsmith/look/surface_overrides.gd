extends RefCounted
## Replaces the materials of one node's surfaces with part materials. Only the rendering server is
## changed, so the node keeps its materials for scripts and animations to modify.

const LookCamera = preload("look_camera.gd")
const PartMaterial = preload("part_material.gd")
const PartTable = preload("part_table.gd")

## Metadata key that marks a node as an object, like the root of an instanced scene. The value is
## the object's name.
const OBJECT = &"celsmith_object"
## Metadata key of a mesh. The value is the node names in its source model, outermost first.
const NAMES = &"celsmith_names"

## Whether the node is a character or a descendant of a moving body.
var is_movable := false

var _node: Node3D
var _object: Node3D
var _start_position: Vector3
var _snapped := false
var _names := PackedStringArray()
var _is_character := false
var _part_table: PartTable
var _default_material: Material
var _acquired_parts: Array[PartMaterial] = []
var _last_state := []
var _restore_actions: Array[Callable] = []


## [param animated] caches, for each object, whether it has a skeleton or an animation player.
func _init(node: Node3D, part_table: PartTable, default_material: Material, animated: Dictionary[Node, bool]) -> void:
	_node = node
	_part_table = part_table
	_default_material = default_material
	var scene_root := node.get_tree().current_scene
	var ancestor: Node = node
	while ancestor != null and ancestor is not Viewport:
		if not _object and ancestor != scene_root and _is_object(ancestor):
			_object = ancestor as Node3D
		if ancestor == node or _object or not node.has_meta(NAMES):
			var names: PackedStringArray = ancestor.get_meta(NAMES, [ancestor.get_meta(OBJECT, str(ancestor.name))])
			_names = names + _names
		_is_character = _is_character or ancestor is CharacterBody3D
		is_movable = is_movable or ancestor is RigidBody3D or ancestor is AnimatableBody3D
		ancestor = ancestor.get_parent()
	if not _object:
		_object = node
	if _object not in animated:
		animated[_object] = _is_animated(_object)
	_start_position = _object.global_position
	_is_character = _is_character or animated[_object] or node.get_parent() is Skeleton3D
	is_movable = (is_movable or _is_character) and node is GeometryInstance3D


static func supports_node(node: Node) -> bool:
	return node is MeshInstance3D or node is MultiMeshInstance3D or node is CSGShape3D or node is GridMap


## Reapplies the overrides if the node's meshes or materials have changed, or if [param force].
func refresh(force := false) -> void:
	var meshes := _get_meshes()
	var state := []
	for mesh: Mesh in meshes:
		state.append(mesh)
		for surface: int in mesh.get_surface_count():
			var source := _get_source_material(mesh, surface)
			state.append(source if PartMaterial.can_replace(source) else null)
	if force or state != _last_state:
		_last_state = state
		restore_materials()
		for mesh: Mesh in meshes:
			for surface: int in mesh.get_surface_count():
				_override_surface(mesh, surface)


func restore_materials() -> void:
	for action: Callable in _restore_actions:
		action.call()
	for part: PartMaterial in _acquired_parts:
		_part_table.release_part(part)
	_restore_actions.clear()
	_acquired_parts.clear()


## Draws the node at an integer pixel offset from its start position. A null [param look_camera]
## restores the true position.
func snap_to_pixels(look_camera: LookCamera) -> void:
	var shift := Vector3.ZERO
	if look_camera:
		shift = look_camera.compute_snap_offset(_object.get_global_transform_interpolated().origin - _start_position)
	if shift or _snapped:
		for part: PartMaterial in _acquired_parts:
			part.snap_offset = shift
		var transform := _node.get_global_transform_interpolated().translated(shift)
		RenderingServer.instance_set_transform((_node as VisualInstance3D).get_instance(), transform)
	_snapped = shift != Vector3.ZERO


static func _is_object(node: Node) -> bool:
	return node is Node3D and (node is PhysicsBody3D or node.scene_file_path or node.has_meta(OBJECT))


static func _is_animated(node: Node) -> bool:
	if node is Skeleton3D or node is AnimationPlayer:
		return true
	return node.get_children().any(func(child: Node) -> bool: return not _is_object(child) and _is_animated(child))


func _get_meshes() -> Array[Mesh]:
	var candidates := []
	if _node is MeshInstance3D:
		candidates = [(_node as MeshInstance3D).mesh]
	elif _node is CSGShape3D:
		candidates = (_node as CSGShape3D).get_meshes()
	elif _node is MultiMeshInstance3D and (_node as MultiMeshInstance3D).multimesh:
		candidates = [(_node as MultiMeshInstance3D).multimesh.mesh]
	elif _node is GridMap and (_node as GridMap).mesh_library:
		var library := (_node as GridMap).mesh_library
		candidates = Array(library.get_item_list()).map(library.get_item_mesh)
	var meshes: Array[Mesh] = []
	meshes.assign(candidates.filter(func(item: Variant) -> bool: return item is Mesh))
	return meshes


func _get_material_override() -> Material:
	return (_node as GeometryInstance3D).material_override if _node is GeometryInstance3D else null


func _get_source_material(mesh: Mesh, surface: int) -> Material:
	var source := _get_material_override()
	if _node is MeshInstance3D:
		source = (_node as MeshInstance3D).get_active_material(surface)
	elif not source:
		source = mesh.surface_get_material(surface)
	return source if source else _default_material


func _override_surface(mesh: Mesh, surface: int) -> void:
	var source := _get_source_material(mesh, surface)
	if not PartMaterial.can_replace(source):
		return
	var array_mesh := mesh as ArrayMesh
	var flat_shaded := array_mesh and not array_mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_NORMAL
	var part := _part_table.acquire_part(source as BaseMaterial3D, _names, _object, _is_character, flat_shaded)
	_acquired_parts.append(part)
	_restore_actions.append(_set_surface_material.bind(mesh, surface, null))
	_set_surface_material(mesh, surface, part.material)


# A null `material` restores the node's original material.
func _set_surface_material(mesh: Mesh, surface: int, material: Material) -> void:
	var geometry := _node as GeometryInstance3D
	if _get_material_override():
		RenderingServer.instance_geometry_set_material_override(
				geometry.get_instance(), _get_material_rid(material, _get_material_override()))
	elif surface >= mesh.get_surface_count():
		return
	elif _node is MultiMeshInstance3D or _node is GridMap: # These have no per-instance surface materials.
		RenderingServer.mesh_surface_set_material(
				mesh.get_rid(), surface, _get_material_rid(material, mesh.surface_get_material(surface)))
	elif geometry.get_base() == mesh.get_rid():
		var original: Material = null
		if _node is MeshInstance3D:
			original = (_node as MeshInstance3D).get_surface_override_material(surface)
		RenderingServer.instance_set_surface_override_material(
				geometry.get_instance(), surface, _get_material_rid(material, original))


static func _get_material_rid(material: Material, fallback: Material) -> RID:
	return material.get_rid() if material else fallback.get_rid() if fallback else RID()
