import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A thin scroll bar that is visible whenever the content overflows.
ScrollBar {
    id: control

    visible: size < 1
    minimumSize: 0.08
    contentItem: Rectangle {
        implicitWidth: 5
        radius: 3
        color: control.pressed || control.hovered ? Theme.muted : Theme.faint
    }
    background: null
}
