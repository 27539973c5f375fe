extends RefCounted
## Functions that add a control to a parent. No control takes keyboard focus, because the arrow keys
## control movement.


static func add_button(parent: Node, text: String, on_pressed: Callable) -> Button:
	var button := _attach_button(parent, Button.new(), text)
	button.pressed.connect(on_pressed)
	return button


static func add_toggle(parent: Node, text: String, on_toggled: Callable) -> Button:
	var button := _attach_button(parent, Button.new(), text)
	button.toggle_mode = true
	button.toggled.connect(on_toggled)
	return button


## Calls [param on_selected] with the first of [param items] immediately. The button is hidden
## unless there are at least two items.
static func add_option_button(parent: Node, items: Array, on_selected: Callable) -> void:
	var button := OptionButton.new()
	for item: Variant in items:
		button.add_item(_elide(str(item["name"] if item is Dictionary else item)))
	_attach_button(parent, button, button.text).visible = items.size() > 1
	button.item_selected.connect(func(index: int) -> void: on_selected.call(items[index]))
	if items:
		on_selected.call(items[0])


static func add_slider(parent: Node, text: String, on_changed: Callable) -> void:
	var row := HBoxContainer.new()
	var slider := HSlider.new()
	slider.max_value = 1.0
	slider.step = 0.01
	slider.custom_minimum_size.x = 110.0
	slider.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	slider.focus_mode = Control.FOCUS_NONE
	slider.value_changed.connect(on_changed)
	add_label(row, text)
	row.add_child(slider)
	parent.add_child(row)


static func add_label(parent: Node, text: String) -> Label:
	var label := Label.new()
	label.text = text
	parent.add_child(label)
	return label


## Adds a right-aligned help text.
static func add_hint(parent: Node, text: String) -> Label:
	var label := add_label(parent, text)
	label.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	label.size_flags_vertical = Control.SIZE_FILL
	label.custom_minimum_size.y = 32.0
	label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	return label


static func remove_children(parent: Node) -> void:
	for child: Node in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


static func _attach_button(parent: Node, button: Button, text: String) -> Button:
	button.text = _elide(text)
	button.focus_mode = Control.FOCUS_NONE
	parent.add_child(button)
	return button


static func _elide(text: String) -> String:
	return (text if text.length() <= 32 else text.left(31) + "…").replace("\n", " ")
