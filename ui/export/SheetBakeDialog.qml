pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Configures a sheet bake: clips on the left, one clip playing in all directions in the centre, settings on the right.
ModalDialog {
    id: dialog

    required property BakeController bakeController
    required property SheetSettingsEditor sheetEditor
    required property ClipPlayback playback
    required property FileChooser fileChooser
    readonly property SheetPreview preview: sheetEditor.preview

    title: qsTr("Sprite sheet of %1").arg(bakeController.object)
    width: Math.min(1200, parent.width - 32)
    height: Math.min(760, parent.height - 32)
    onVisibleChanged: {
        preview.active = visible;
        if (visible)
            dialog.playback.playing = false;
    }

    RowLayout {
        spacing: Theme.margin

        ClipList {
            editor: dialog.sheetEditor
            Layout.preferredWidth: 260
            Layout.fillWidth: false
            visible: clips.length > 0
        }

        Rectangle {
            id: previewArea

            readonly property size size: dialog.preview.imageSize
            readonly property real pixelRatio: Screen.devicePixelRatio
            readonly property real fitScale: Math.min((width - 8) / size.width, (height - 8) / size.height) * pixelRatio
            readonly property real zoom: (fitScale >= 1 ? Math.floor(fitScale) : fitScale) / pixelRatio

            Layout.fillWidth: true
            Layout.fillHeight: true
            color: Theme.window
            radius: Theme.radius

            Item {
                x: Math.round((previewArea.width - width) / 2)
                y: Math.round((previewArea.height - height) / 2)
                width: previewArea.size.width * previewArea.zoom
                height: previewArea.size.height * previewArea.zoom
                visible: dialog.preview.summary !== ""

                Repeater {
                    id: cells

                    readonly property int columns: Math.max(1, previewArea.size.width / dialog.preview.cell.width)

                    model: Math.min(32, columns * Math.floor(previewArea.size.height / dialog.preview.cell.height))

                    Rectangle {
                        id: cell

                        required property int index

                        x: index % cells.columns * width
                        y: Math.floor(index / cells.columns) * height
                        width: dialog.preview.cell.width * previewArea.zoom
                        height: dialog.preview.cell.height * previewArea.zoom
                        color: (index % cells.columns + Math.floor(index / cells.columns)) % 2 === 0 ? Theme.faint : Qt.darker(Theme.faint, 1.12)

                        PlainLabel {
                            x: Theme.gap
                            visible: cell.index < dialog.preview.directionCount
                            text: cell.index
                            font.pixelSize: Theme.tinyFontSize
                        }
                    }
                }
                RasterImageItem {
                    objectName: "sheet.preview"
                    anchors.fill: parent
                    image: dialog.preview.image
                }
            }
            HelpText {
                anchors.bottom: parent.bottom
                width: parent.width
                padding: 6
                visible: dialog.sheetEditor.selectedClips.length > 1
                text: qsTr("All clips share one scale and one cell, so a wide pose in any of them makes the character smaller.")
                font.pixelSize: Theme.smallFontSize
            }
            MutedLabel {
                x: 8
                y: 6
                visible: dialog.preview.busy
                text: qsTr("Baking the preview…")
            }
        }

        SidePanel {
            Layout.preferredWidth: 280
            Layout.fillHeight: true

            Repeater {
                model: dialog.sheetEditor.forms

                FormView {
                    required property FormModel modelData

                    form: modelData
                }
            }
        }
    }

    RowLayout {
        Layout.fillHeight: false

        HelpText {
            objectName: "sheet.summary"
            Layout.minimumHeight: 36
            text: dialog.preview.blockingError || dialog.preview.summary
            color: dialog.preview.blockingError === "" ? Theme.muted : Theme.error
        }
        AppButton {
            text: qsTr("Close")
            toolTipText: qsTr("Close the dialog (Esc)")
            onClicked: dialog.close()
        }
        AppButton {
            objectName: "sheet.newLayout"
            visible: dialog.bakeController.hasSprite
            text: qsTr("New layout")
            toolTipText: qsTr("Fit the scale to the cell again, lay the skin out for it, and remap what is painted. It can be undone.")
            onClicked: {
                dialog.close();
                dialog.bakeController.sendToSkin(true);
            }
        }
        AppButton {
            objectName: "sheet.sendToSkin"
            text: qsTr("Send to Skin")
            toolTipText: qsTr("These frames as a sprite whose skin can be repainted. An existing sprite keeps its skins and its layout.")
            onClicked: {
                dialog.close();
                dialog.bakeController.sendToSkin(false);
            }
        }
        AppButton {
            objectName: "sheet.export"
            primary: true
            text: qsTr("Export…")
            toolTipText: qsTr("A PNG with JSON that Phaser and PixiJS load as it is. Each animation is named for its clip and direction, such as Walk_2")
            onClicked: {
                dialog.fileChooser.chooseSaveFile(qsTr("Export the sheet"), qsTr("PNG images (*.png)"), dialog.bakeController.fileName, file => {
                    dialog.close();
                    dialog.bakeController.exportSheet(file);
                });
            }
        }
    }
}
