pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Selects the brush colour, from the project's palette or with a colour picker.
CollapsibleSection {
    id: section

    required property PaintController paintController
    // The colours of the palette.
    required property list<color> colors
    property bool showsMapColor: false

    title: qsTr("Colour")
    summary: String(paintController.color)

    Flow {
        id: flow

        readonly property int swatchSize: Math.max(1, Math.floor((width + 2) / Math.max(1, Math.floor(width / (section.colors.length > 96 ? 16 : 23)))) - 2)

        Layout.fillWidth: true
        spacing: 2

        Repeater {
            model: section.colors.length

            Swatch {
                required property int index

                objectName: `paintColor.${index}`
                width: flow.swatchSize
                height: flow.swatchSize
                focusPolicy: Qt.NoFocus
                color: section.colors[index] ?? "black"
                selected: Qt.colorEqual(color, section.paintController.color)
                onClicked: section.paintController.color = color
            }
        }
    }

    RowLayout {
        Layout.topMargin: Theme.gap
        spacing: Theme.gap

        Swatch {
            objectName: "brush.color"
            implicitWidth: 56
            color: section.paintController.color
            Accessible.name: qsTr("The brush's colour")
            toolTipText: picker.visible ? "" : qsTr("The brush's colour. Click to edit it.")
            onClicked: picker.toggle()

            ColorPicker {
                id: picker

                color: section.paintController.color
                onPicked: color => section.paintController.color = color
            }
        }

        Swatch {
            color: section.paintController.secondaryColor
            Accessible.name: qsTr("Swap with the secondary colour")
            toolTipText: qsTr("Swap with the secondary colour (X)")
            onClicked: section.paintController.swapColors()
        }

        MutedLabel {
            leftPadding: 8
            text: qsTr("Alpha")
        }

        IntegerField {
            objectName: "brush.alpha"
            value: section.paintController.alpha
            from: 1
            to: 255
            Accessible.name: qsTr("Alpha")
            onChosen: number => section.paintController.alpha = number
        }
    }

    LabeledRow {
        visible: section.showsMapColor
        label: qsTr("For the frames")

        Rectangle {
            implicitWidth: 16
            implicitHeight: 16
            radius: 3
            color: section.paintController.mapColor
            border.color: Theme.faint
        }

        MutedLabel {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            text: section.paintController.mapColor.a > 0 ? qsTr("%1, from the map").arg(String(section.paintController.mapColor)) : qsTr("Click the map to pick")
            font.pixelSize: Theme.smallFontSize
        }
    }
}
