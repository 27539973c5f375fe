extends RefCounted
## The look's camera in one frame. View space has the anchor at its origin.

const JsonFields = preload("../json_fields.gd")

## The canvas margin around the image, in rendered pixels.
const MARGIN = 4

## The output size in window pixels.
var window: Vector2i
## Window pixels per rendered pixel.
var scale: int
## The image size in rendered pixels, without the margin.
var size: Vector2i
var perspective: bool
var pitch: float
var axes: Basis
var anchor: Vector3
var pixels_per_unit: float
## The sub-pixel offset from the snapped anchor to the target, in rendered pixels with y down.
var remainder := Vector2.ZERO
var distance: float
var near: float
var far: float
## The maximum distance of shadows from the eye.
var shadow_distance: float


func _init(values: Dictionary, window_size: Vector2i) -> void:
	window = window_size.maxi(1)
	scale = int(JsonFields.get_number(values, "pixel.scale"))
	size = Vector2i((Vector2(window) / scale).ceil())
	perspective = values["camera.projection"] == "perspective"
	pitch = deg_to_rad(JsonFields.get_number(values, "camera.pitch"))
	axes = Basis.from_euler(Vector3(-pitch, deg_to_rad(JsonFields.get_number(values, "camera.yaw")), 0.0))
	pixels_per_unit = JsonFields.get_number(values, "camera.pixelsPerUnit")


static func get_sun_basis(values: Dictionary) -> Basis:
	var elevation := JsonFields.get_number(values, "light.elevation")
	return Basis.from_euler(Vector3(-elevation, JsonFields.get_number(values, "light.azimuth"), 0.0) * (PI / 180.0))


static func get_sun_direction(values: Dictionary) -> Vector3:
	return get_sun_basis(values).z


## Aims at [param target]. [param depth_radius] is the drawn distance in front of and behind the
## target. It is extended to include a floor [param floor_distance] below the target.
func look_at_point(target: Vector3, field_of_view: float, depth_radius: float, floor_distance: float) -> void:
	var extent := Vector2(get_canvas_size()) / pixels_per_unit
	var floor_depth := (0.5 * extent.y + absf(floor_distance)) / maxf(absf(sin(pitch)), 0.1)
	# Quantized, because each change shifts the shadow map's texels.
	floor_depth = ceilf(floor_depth / extent.y * 2.0) * extent.y / 2.0
	depth_radius = maxf(depth_radius, floor_depth) if depth_radius > 0.0 else extent.length() + floor_depth
	var focal_length := size.y / 2.0 / tan(deg_to_rad(field_of_view) / 2.0)
	distance = focal_length / pixels_per_unit if perspective else depth_radius
	near = distance * (0.02 if perspective else 0.001)
	shadow_distance = distance + depth_radius
	far = shadow_distance * (50.0 if perspective else 1.0)
	_set_anchor(target)


## Copies the transform and projection of [param camera].
func copy_camera(camera: Camera3D) -> void:
	var transform := camera.get_camera_transform()
	var side_pixels := float(window.x if camera.keep_aspect == Camera3D.KEEP_WIDTH else window.y) / scale
	perspective = camera.projection != Camera3D.PROJECTION_ORTHOGONAL
	axes = transform.basis
	pitch = asin(axes.z.y)
	near = camera.near
	far = camera.far
	if not perspective:
		pixels_per_unit = side_pixels / camera.size
	distance = side_pixels / pixels_per_unit
	if perspective:
		distance /= 2.0 * tan(deg_to_rad(camera.fov) / 2.0)
	shadow_distance = minf(far, 4.0 * distance)
	_set_anchor(transform.origin - axes.z * distance)


func get_canvas_size() -> Vector2i:
	return size + Vector2i.ONE * 2 * MARGIN


## Returns the extra column and row at the top left that centre the anchor if the size is odd.
func get_padding() -> Vector2i:
	return size % 2


## Returns the anchor's pixel corner in the image.
func get_center() -> Vector2:
	return (Vector2(size) / 2.0).floor()


func to_view(point: Vector3) -> Vector3:
	return (point - anchor) * axes


## Returns the position of [param point] in rendered pixels from the anchor, with y down.
func project(point: Vector3) -> Vector2:
	var view_position := to_view(point)
	return Vector2(view_position.x, -view_position.y) * _get_pixels_per_unit_at(view_position.z)


func is_sphere_visible(point: Vector3, radius: float) -> bool:
	var view_position := to_view(point)
	if view_position.z - radius >= distance:
		return false
	var half_extent := Vector2(get_canvas_size()) / (2.0 * _get_pixels_per_unit_at(view_position.z - radius))
	return absf(view_position.x) < half_extent.x + radius and absf(view_position.y) < half_extent.y + radius


func get_ground_forward() -> Vector3:
	return Vector3.UP.cross(axes.x)


## Returns the offset that rounds [param displacement] to integer pixels. The offset is parallel to
## the ground unless the view is nearly horizontal.
func compute_snap_offset(displacement: Vector3) -> Vector3:
	if perspective:
		return Vector3.ZERO
	var pixels := displacement * axes * pixels_per_unit
	var correction := (pixels.round() - pixels) / pixels_per_unit
	var foreshortening := get_ground_forward().dot(axes.y)
	var up := get_ground_forward() / foreshortening if absf(foreshortening) > 0.2 else axes.y
	return axes.x * correction.x + up * correction.y


## Sets up [param camera] to show [param height] rendered pixels, centred [param offset] pixels from
## the anchor.
func apply_to_camera(camera: Camera3D, height: float, offset := Vector2.ZERO) -> void:
	var world_height := height / pixels_per_unit
	var eye := Vector3(offset.x / pixels_per_unit, -offset.y / pixels_per_unit, distance)
	if perspective:
		camera.set_perspective(rad_to_deg(2.0 * atan(world_height / 2.0 / distance)), near, far)
	else:
		camera.set_orthogonal(world_height, near, far)
	camera.global_transform = Transform3D(axes, anchor + axes * eye)
	camera.force_update_transform()


## Returns the uniforms that depend on the camera.
func compute_uniforms(sun: Vector3) -> Dictionary[String, PackedFloat64Array]:
	var canvas_size := get_canvas_size()
	var origin := -get_center() - Vector2.ONE * MARGIN
	var anchor_pixel := (anchor * axes * pixels_per_unit).round()
	var pattern := origin + (get_center() if perspective else Vector2(anchor_pixel.x, -anchor_pixel.y))
	var world_from_view := PackedFloat64Array()
	for column: Vector3 in [axes.x, axes.y, axes.z, anchor]:
		world_from_view.append_array([column.x, column.y, column.z, float(world_from_view.size() == 12)])
	var view_sun := sun * axes
	var uniforms: Dictionary[String, PackedFloat64Array] = {}
	uniforms.assign({
		"pictureSize": [size.x, size.y],
		"margin": [MARGIN],
		"canvasSize": [canvas_size.x, canvas_size.y],
		"drawn": [0, 0, canvas_size.x - 1, canvas_size.y - 1],
		"canvasOrigin": [origin.x, origin.y],
		"patternOrigin": [fposmod(pattern.x, 1024.0), fposmod(pattern.y, 1024.0)],
		"perspective": [float(perspective)],
		"unitsPerPixel": [1.0 / pixels_per_unit],
		"anchorDepth": [distance],
		"nearDepth": [near],
		"farDepth": [far],
		"worldFromView": world_from_view,
		"sunDirection": [view_sun.x, view_sun.y, view_sun.z],
		"depthRange": [near, far, float(perspective)],
		"padding": [get_padding().x, get_padding().y],
	})
	return uniforms


func _get_pixels_per_unit_at(z: float) -> float:
	return pixels_per_unit * (distance / maxf(distance - z, near) if perspective else 1.0)


func _set_anchor(point: Vector3) -> void:
	anchor = point
	if not perspective:
		var pixels := point * axes * pixels_per_unit
		var fraction := pixels - pixels.round()
		anchor -= axes * Vector3(fraction.x, fraction.y, 0.0) / pixels_per_unit
		remainder = Vector2(fraction.x, -fraction.y)
