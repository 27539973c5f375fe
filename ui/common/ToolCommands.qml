pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// An Action for each tool of `toolController`. Their shortcuts are active while this item is enabled.
Item {
    id: commands

    required property ToolController toolController
    // The tools that cannot currently be selected.
    property list<string> unavailableToolIds
    // The status line's text for the active tool.
    property string hint: toolController.activeDescriptor.hint

    Instantiator {
        model: commands.toolController.descriptors

        Action {
            required property toolDescriptor modelData

            text: modelData.name
            enabled: commands.enabled && !commands.unavailableToolIds.includes(modelData.id)
            shortcut: modelData.shortcut
            onTriggered: commands.toolController.toolId = modelData.id
        }
    }
}
