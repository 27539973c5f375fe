extends "check.gd"
## Runs the demo on the art of each export that the remaining arguments name. Saves the first frame
## and each page, and reports the texts on each page.

const JsonFields = preload("res://addons/celsmith/json_fields.gd")
const AssetReader = preload("res://addons/celsmith/asset_reader.gd")


func run() -> void:
	Engine.time_scale = 0.0
	var art_directory := ProjectSettings.globalize_path("res://art")
	DirAccess.rename_absolute(art_directory, art_directory + ".original")
	for export_name: String in OS.get_cmdline_user_args().slice(1):
		DirAccess.rename_absolute(output_directory.path_join(export_name + "/art"), art_directory)
		await _capture_demo(export_name)
		DirAccess.rename_absolute(art_directory, output_directory.path_join(export_name + "/art"))
	DirAccess.rename_absolute(art_directory + ".original", art_directory)


func _capture_demo(export_name: String) -> void:
	root.size = JsonFields.get_vector2i(
			JsonFields.get_object(AssetReader.new("res://art/index.json").read_json(), "scene"), "size")
	change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))
	await scene_changed
	await capture_frame(export_name)
	for tween: Tween in get_processed_tweens():
		tween.custom_step(10.0)
	var pages := {}
	for tab: Button in current_scene.get_node("%Tabs").get_children():
		tab.button_pressed = true
		await capture_frame(export_name + " " + tab.text)
		var texts := []
		for control: Node in current_scene.find_children("*", "Control", true, false):
			if control is Button or control is Label:
				texts.append(control.get(&"text"))
		pages[tab.text] = texts
	report(export_name, pages)
	unload_current_scene()
