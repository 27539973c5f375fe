import QtQuick
import Celsmith

// The button that selects the tool `descriptor`.
FlatButton {
    required property ToolController toolController
    required property toolDescriptor descriptor

    iconName: descriptor.iconName
    toolTipText: `${descriptor.name} (${descriptor.shortcut})`
    checked: toolController.toolId === descriptor.id
    implicitWidth: Theme.rowHeight
    implicitHeight: Theme.rowHeight
    foregroundColor: !enabled ? Theme.faint : checked ? Theme.accent : hovered ? Theme.text : Theme.muted
    onClicked: toolController.toolId = descriptor.id
}
