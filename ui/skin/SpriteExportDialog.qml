import QtQuick
import QtQuick.Layouts
import Celsmith

// Selects which of the sprite's files to export.
ConfirmDialog {
    id: dialog

    required property SkinContext workspaceContext
    required property FileChooser fileChooser
    readonly property SpriteFileController files: workspaceContext.files
    readonly property int errorCount: workspaceContext.bakeErrors.count

    title: qsTr("Export the sprite")
    acceptButton.objectName: "exportSprite"
    acceptButton.enabled: errorCount === 0
    acceptButton.text: qsTr("Choose a folder…")
    acceptButton.toolTipText: qsTr("Choose the output folder, and export")
    onAccepted: fileChooser.chooseDirectory(title, directory => dialog.files.exportTo(directory))

    HelpText {
        text: qsTr("The lookup sheet of %1 frames with its JSON, each skin, and each layer. Mud is a layer too, and the coloured sheets come with it and without.").arg(dialog.workspaceContext.editor.frameCount)
    }

    ColumnLayout {
        spacing: Theme.gap

        LabeledSwitch {
            text: qsTr("Flatten the visible layers into each skin")
            toolTipText: qsTr("When off, layers stay separate, for a game that composites them. Mud is never flattened.")
            on: dialog.files.withLayers
            onSwitched: on => dialog.files.withLayers = on
        }

        LabeledSwitch {
            text: qsTr("A coloured sheet for each skin")
            toolTipText: qsTr("For a game with no shader")
            on: dialog.files.colored
            onSwitched: on => dialog.files.colored = on
        }

        LabeledSwitch {
            name: "export.sources"
            text: qsTr("The map and the source frames")
            toolTipText: qsTr("For editing in another program")
            on: dialog.files.sources
            onSwitched: on => dialog.files.sources = on
        }

        HelpText {
            visible: dialog.errorCount > 0
            color: Theme.error
            text: qsTr("Errors: %1. A sheet with holes is not written, so fix them first.").arg(dialog.errorCount)
        }
    }
}
