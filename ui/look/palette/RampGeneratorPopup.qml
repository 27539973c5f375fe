import QtQuick
import QtQuick.Layouts
import Celsmith

// Generates a hue-shifted ramp through the current colour.
AnchoredPopup {
    id: popup

    required property RampEditor ramps

    width: 280

    ColorStrip {
        Layout.fillWidth: true
        implicitHeight: 32
        colors: popup.ramps.draft
    }

    LabeledRow {
        label: qsTr("Colours")

        IntegerField {
            objectName: "draft.count"
            value: popup.ramps.draftCount
            from: 2
            to: 12
            Accessible.name: qsTr("Number of colours")
            onChosen: number => popup.ramps.draftCount = number
        }
    }

    LabeledRow {
        label: qsTr("Hue shift")

        IntegerField {
            value: popup.ramps.draftHueShift
            text: qsTr("%1° per step").arg(value)
            to: 40
            Accessible.name: qsTr("Hue shift")
            onChosen: number => popup.ramps.draftHueShift = number
        }
    }

    LabeledRow {
        label: qsTr("Contrast")

        IntegerField {
            value: Math.round(100 * popup.ramps.draftLightnessRange)
            text: qsTr("%1%").arg(value)
            from: 15
            to: 85
            Accessible.name: qsTr("Contrast")
            onChosen: number => popup.ramps.draftLightnessRange = number / 100
        }
    }

    AppButton {
        objectName: "draft.add"
        Layout.alignment: Qt.AlignRight
        primary: true
        text: qsTr("Add to the palette")
        toolTipText: qsTr("Append these colours, as a ramp of their own")
        onClicked: {
            popup.ramps.addDraft();
            popup.close();
        }
    }
}
