extends SceneTree
## Loads every script of the project, and prints how many there are.


func _initialize() -> void:
	print("scripts ", _load_all("res://"))
	quit()


func _load_all(directory: String) -> int:
	var count := 0
	for file: String in DirAccess.get_files_at(directory):
		if file.ends_with(".gd"):
			var script: GDScript = load(directory.path_join(file))
			count += int(script.can_instantiate() or script.is_abstract())
	for subdirectory: String in DirAccess.get_directories_at(directory):
		count += _load_all(directory.path_join(subdirectory))
	return count
