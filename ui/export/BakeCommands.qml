pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The Bake menu's actions and the sheet bake dialog.
Item {
    id: commands

    required property ExportContext exportContext
    required property ClipPlayback playback
    required property FileChooser fileChooser
    readonly property BakeController bakeController: exportContext.bakeController
    readonly property Action bakeSheet: Action {
        objectName: "command.sheet"
        text: commands.bakeController.object === "" ? qsTr("Sprite sheet…") : qsTr("Sprite sheet of %1…").arg(commands.bakeController.object)
        enabled: commands.bakeController.object !== ""
        shortcut: "Ctrl+B"
        onTriggered: {
            dialogLoader.active = true;
            (dialogLoader.item as SheetBakeDialog).open();
        }
    }
    readonly property Action sendToSkin: Action {
        objectName: "command.sendToSkin"
        text: qsTr("Send to Skin")
        enabled: commands.bakeController.object !== ""
        onTriggered: commands.bakeController.sendToSkin(false)
    }
    readonly property Action toggleSkin: Action {
        objectName: "command.wear"
        text: commands.bakeController.skinApplied ? qsTr("Remove the skin from the model") : qsTr("Apply the skin to the model")
        enabled: commands.bakeController.hasSprite
        onTriggered: commands.bakeController.skinApplied = !commands.bakeController.skinApplied
    }
    readonly property Action sendToRoom: Action {
        objectName: "command.sendToRoom"
        text: qsTr("Send the view to Room")
        enabled: commands.bakeController.object !== ""
        onTriggered: commands.bakeController.sendToRoom()
    }
    readonly property Action rebakeAll: Action {
        text: qsTr("Rebake and export all")
        enabled: commands.bakeController.canRebake
        shortcut: "F6"
        onTriggered: commands.bakeController.rebakeAll()
    }

    Loader {
        id: dialogLoader

        active: false
        sourceComponent: SheetBakeDialog {
            bakeController: commands.exportContext.bakeController
            sheetEditor: commands.exportContext.sheetEditor
            playback: commands.playback
            fileChooser: commands.fileChooser
        }
    }
}
