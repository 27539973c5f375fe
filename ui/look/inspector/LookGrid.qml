pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Shows the looks of a LookListModel as thumbnails of the current scene.
Grid {
    id: grid

    required property LookListModel lookModel
    // The width of the enclosing panel.
    required property real availableWidth
    // Whether the looks are the project's rather than the built-in ones.
    property bool showsProjectLooks: false
    readonly property int cellWidth: Math.max(1, (availableWidth - 2 * Theme.margin - 8 * (columns - 1)) / columns)
    readonly property size thumbnailSize: Qt.size(cellWidth, 46)

    Layout.leftMargin: Theme.margin
    columns: Math.max(3, Math.floor((availableWidth - Theme.margin) / 76))
    columnSpacing: 8
    onThumbnailSizeChanged: lookModel.setThumbnailSize(thumbnailSize)

    Repeater {
        model: grid.lookModel

        AbstractButton {
            id: cell

            required property int index
            required property string name
            required property var thumbnail
            required property bool current
            readonly property string toolTipText: !grid.showsProjectLooks ? qsTr("Replace the look's settings with those of %1. Undo brings them back").arg(name) : qsTr("Switch to %1").arg(name)

            objectName: `${grid.showsProjectLooks ? "projectLook" : "look"}.${name}`
            width: grid.cellWidth
            height: grid.thumbnailSize.height + Theme.controlHeight
            focusPolicy: Qt.TabFocus
            Accessible.name: name
            onClicked: grid.lookModel.applyLook(index)

            Rectangle {
                width: parent.width
                height: grid.thumbnailSize.height
                color: Theme.window

                RasterImageItem {
                    anchors.fill: parent
                    image: cell.thumbnail
                }
                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -2
                    radius: Theme.radius
                    color: "transparent"
                    border.width: 2
                    border.color: cell.visualFocus ? Theme.text : cell.current ? Theme.accent : cell.hovered ? Theme.faint : Theme.panel
                }
            }
            PlainLabel {
                anchors.bottom: parent.bottom
                width: parent.width
                height: Theme.controlHeight
                text: cell.name
                color: cell.current ? Theme.text : Theme.muted
                font.pixelSize: Theme.smallFontSize
            }
            LazyToolTip {
                requested: cell.hovered
                text: cell.toolTipText
            }
        }
    }
}
