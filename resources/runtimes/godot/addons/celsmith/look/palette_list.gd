extends RefCounted
## Builds the texture "paletteList", which the "tables" of passes.json read.

const JsonFields = preload("../json_fields.gd")
const ShaderInputs = preload("shader_inputs.gd")


## Returns the ramps without out-of-range indices, omitting ramps that become empty.
static func get_valid_ramps(values: Dictionary) -> Dictionary[String, Array]:
	var count := ShaderInputs.get_matched_colors(values).size()
	var ramps := JsonFields.get_object(values, "palette.ramps")
	var valid_ramps: Dictionary[String, Array] = {}
	for ramp: String in ramps:
		var indices := JsonFields.get_array(ramps, ramp).filter(func(index: int) -> bool: return index < count)
		if indices:
			valid_ramps[ramp] = indices
	return valid_ramps


static func make_image(values: Dictionary) -> Image:
	var rows: Array[Array] = [ShaderInputs.get_matched_colors(values), JsonFields.get_array(values, "palette.colors")]
	rows.append_array(get_valid_ramps(values).values())
	var bytes := PackedByteArray()
	for y: int in rows.size():
		for entry: Variant in rows[y]:
			var color := JsonFields.parse_color(entry)
			bytes.append_array([color.r8, color.g8, color.b8, 255] if y < 2 else [entry, 0, 0, 255])
		var padding := PackedByteArray()
		padding.resize(4 * (256 - rows[y].size()))
		bytes.append_array(padding)
	return Image.create_from_data(256, rows.size(), false, Image.FORMAT_RGBA8, bytes)
