@abstract
extends SceneTree
## The base of the scripts that GodotTest runs. The first argument is the output directory.

var output_directory := OS.get_cmdline_user_args()[0]

var _results := {}


func _initialize() -> void:
	await process_frame
	@warning_ignore("redundant_await")
	await run()
	report("finished", true)
	FileAccess.open(output_directory.path_join("results.json"), FileAccess.WRITE).store_string(JSON.stringify(_results))
	quit()


@abstract func run() -> void


func report(check_name: String, value: Variant) -> void:
	_results[check_name] = value


## Records [param actual] and [param expected], which GodotTest compares.
func expect(check_name: String, actual: Variant, expected: Variant) -> void:
	report(check_name, {"actual": var_to_str(actual), "expected": var_to_str(expected)})


## Returns the window's next frame. If [param check_name] is given, also saves it as a PNG.
func capture_frame(check_name := "") -> Image:
	await process_frame
	await RenderingServer.frame_post_draw
	var image := root.get_texture().get_image()
	if check_name:
		image.save_png(output_directory.path_join(check_name + ".png"))
	return image


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## Renders [param node] on a transparent background, and frees it.
func render_isolated(node: Node2D, size: Vector2i) -> Image:
	var viewport := SubViewport.new()
	viewport.size = size
	viewport.transparent_bg = true
	viewport.disable_3d = true
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(node)
	root.add_child(viewport)
	await process_frame
	await RenderingServer.frame_post_draw
	viewport.queue_free()
	return viewport.get_texture().get_image()
