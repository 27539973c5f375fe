pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// One row of an ItemListPanel.
Control {
    id: row

    required property ItemListModel listModel
    // The index in `listModel`, or a negative number for a permanent row.
    required property int modelRow
    property string name
    property string detail
    // The path of the item's linked file, or empty.
    property string linkedFile
    property bool itemVisible
    // Whether the row is permanent: it cannot be renamed and has no context menu.
    readonly property bool permanent: modelRow < 0
    property bool hasVisibilityToggle
    readonly property bool current: modelRow === listModel.current
    // Whether the inspector shows this list's current item.
    property bool inspected
    // Whether the row has keyboard focus.
    property bool showsFocusRing
    property bool renaming
    // Whether the tooltip is suppressed.
    property bool toolTipSuppressed
    readonly property string toolTipText: permanent ? qsTr("Click to select it") : qsTr("Click to select it, double-click to rename it, right-click for more")

    signal menuRequested
    signal renameRequested
    signal renameFinished

    height: Theme.controlHeight
    leftPadding: Theme.margin
    rightPadding: 8
    hoverEnabled: true
    Accessible.role: Accessible.ListItem
    Accessible.name: name

    background: Rectangle {
        color: row.current && row.inspected ? Theme.selectionBackground : row.current || row.hovered ? Theme.field : "transparent"
        border.color: Theme.accent
        border.width: row.showsFocusRing ? 1 : 0

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            onDoubleClicked: row.renameRequested()
            onPressed: mouse => {
                row.listModel.current = row.modelRow;
                if (mouse.button === Qt.RightButton && !row.permanent)
                    row.menuRequested();
            }
        }
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainLabel {
            Layout.fillWidth: true
            visible: !row.renaming
            text: row.name
            elide: Text.ElideMiddle
            color: !row.itemVisible ? Theme.faint : row.permanent ? Theme.muted : Theme.text

            HoverHandler {
                id: nameHover
            }

            LazyToolTip {
                delay: 1200
                requested: nameHover.hovered && !row.toolTipSuppressed
                text: row.toolTipText
            }
        }

        LazyLoader {
            Layout.fillWidth: true
            visible: row.renaming
            onVisibleChanged: focus = focus && visible

            CommitTextField {
                objectName: "itemList.name"
                committedText: row.name
                Accessible.name: qsTr("Name")
                Component.onCompleted: forceActiveFocus()
                onVisibleChanged: visible ? forceActiveFocus() : focus = false
                onCommitted: text => row.listModel.renameItem(text)
                onFinished: row.renameFinished()
            }
        }

        LazyLoader {
            visible: row.linkedFile !== ""

            TintedIcon {
                iconName: "link"
                color: Theme.faint

                HoverHandler {
                    id: linkHover
                }

                LazyToolTip {
                    requested: linkHover.hovered
                    text: qsTr("Linked to %1").arg(row.linkedFile)
                }
            }
        }

        MutedLabel {
            visible: text !== ""
            rightPadding: Theme.gap
            text: row.detail
            font.pixelSize: Theme.smallFontSize
        }

        LazyLoader {
            visible: row.hasVisibilityToggle

            FlatButton {
                objectName: `eye.${row.name}`
                iconName: row.itemVisible ? "shown" : "hidden"
                toolTipText: row.itemVisible ? qsTr("Hide") : qsTr("Show")
                onClicked: row.listModel.toggleVisibility(row.modelRow)
            }
        }
    }
}
