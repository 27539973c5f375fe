import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Plays the baked sprite in all directions, at a whole scale. It is baked again whenever the look changes.
Pane {
    id: panel

    required property SheetPreview preview
    // The number of device pixels along one pixel of the sprite.
    property int zoom: 1

    objectName: "spritePreview"
    padding: 6
    background: PopupBackground {}

    ColumnLayout {
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            MutedLabel {
                Layout.fillWidth: true
                text: panel.preview.busy ? qsTr("Baking…") : qsTr("%1 × %2").arg(panel.preview.cell.width).arg(panel.preview.cell.height)
            }
            SegmentedControl {
                objectName: "spritePreview.zoom"
                labels: ["1×", "2×", "3×"]
                current: panel.zoom - 1
                toolTipText: qsTr("The sprite's magnification")
                onChosen: index => panel.zoom = index + 1
            }
            FlatButton {
                objectName: "spritePreview.close"
                iconName: "close"
                toolTipText: qsTr("Hide the sprite")
                onClicked: panel.preview.active = false
            }
        }
        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: panel.preview.imageSize.width * panel.zoom / Screen.devicePixelRatio
            implicitHeight: panel.preview.imageSize.height * panel.zoom / Screen.devicePixelRatio
            color: Theme.faint

            RasterImageItem {
                objectName: "spritePreview.image"
                anchors.fill: parent
                image: panel.preview.image
            }
        }
        CaptionText {
            Layout.maximumWidth: 240
            text: panel.preview.blockingError
            color: Theme.error
        }
    }
}
