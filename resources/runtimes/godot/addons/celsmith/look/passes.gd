extends RefCounted
## Runs the studio's screen-space passes, as passes.json lists them. Render thread only.

const JsonFields = preload("../json_fields.gd")
const ShaderInputs = preload("shader_inputs.gd")
const Keys = preload("keys.gd")
const PaletteList = preload("palette_list.gd")
const Program = preload("program.gd")

const RGBA8 = RenderingDevice.DATA_FORMAT_R8G8B8A8_UNORM
const RGBA16F = RenderingDevice.DATA_FORMAT_R16G16B16A16_SFLOAT
const RGBA32F = RenderingDevice.DATA_FORMAT_R32G32B32A32_SFLOAT

const _FORMATS: Dictionary[Image.Format, RenderingDevice.DataFormat] = {
	Image.FORMAT_RGBA8: RGBA8, Image.FORMAT_RGBAH: RGBA16F, Image.FORMAT_RGBAF: RGBA32F
}
const _FORMATS_BY_NAME: Dictionary[String, RenderingDevice.DataFormat] = {
	"rgba8": RGBA8, "rgba16f": RGBA16F, "rgba32f": RGBA32F
}
## The keys under "palette." that the palette textures depend on.
const _PALETTE_KEYS: Array[String] = ["colors", "matched", "ramps", "metric", "shades"]

## Persistent textures, keyed by their names in the shaders.
var maps: Dictionary[String, RID] = {}

var _device := RenderingServer.get_rendering_device()
var _manifest: Dictionary = Keys.MANIFEST.data
var _programs: Dictionary[String, Program] = {}
var _images: Dictionary[String, Image] = {}
var _sizes: Dictionary[String, Vector2i] = {}
## The values of _PALETTE_KEYS that the palette textures were built from.
var _palette := []


func _init() -> void:
	maps["sampler"] = _device.sampler_create(RDSamplerState.new())
	upload("", Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))


func release() -> void:
	for program: Program in _programs.values():
		program.release()
	for map: RID in maps.values():
		_device.free_rid(map)


static func make_texture_format(size: Vector2i, format: RenderingDevice.DataFormat) -> RDTextureFormat:
	var description := RDTextureFormat.new()
	description.width = size.x
	description.height = size.y
	description.format = format
	description.usage_bits = (RenderingDevice.TEXTURE_USAGE_SAMPLING_BIT | RenderingDevice.TEXTURE_USAGE_CAN_UPDATE_BIT
			| RenderingDevice.TEXTURE_USAGE_CAN_COPY_FROM_BIT | RenderingDevice.TEXTURE_USAGE_CAN_COPY_TO_BIT
			| RenderingDevice.TEXTURE_USAGE_COLOR_ATTACHMENT_BIT)
	return description


## Returns the texture named [param map], creating it if it is missing or its size differs.
func ensure_texture(map: String, size: Vector2i, format: RenderingDevice.DataFormat) -> RID:
	if map not in maps or _sizes[map] != size:
		_free_texture(map)
		_sizes[map] = size
		maps[map] = _device.texture_create(make_texture_format(size, format), RDTextureView.new())
	return maps[map]


## A null [param image] reads as zeros. The same image instance is assumed to be unchanged.
func upload(map: String, image: Image) -> void:
	if _images.get(map) == image:
		return
	_images[map] = image
	if image:
		var texture := ensure_texture(map, image.get_size(), _FORMATS[image.get_format()])
		_device.texture_update(texture, 0, image.get_data())
	else:
		_free_texture(map)


## Uploads the look's mask, environment and palette textures.
func prepare(values: Dictionary, inputs: ShaderInputs, mask: Image, environment: Image) -> void:
	upload("maskMap", mask)
	if "environmentMap" not in maps or _images.get("environmentMap") != environment:
		_upload_cube_map(environment)
	var palette := _PALETTE_KEYS.map(func(key: String) -> Variant: return values["palette." + key])
	if inputs.is_enabled("palette_mode") and palette != _palette:
		_palette = palette
		upload("paletteList", PaletteList.make_image(values))
		for table: Dictionary in _manifest["tables"]:
			var output_name: String = table["writes"][0]
			var texture := ensure_texture(output_name, JsonFields.get_vector2i(table, "size"), RGBA32F)
			var textures: Dictionary[String, RID] = maps.duplicate()
			textures.erase(output_name)
			_get_program(table).draw(_apply_switches(inputs.uniforms, table), textures, texture)


## Runs the passes and returns the canvas, in sRGB with straight alpha.
func run(uniforms: Dictionary[String, PackedFloat64Array]) -> RID:
	var outputs: Dictionary[String, RID] = {}
	for descriptor: Dictionary in _get_active_passes(uniforms):
		var texture := _get_free_target(descriptor, uniforms["canvasSize"], outputs.values())
		var textures: Dictionary[String, RID] = maps.duplicate()
		textures.merge(outputs)
		_get_program(descriptor).draw(_apply_switches(uniforms, descriptor), textures, texture)
		for map: String in descriptor["writes"]:
			outputs[map] = texture
	return outputs["pictureMap"]


## Compiles the pipelines that [method run] needs, so that a state's first frame does not stall.
func precompile(uniforms: Dictionary[String, PackedFloat64Array]) -> void:
	for descriptor: Dictionary in _get_active_passes(uniforms):
		var target := _get_free_target(descriptor, uniforms["canvasSize"], [])
		var format := _device.framebuffer_get_format(FramebufferCacheRD.get_cache_multipass([target], [], 1))
		_get_program(descriptor).get_pipeline(_apply_switches(uniforms, descriptor), format)


# Returns a texture with the output format and scale of `descriptor` that is not among `used`.
func _get_free_target(descriptor: Dictionary, canvas_size: PackedFloat64Array, used: Array) -> RID:
	var format: String = descriptor.get("format", "rgba8")
	var downscale: float = descriptor.get("downscale", 1.0)
	var size := Vector2i(ceili(canvas_size[0] / downscale), ceili(canvas_size[1] / downscale))
	var index := 0
	while maps.get("%s/%d %d" % [format, downscale, index], RID()) in used:
		index += 1
	return ensure_texture("%s/%d %d" % [format, downscale, index], size, _FORMATS_BY_NAME[format])


func _free_texture(map: String) -> void:
	if map in maps:
		_device.free_rid(maps[map])
		maps.erase(map)


func _upload_cube_map(stacked_faces: Image) -> void:
	_images["environmentMap"] = stacked_faces
	if not stacked_faces:
		stacked_faces = Image.create_empty(1, 6, false, Image.FORMAT_RGBA8)
		stacked_faces.fill(Color.GRAY)
	var side := stacked_faces.get_width()
	var format := make_texture_format(Vector2i(side, side), RGBA8)
	format.texture_type = RenderingDevice.TEXTURE_TYPE_CUBE
	format.array_layers = 6
	var faces: Array[PackedByteArray] = []
	for face: int in 6:
		faces.append(stacked_faces.get_region(Rect2i(0, face * side, side, side)).get_data())
	_free_texture("environmentMap")
	maps["environmentMap"] = _device.texture_create(format, RDTextureView.new(), faces)


func _get_program(descriptor: Dictionary) -> Program:
	var shader: String = descriptor["shader"]
	if shader not in _programs:
		_programs[shader] = Program.new(JsonFields.get_object(Keys.get_manifest_section("shaders"), shader))
	return _programs[shader]


func _get_active_passes(uniforms: Dictionary[String, PackedFloat64Array]) -> Array:
	return JsonFields.get_array(_manifest, "passes").filter(func(descriptor: Dictionary) -> bool:
		return JsonFields.get_array(descriptor, "when").all(_evaluate_term.bind(uniforms)))


static func _evaluate_term(term: String, uniforms: Dictionary[String, PackedFloat64Array]) -> bool:
	return (ShaderInputs.get_maximum(uniforms[term.trim_prefix("!")]) > 0.0) != term.begins_with("!")


static func _apply_switches(
		uniforms: Dictionary[String, PackedFloat64Array], descriptor: Dictionary
) -> Dictionary[String, PackedFloat64Array]:
	var merged: Dictionary[String, PackedFloat64Array] = uniforms.duplicate()
	var overrides: Dictionary = descriptor["set"]
	for switch: String in overrides:
		var term := JsonFields.get_string(overrides, switch)
		var value := float(_evaluate_term(term, uniforms)) if term else JsonFields.get_number(overrides, switch)
		merged[switch] = PackedFloat64Array([value])
	return merged
