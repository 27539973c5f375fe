pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// Actions for the paint tools and the pixel selection. Their shortcuts are active while this item is enabled.
ToolCommands {
    id: paint

    required property PaintController paintController

    readonly property Action cut: SelectionAction {
        text: qsTr("Cut")
        shortcut: "Ctrl+X"
        onTriggered: {
            paint.paintController.selection.copy();
            paint.paintController.selection.erase();
        }
    }
    readonly property Action copy: SelectionAction {
        text: qsTr("Copy")
        shortcut: "Ctrl+C"
        onTriggered: paint.paintController.selection.copy()
    }
    readonly property Action paste: Action {
        text: qsTr("Paste")
        enabled: paint.enabled
        shortcut: "Ctrl+V"
        onTriggered: {
            if (paint.paintController.selection.paste())
                paint.paintController.toolId = "select";
        }
    }
    readonly property Action selectAll: Action {
        text: qsTr("Select all pixels")
        enabled: paint.enabled
        shortcut: "Ctrl+A"
        onTriggered: paint.paintController.selection.selectAll()
    }
    readonly property Action deselect: SelectionAction {
        text: qsTr("Deselect")
        shortcut: "Ctrl+D"
        onTriggered: paint.paintController.selection.clear()
    }
    readonly property Action flipHorizontal: SelectionAction {
        text: qsTr("Flip horizontally")
        shortcut: "Shift+H"
        onTriggered: paint.paintController.selection.flip(Qt.Horizontal)
    }
    readonly property Action flipVertical: SelectionAction {
        text: qsTr("Flip vertically")
        shortcut: "Shift+V"
        onTriggered: paint.paintController.selection.flip(Qt.Vertical)
    }

    // An Action that is enabled only while pixels are selected.
    component SelectionAction: Action {
        enabled: paint.paintController.selection.hasSelection
    }

    toolController: paintController

    Repeater {
        model: 4

        Item {
            id: arrow

            required property int index

            Shortcut {
                sequence: ["Left", "Right", "Up", "Down"][arrow.index]
                enabled: paint.paintController.selection.hasSelection
                onActivated: paint.paintController.selection.nudge(Qt.point([-1, 1, 0, 0][arrow.index], [0, 0, -1, 1][arrow.index]))
            }
        }
    }

    Action { text: qsTr("Swap the two colours"); shortcut: "X"; enabled: paint.enabled; onTriggered: paint.paintController.swapColors() }
    Action { text: qsTr("Erase the selected pixels"); shortcut: "Del"; enabled: paint.paintController.selection.hasSelection; onTriggered: paint.paintController.selection.erase() }
    Shortcut { sequence: "Esc"; enabled: paint.paintController.selection.hasSelection; onActivated: paint.paintController.selection.clear() }
}
