import QtQuick
import QtQuick.Layouts
import Celsmith

// The background of a tool bar or timeline. Its children are laid out in a row.
Rectangle {
    property alias spacing: row.spacing
    default property alias content: row.data

    implicitHeight: Theme.barHeight
    color: Theme.panel

    children: RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: 0
    }
}
