extends RefCounted
## One screen-space shader with its uniform buffers and pipelines. Render thread only.

const JsonFields = preload("../json_fields.gd")
const ShaderInputs = preload("shader_inputs.gd")
const Keys = preload("keys.gd")

var _device := RenderingServer.get_rendering_device()
var _layout: Dictionary
var _shader: RID
var _buffers: Array[RID] = []
## For each buffer, the uniform values that it holds.
var _uploaded: Array[Array] = []
var _pipelines: Dictionary[PackedInt64Array, RID] = {}


## [param layout] is an entry of "shaders" in passes.json.
func _init(layout: Dictionary) -> void:
	_layout = layout
	var source := RDShaderSource.new()
	source.source_vertex = Keys.get_manifest_section("shaders")["screen.vert"]["source"]
	source.source_fragment = layout["source"]
	if _device.get_device_name().contains("llvmpipe"):
		source.source_fragment = _add_block_preloads(layout)
	_shader = _device.shader_create_from_spirv(_device.shader_compile_spirv_from_source(source))
	for block: Dictionary in layout["blocks"]:
		_buffers.append(_device.uniform_buffer_create(_get_block_size(block)))
		_uploaded.append([])


func release() -> void:
	_device.free_rid(_shader)
	for buffer: RID in _buffers:
		_device.free_rid(buffer)


## Returns the pipeline for the switch values in [param uniforms], compiling it on first use.
func get_pipeline(uniforms: Dictionary[String, PackedFloat64Array], format: int) -> RID:
	var switches: Dictionary = _layout["switches"]
	var key := PackedInt64Array()
	for switch: String in switches:
		key.append(int(ShaderInputs.get_maximum(uniforms[switch])) if switch in uniforms else 0)
	key.append(format)
	if key not in _pipelines:
		var constants: Array[RDPipelineSpecializationConstant] = []
		for id: int in switches.values():
			var constant := RDPipelineSpecializationConstant.new()
			constant.constant_id = id
			constant.value = key[constants.size()]
			constants.append(constant)
		var blend := RDPipelineColorBlendState.new()
		blend.attachments = [RDPipelineColorBlendStateAttachment.new()]
		_pipelines[key] = _device.render_pipeline_create(
				_shader, format, RenderingDevice.INVALID_FORMAT_ID,
				RenderingDevice.RENDER_PRIMITIVE_TRIANGLES, RDPipelineRasterizationState.new(),
				RDPipelineMultisampleState.new(), RDPipelineDepthStencilState.new(), blend, 0, 0,
				constants)
	return _pipelines[key]


## [param maps] holds the textures by name, the "sampler", and the fallback texture under "".
func draw(uniforms: Dictionary[String, PackedFloat64Array], maps: Dictionary[String, RID], target: RID) -> void:
	var bindings: Array[RDUniform] = []
	for block: Dictionary in _layout["blocks"]:
		var index := bindings.size()
		_update_buffer(index, block, uniforms)
		bindings.append(_make_uniform(RenderingDevice.UNIFORM_TYPE_UNIFORM_BUFFER,
				JsonFields.get_number(block, "binding"), [_buffers[index]]))
	var samplers: Dictionary = _layout["samplers"]
	for map: String in samplers:
		bindings.append(_make_uniform(RenderingDevice.UNIFORM_TYPE_SAMPLER_WITH_TEXTURE,
				JsonFields.get_number(samplers, map), [maps["sampler"], maps[map if map in maps else ""]]))
	var framebuffer := FramebufferCacheRD.get_cache_multipass([target], [], 1)
	var pipeline := get_pipeline(uniforms, _device.framebuffer_get_format(framebuffer))
	var uniform_set := UniformSetCacheRD.get_cache(_shader, 0, bindings)
	var draw_list := _device.draw_list_begin(framebuffer, RenderingDevice.DRAW_IGNORE_COLOR_ALL)
	_device.draw_list_bind_render_pipeline(draw_list, pipeline)
	_device.draw_list_bind_uniform_set(draw_list, uniform_set, 0)
	_device.draw_list_draw(draw_list, false, 1, 3)
	_device.draw_list_end()


# Mesa's software Vulkan can crash if a uniform block is first read in a loop that no invocation
# enters. This reads each block at the start of main(), in a condition that is never true.
static func _add_block_preloads(layout: Dictionary) -> String:
	var reads := ""
	for block: Dictionary in layout["blocks"]:
		var members: Dictionary = block["members"]
		var first_member: String = members.keys()[0]
		var element := "[0]" if members[first_member]["count"] > 1 else ""
		reads += "float(%s.%s%s) + " % [block["instance"], first_member, element]
	var source: String = layout["source"]
	return source.replace("void main() {", "void main() {if (%s0.0 == -1e37) return;" % reads)


static func _get_block_size(block: Dictionary) -> int:
	return ceili(JsonFields.get_number(block, "size") / 16.0) * 16


static func _make_uniform(type: RenderingDevice.UniformType, binding: float, ids: Array[RID]) -> RDUniform:
	var uniform := RDUniform.new()
	uniform.uniform_type = type
	uniform.binding = int(binding)
	for id: RID in ids:
		uniform.add_id(id)
	return uniform


func _update_buffer(index: int, block: Dictionary, uniforms: Dictionary[String, PackedFloat64Array]) -> void:
	var members: Dictionary = block["members"]
	var contents := members.keys().map(func(input_name: String) -> Variant: return uniforms.get(input_name))
	if contents == _uploaded[index]:
		return
	_uploaded[index] = contents
	var bytes := PackedByteArray()
	bytes.resize(_get_block_size(block))
	for input_name: String in members:
		if input_name in uniforms:
			_pack_member(bytes, JsonFields.get_object(members, input_name), uniforms[input_name])
	_device.buffer_update(_buffers[index], 0, bytes.size(), bytes)


static func _pack_member(bytes: PackedByteArray, member: Dictionary, components: PackedFloat64Array) -> void:
	var width: int = member["width"]
	var count: int = member["count"]
	var is_integer: bool = member["type"] == "int"
	var source_stride := 4 if width == 3 and count > 1 else width # Colours have four components.
	for element: int in count:
		var offset: int = member["offset"] + element * member["stride"]
		for i: int in mini(width, components.size() - element * source_stride):
			if is_integer:
				bytes.encode_s32(offset + 4 * i, int(components[element * source_stride + i]))
			else:
				bytes.encode_float(offset + 4 * i, components[element * source_stride + i])
