pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A row of mutually exclusive buttons. It displays the index `current`; a click emits `chosen` and leaves `current`
// unchanged.
Control {
    id: control

    property list<string> labels
    // The tooltip of each button.
    property list<string> toolTipTexts
    // The tooltip of the buttons that have no entry in `toolTipTexts`.
    property string toolTipText
    property int current: -1
    property int buttonPadding: 10

    signal chosen(int index)

    padding: 2
    background: Rectangle {
        color: Theme.window
        radius: 6
    }
    contentItem: RowLayout {
        spacing: 0

        Repeater {
            model: control.labels.length

            FlatButton {
                required property int index

                objectName: `${control.objectName}.${index}`
                Layout.fillWidth: true
                implicitHeight: 22
                horizontalPadding: control.buttonPadding
                text: control.labels[index]
                toolTipText: control.toolTipTexts[index] ?? control.toolTipText
                checked: index === control.current
                onClicked: control.chosen(index)
            }
        }
    }
}
