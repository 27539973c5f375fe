import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The actions on the objects and the view of the Look workspace.
QtObject {
    id: commands

    required property LookContext lookContext
    // Whether the Look workspace is active.
    required property bool inLookWorkspace
    // Whether the shortcuts act on the scene rather than on a brush.
    required property bool sceneShortcutsEnabled

    readonly property Action addLight: Action {
        objectName: "command.addLight"
        text: qsTr("Add a point light")
        enabled: commands.inLookWorkspace
        onTriggered: commands.lookContext.objectEditor.addLight()
    }
    readonly property Action toggleVisibility: Action {
        text: qsTr("Hide or show the selection")
        enabled: commands.sceneShortcutsEnabled && commands.lookContext.tree.selectedRow >= 0
        shortcut: "H"
        onTriggered: commands.lookContext.tree.toggleVisibility(commands.lookContext.tree.selectedRow)
    }
    readonly property Action removeObject: Action {
        text: qsTr("Remove the selected objects")
        enabled: commands.sceneShortcutsEnabled && commands.lookContext.tree.objectSelected && !commands.lookContext.tree.nodeSelected
        shortcut: "Del"
        onTriggered: commands.lookContext.objectEditor.removeSelection()
    }
    readonly property Action duplicate: Action {
        text: qsTr("Duplicate")
        enabled: commands.sceneShortcutsEnabled && commands.lookContext.tree.objectSelected
        shortcut: "Ctrl+D"
        onTriggered: commands.lookContext.objectEditor.duplicateSelection()
    }
    readonly property Action selectAll: Action {
        text: qsTr("Select all objects")
        enabled: commands.sceneShortcutsEnabled
        shortcut: "Ctrl+A"
        onTriggered: commands.lookContext.tree.selectAll()
    }
    readonly property Action compare: Action {
        text: commands.lookContext.comparison.active ? qsTr("Stop comparing") : qsTr("Compare with another look")
        enabled: commands.inLookWorkspace
        shortcut: "C"
        onTriggered: commands.lookContext.comparison.active = !commands.lookContext.comparison.active
    }
    readonly property Action pixelGrid: Action {
        text: commands.lookContext.displayZoom.gridVisible ? qsTr("Hide the pixel grid") : qsTr("Show the pixel grid")
        enabled: commands.sceneShortcutsEnabled
        shortcut: "G"
        onTriggered: commands.lookContext.displayZoom.gridVisible = !commands.lookContext.displayZoom.gridVisible
    }
    readonly property Action resetView: Action {
        text: qsTr("Back to the look's camera")
        enabled: commands.inLookWorkspace
        shortcut: "Home"
        onTriggered: {
            commands.lookContext.displayZoom.reset();
            commands.lookContext.viewportModel.resetView();
        }
    }
    readonly property Action storeView: Action {
        text: qsTr("Keep this view in the look")
        enabled: commands.inLookWorkspace && commands.lookContext.viewportModel.differsFromLook
        shortcut: "K"
        onTriggered: commands.lookContext.viewportModel.storeViewInLook()
    }
    readonly property Action walk: Action {
        text: commands.lookContext.playMode.active ? qsTr("Stop walking") : qsTr("Walk the character")
        enabled: commands.sceneShortcutsEnabled && commands.lookContext.playMode.available
        shortcut: "F5"
        onTriggered: commands.lookContext.playMode.active = !commands.lookContext.playMode.active
    }
}
