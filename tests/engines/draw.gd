# Fills the window with the canvas shader that the first argument names, and prints the resulting
# colour.
extends SceneTree


func _initialize() -> void:
	var material := ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])
	var zeros := Image.create_empty(1024, 64, false, Image.FORMAT_RGBAF)
	material.set_shader_parameter("zeros", ImageTexture.create_from_image(zeros))
	var rectangle := ColorRect.new()
	rectangle.size = Vector2(4096, 4096)
	rectangle.material = material
	root.add_child(rectangle)
	await RenderingServer.frame_post_draw
	print("drawn ", root.get_texture().get_image().get_pixel(8, 8).to_html(false))
	quit()
