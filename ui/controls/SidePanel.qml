import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A panel whose children are laid out in a scrollable column.
Rectangle {
    id: panel

    default property alias content: column.data
    // Whether the column is at least as tall as the panel, so that a child can fill the remaining height.
    property bool fillsHeight: false

    color: Theme.panel
    clip: true

    children: Flickable {
        anchors.fill: parent
        contentHeight: column.height
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: AppScrollBar {}

        ColumnLayout {
            id: column

            width: panel.width
            height: panel.fillsHeight ? Math.max(panel.height, implicitHeight) : implicitHeight
            spacing: 0
        }
    }
}
