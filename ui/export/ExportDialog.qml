import QtQuick
import QtQuick.Layouts
import Celsmith

// Exports the project to a game. For a look or an image, emits a signal, and the owner asks for the file name.
ModalDialog {
    id: dialog

    required property GameExporter gameExporter
    required property ViewportExporter viewportExporter
    required property ViewportModel viewportModel
    required property FileChooser fileChooser
    // If false, the exported image has one pixel per rendered pixel.
    property bool enlarged: true
    // If true, the exported image omits the ground and the sky.
    property bool transparent: false
    readonly property size imageSize: enlarged ? viewportModel.upscaledSize : viewportModel.renderedSize

    signal lookExportRequested
    signal imageExportRequested

    title: qsTr("Export")
    width: 640
    defaultButton: exportButton
    onAboutToShow: gameExporter.previewEnabled = true
    onAboutToHide: gameExporter.previewEnabled = false

    GameExportForm {
        gameExporter: dialog.gameExporter
        fileChooser: dialog.fileChooser
    }
    HelpText {
        visible: dialog.viewportExporter.fittedPixelsPerUnit > 0
        text: qsTr("The camera fits the scene to the image, at %1 pixels per unit. To choose the scale yourself, set it under Camera.").arg(Number(dialog.viewportExporter.fittedPixelsPerUnit.toPrecision(4)))
    }
    HelpText {
        visible: dialog.viewportModel.differsFromLook
        color: Theme.accent
        text: qsTr("You have orbited or zoomed the view. The game gets the look's own camera, unless you keep the view.")
    }
    RowLayout {
        LabeledSwitch {
            name: "game.onSave"
            Layout.fillWidth: true
            enabled: dialog.gameExporter.directory !== ""
            text: qsTr("Export on every save")
            toolTipText: qsTr("A running game then picks up each change")
            on: dialog.gameExporter.exportOnSave
            onSwitched: on => dialog.gameExporter.exportOnSave = on
        }
        AppButton {
            visible: dialog.viewportModel.differsFromLook
            text: qsTr("Keep view")
            toolTipText: qsTr("Make these angles and this zoom those of the look (K)")
            onClicked: dialog.viewportModel.storeViewInLook()
        }
        AppButton {
            id: exportButton

            objectName: "game.export"
            enabled: dialog.gameExporter.directory !== "" && dialog.gameExporter.blockingError === ""
            primary: enabled
            text: qsTr("Export")
            toolTipText: qsTr("Write the files that are listed")
            onClicked: {
                dialog.close();
                dialog.gameExporter.exportGame();
            }
        }
    }
    SeparatorLine {}
    RowLayout {
        HelpText {
            text: qsTr("The look alone, as one JSON file")
        }
        AppButton {
            objectName: "exportLook"
            text: qsTr("Export look…")
            toolTipText: qsTr("Write the look alone, as JSON with its schema")
            onClicked: {
                dialog.close();
                dialog.lookExportRequested();
            }
        }
    }
    RowLayout {
        spacing: 8

        HelpText {
            text: qsTr("Image, %1 × %2").arg(dialog.imageSize.width).arg(dialog.imageSize.height)
        }
        LabeledSwitch {
            name: "exportEnlarged"
            text: qsTr("Upscaled")
            on: dialog.enlarged
            toolTipText: qsTr("When off, exports at the native resolution, for an image editor")
            onSwitched: on => dialog.enlarged = on
        }
        LabeledSwitch {
            name: "exportTransparent"
            text: qsTr("Transparent")
            on: dialog.transparent
            toolTipText: qsTr("Omit the ground and the sky")
            onSwitched: on => dialog.transparent = on
        }
        LabeledSwitch {
            name: "exportSupersampled"
            text: qsTr("4 × 4 samples")
            on: dialog.viewportExporter.supersampled
            toolTipText: qsTr("Keep thin parts and small details, as a bake does")
            onSwitched: on => dialog.viewportExporter.supersampled = on
        }
        AppButton {
            objectName: "exportPicture"
            text: qsTr("Export PNG…")
            toolTipText: qsTr("Write what the viewport shows")
            onClicked: {
                dialog.close();
                dialog.imageExportRequested();
            }
        }
    }
}
