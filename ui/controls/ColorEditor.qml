pragma ComponentBehavior: Bound
import QtCore
import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits `color` as HSV or OKLCH channels and as hex. Each change emits `picked` and leaves `color` unchanged.
ColumnLayout {
    id: editor

    property color color
    // Channels 0 to 2 are HSV, and channels 3 to 5 are OKLCH.
    readonly property int firstChannel: settings.oklch ? 3 : 0

    signal picked(color color)
    // Emitted when one of the text fields finishes editing.
    signal textEditingFinished

    spacing: Theme.gap

    Settings {
        id: settings

        property bool oklch: false

        category: "colour editor"
    }

    ColorChannelModel {
        id: channelModel

        color: editor.color
        onColorEdited: color => editor.picked(color)
    }

    Rectangle {
        objectName: "picker.square"
        Layout.fillWidth: true
        implicitWidth: 232
        implicitHeight: 96
        Accessible.name: qsTr("Saturation and value")

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: "white" }
            GradientStop { position: 1; color: Qt.hsva(channelModel.channels[0], 1, 1, 1) }
        }

        Rectangle {
            anchors.fill: parent

            gradient: Gradient {
                GradientStop { position: 0; color: "transparent" }
                GradientStop { position: 1; color: "black" }
            }
        }

        Rectangle {
            x: channelModel.channels[1] * parent.width - 6
            y: (1 - channelModel.channels[2]) * parent.height - 6
            width: 12
            height: 12
            radius: 6
            color: editor.color
            border.color: Theme.handle
            border.width: 2
        }

        UndoGroupMouseArea {
            onPressed: mouse => positionChanged(mouse)
            onPositionChanged: mouse => channelModel.setSaturationAndValue(mouse.x / width, 1 - mouse.y / height)
        }
    }

    Repeater {
        model: 3

        LabeledRow {
            id: row

            required property int index
            readonly property int channel: editor.firstChannel + index
            readonly property real value: channelModel.channels[channel]
            readonly property list<color> stops: channelModel.gradients.slice(7 * channel, 7 * channel + 7)
            readonly property string name: [qsTr("Hue"), qsTr("Saturation"), qsTr("Value"), qsTr("Lightness"), qsTr("Chroma"), qsTr("Hue")][channel]

            label: name[0]
            labelWidth: 18

            Rectangle {
                id: slider

                readonly property string toolTipText: row.name

                objectName: `picker.channel.${row.index}`
                Layout.fillWidth: true
                Layout.rightMargin: Theme.gap
                implicitHeight: 14
                radius: 3
                activeFocusOnTab: true
                Accessible.role: Accessible.Slider
                Accessible.name: row.name
                Keys.onLeftPressed: channelModel.setChannel(row.channel, row.value - 0.01)
                Keys.onRightPressed: channelModel.setChannel(row.channel, row.value + 0.01)

                HoverHandler {
                    id: sliderHover
                }

                LazyToolTip {
                    requested: sliderHover.hovered
                    text: slider.toolTipText
                }

                gradient: Gradient {
                    orientation: Gradient.Horizontal

                    GradientStop { position: 0; color: row.stops[0] }
                    GradientStop { position: 1 / 6; color: row.stops[1] }
                    GradientStop { position: 2 / 6; color: row.stops[2] }
                    GradientStop { position: 3 / 6; color: row.stops[3] }
                    GradientStop { position: 4 / 6; color: row.stops[4] }
                    GradientStop { position: 5 / 6; color: row.stops[5] }
                    GradientStop { position: 1; color: row.stops[6] }
                }

                SliderHandle {
                    x: Math.min(row.value, 1) * parent.width - width / 2
                    color: parent.activeFocus ? Theme.accent : Theme.handle
                }

                UndoGroupMouseArea {
                    onPressed: mouse => positionChanged(mouse)
                    onPositionChanged: mouse => channelModel.setChannel(row.channel, mouse.x / width)
                }
            }

            CommitTextField {
                objectName: `picker.number.${row.index}`
                Layout.preferredWidth: 52
                implicitHeight: 20
                horizontalAlignment: Text.AlignRight
                font.pixelSize: Theme.smallFontSize
                committedText: (row.value * channelModel.displayScales[row.channel]).toFixed(row.channel === 4 ? 3 : 0)
                Accessible.name: row.name
                onCommitted: text => channelModel.setChannelFromText(row.channel, text)
                onFinished: editor.textEditingFinished()
            }
        }
    }

    RowLayout {
        spacing: 8

        SegmentedControl {
            objectName: "picker.model"
            font.pixelSize: Theme.smallFontSize
            labels: ["HSV", "OKLCH"]
            toolTipTexts: [qsTr("Hue, saturation and value"), qsTr("Lightness, chroma and hue in a perceptual space: changing the hue preserves the lightness")]
            current: settings.oklch ? 1 : 0
            onChosen: index => settings.oklch = index === 1
        }

        CommitTextField {
            objectName: "picker.hex"
            Layout.fillWidth: true
            committedText: editor.color.toString()
            Accessible.name: qsTr("Hex colour")
            onFinished: editor.textEditingFinished()
            onCommitted: text => {
                if (acceptableInput)
                    editor.picked("#" + text.trim().replace("#", ""));
            }

            validator: RegularExpressionValidator {
                regularExpression: /\s*#?([0-9a-fA-F]{3}){1,2}\s*/
            }
        }
    }
}
