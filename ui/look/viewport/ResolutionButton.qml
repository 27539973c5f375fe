pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Shows the rendered size, and opens a popup that sets the game resolution and toggles the pixel grid.
FlatButton {
    id: control

    required property DisplayZoom displayZoom
    required property ViewportModel viewportModel
    readonly property list<size> presetSizes: [Qt.size(0, 0), Qt.size(160, 144), Qt.size(256, 224), Qt.size(320, 180), Qt.size(384, 216), Qt.size(480, 270), Qt.size(640, 360)]

    objectName: "resolution"
    horizontalPadding: 6
    iconName: "down"
    text: qsTr("%1 × %2 · %3×").arg(viewportModel.renderedSize.width).arg(viewportModel.renderedSize.height).arg(viewportModel.pixelScale)
    toolTipText: qsTr("The game's resolution, and the pixel grid")
    onClicked: popup.toggle()

    AnchoredPopup {
        id: popup

        x: control.width - width
        width: 236
        onAboutToShow: errorLabel.visible = false

        GridLayout {
            columns: 2
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap

            Repeater {
                model: control.presetSizes.length

                AppButton {
                    required property int index
                    readonly property size presetSize: control.presetSizes[index]

                    objectName: `resolution.${presetSize.width}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.columnSpan: index === 0 ? 2 : 1
                    toolTipText: index === 0 ? qsTr("As many pixels as the viewport holds") : qsTr("Show exactly this many pixels, as the game will")
                    text: index === 0 ? qsTr("Fill the viewport") : `${presetSize.width} × ${presetSize.height}`
                    primary: index === 0 ? !control.displayZoom.hasFixedResolution : control.displayZoom.resolution === presetSize
                    onClicked: {
                        control.displayZoom.resolution = presetSize;
                        popup.close();
                    }
                }
            }
        }

        CommitTextField {
            objectName: "resolution.other"
            Layout.fillWidth: true
            placeholderText: qsTr("Custom, such as 240x160")
            Accessible.name: qsTr("Game resolution")
            onCommitted: text => {
                errorLabel.visible = !control.displayZoom.setResolutionFromText(text);
                popup.visible = errorLabel.visible;
            }
        }

        CaptionText {
            id: errorLabel

            text: qsTr("Type a width and a height, each from 1 to 4096.")
            color: Theme.error
        }

        RowLayout {
            PlainLabel {
                Layout.fillWidth: true
                text: qsTr("Pixel grid")
            }

            AppSwitch {
                objectName: "pixelGrid"
                on: control.displayZoom.gridVisible
                toolTipText: qsTr("Visible at 3× zoom and above (G)")
                Accessible.name: qsTr("Pixel grid")
                onSwitched: on => control.displayZoom.gridVisible = on
            }
        }

        CaptionText {
            text: control.displayZoom.hasFixedResolution ? qsTr("The wheel magnifies the pixels, and with Ctrl zooms the camera.") : qsTr("The wheel zooms the camera, and with Ctrl magnifies the pixels.")
        }
    }
}
