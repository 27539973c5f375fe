import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// Actions of the Room workspace. Their shortcuts are active while this item is enabled.
ToolCommands {
    id: room

    required property RoomContext workspaceContext

    toolController: workspaceContext.toolController

    Action {
        text: qsTr("Remove the selected region or actor")
        enabled: room.enabled
        shortcut: "Del"
        onTriggered: room.workspaceContext.removeSelected()
    }
}
