import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A switch that displays `on`. A click emits `switched` with the requested value and does not change `on`.
AbstractButton {
    id: control

    property bool on: false
    property string toolTipText

    signal switched(bool on)

    implicitWidth: 28
    implicitHeight: Theme.controlHeight
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checked: on
    Accessible.description: toolTipText
    onClicked: switched(!on)

    background: Rectangle {
        y: (control.height - height) / 2
        width: 28
        height: 14
        radius: 7
        color: control.on ? Theme.accent : Theme.hover
        border.color: Theme.text
        border.width: control.visualFocus ? 1 : 0

        Rectangle {
            x: control.on ? 16 : 2
            y: 2
            width: 10
            height: 10
            radius: 5
            color: control.on ? Theme.window : Theme.muted
        }
    }

    LazyToolTip {
        requested: control.hovered
        text: control.toolTipText
    }
}
