extends RefCounted
## Converts Godot's buffers to the passes' input maps, and runs the passes. Render thread only.
##
## The opaque pass writes the encoded surfaces of surface.gdshaderinc to the colour buffer. They are
## read and cleared before the transparent pass, so the buffer then holds only the overlay.

const ShaderInputs = preload("shader_inputs.gd")
const Keys = preload("keys.gd")
const Passes = preload("passes.gd")
const Program = preload("program.gd")

# Additive materials add to alpha although they occlude nothing. Starting from -2047 makes that
# contribution negligible, while alpha blending still scales (1 - alpha) by the transmittance.
const _CLEAR_COLOR = Color(0.0, 0.0, 0.0, -2047.0)

const _HEADER_SOURCE = """#version 450
%s
%s
layout(std140, binding = 0) uniform Pass { vec4 depthRange; ivec2 padding; } pass;
layout(binding = 1) uniform sampler2D colorMap;
layout(binding = 2) uniform sampler2D depthMap;
layout(binding = 3) uniform sampler2D normalMap;
layout(binding = 4) uniform sampler2D partMap;
layout(location = 0) out vec4 result;
"""

const _SURFACE_SOURCE = """
void main() {
	ivec2 pixel = ivec2(gl_FragCoord.xy) + pass.padding;
	float z = texelFetch(depthMap, pixel, 0).r;
	float near = pass.depthRange.x, far = pass.depthRange.y;
	float depth = pass.depthRange.z != 0.0 ? near * far / mix(near, far, z) : mix(far, near, z);
	vec3 color = texelFetch(colorMap, pixel, 0).rgb;
	vec4 normal = texelFetch(normalMap, pixel, 0);
	// A material without CELSMITH_SURFACE is an unlit background that keeps Godot's lighting.
	Surface s = Surface(depth, linearToSrgb(color), normalize(normal.xyz * 2.0 - 1.0), 1 << 3 | 4 | 1, 1.0, 1.0, 0.0);
	if (color.r < 0.0) {
		ivec3 code = (floatBitsToInt(abs(color)) >> 13) - (120 << 10) & 16383;
		int payload = code.r >> 8 << 12 | code.g >> 8 << 6 | code.b >> 8;
		int entry = min(2 * (payload >> 5) + 1, 1024 * textureSize(partMap, 0).y - 1);
		s.albedo = vec3(code & 255) / 255.0;
		s.tag = int(texelFetch(partMap, ivec2(entry & 1023, entry >> 10), 0).z);
		s.sunlight = float(color.b > 0.0);
		s.roughness = min(normal.w, 1.0 - normal.w) * (255.0 / 127.0);
		s.metal = float(payload & 31) / 31.0;
	}
	result = z > 0.0 ? surfaceTexel(depth, packSurfaceWords(s), s.sunlight)
			: surfaceTexel(SKY_DEPTH, ivec3(FLOAT_SAFE_BIT), 1.0);
}
"""

const _OVERLAY_SOURCE = """
void main() {
	vec4 color = texelFetch(colorMap, ivec2(gl_FragCoord.xy) + pass.padding, 0);
	result = vec4(max(color.rgb, 0.0), clamp(1.0 - (1.0 - color.a) / 2048.0, 0.0, 1.0));
}
"""

var passes: Passes

var _device := RenderingServer.get_rendering_device()
var _surface_program: Program
var _overlay_program: Program
var _uniforms: Dictionary[String, PackedFloat64Array] = {}
var _output: RID


func start() -> void:
	passes = Passes.new()
	_surface_program = _make_program(_SURFACE_SOURCE)
	_overlay_program = _make_program(_OVERLAY_SOURCE)


func release() -> void:
	passes.release()
	_surface_program.release()
	_overlay_program.release()


func set_look(values: Dictionary, inputs: ShaderInputs, mask: Image, environment: Image) -> void:
	passes.prepare(values, inputs, mask, environment)


func set_frame(uniforms: Dictionary[String, PackedFloat64Array], part_map: Image, output: RID) -> void:
	_uniforms = uniforms
	_output = output
	passes.upload("partMap", part_map)


func precompile(uniforms: Dictionary[String, PackedFloat64Array]) -> void:
	passes.precompile(uniforms)


func on_opaque_drawn(buffers: RenderSceneBuffersRD) -> void:
	_surface_program.draw(_uniforms, _get_textures(buffers), _ensure_canvas_texture("surfaceMap", Passes.RGBA32F))
	var framebuffer := FramebufferCacheRD.get_cache_multipass([buffers.get_color_layer(0)], [], 1)
	_device.draw_list_begin(framebuffer, RenderingDevice.DRAW_CLEAR_COLOR_0, [_CLEAR_COLOR])
	_device.draw_list_end()


func on_transparent_drawn(buffers: RenderSceneBuffersRD) -> void:
	_overlay_program.draw(_uniforms, _get_textures(buffers), _ensure_canvas_texture("overlayMap", Passes.RGBA16F))
	var size := Vector3(_uniforms["canvasSize"][0], _uniforms["canvasSize"][1], 1.0)
	_device.texture_copy(passes.run(_uniforms), _output, Vector3.ZERO, Vector3.ZERO, size, 0, 0, 0, 0)


func _ensure_canvas_texture(map: String, format: RenderingDevice.DataFormat) -> RID:
	var size := _uniforms["canvasSize"]
	return passes.ensure_texture(map, Vector2i(int(size[0]), int(size[1])), format)


func _get_textures(buffers: RenderSceneBuffersRD) -> Dictionary[String, RID]:
	return {
		"sampler": passes.maps["sampler"],
		"partMap": passes.maps["partMap"],
		"colorMap": buffers.get_color_layer(0),
		"depthMap": buffers.get_depth_layer(0),
		"normalMap": buffers.get_texture(&"forward_clustered", &"normal_roughness"),
	}


static func _make_program(main_source: String) -> Program:
	var members := {
		"depthRange": {"type": "float", "width": 4, "count": 1, "offset": 0, "stride": 16},
		"padding": {"type": "int", "width": 2, "count": 1, "offset": 16, "stride": 8},
	}
	var library := Keys.get_manifest_section("lib")
	return Program.new({
		"source": _HEADER_SOURCE % [library["color"], library["surface"]] + main_source,
		"switches": {},
		"blocks": [{"instance": "pass", "binding": 0, "size": 24, "members": members}],
		"samplers": {"colorMap": 1, "depthMap": 2, "normalMap": 3, "partMap": 4},
	})
