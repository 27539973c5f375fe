import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A clickable colour sample.
AbstractButton {
    id: control

    property color color
    property bool selected: false
    property string toolTipText: Accessible.description || Accessible.name

    implicitWidth: Theme.controlHeight
    implicitHeight: Theme.controlHeight
    focusPolicy: Qt.TabFocus
    Accessible.name: color.toString()

    background: Rectangle {
        radius: 3
        color: control.color
        border.color: control.selected || control.visualFocus ? Theme.handle : control.hovered ? Theme.muted : Theme.swatchBorder
        border.width: control.selected ? 2 : 1

        Rectangle {
            anchors.fill: parent
            anchors.margins: 2
            visible: control.selected
            color: "transparent"
            border.color: Theme.window
        }
    }

    LazyToolTip {
        requested: control.hovered && !control.pressed
        text: control.toolTipText
    }
}
