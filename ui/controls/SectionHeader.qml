import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The header of a collapsible section. Its children are placed at its right end.
AbstractButton {
    id: control

    property bool expanded: true
    // Shown beside the title while the section is collapsed.
    property string summary
    property string toolTipText: expanded ? qsTr("Click to collapse") : qsTr("Click to expand")
    default property alias trailingItems: trailingItems.data

    Layout.fillWidth: true
    implicitHeight: 30
    leftPadding: 8
    rightPadding: Theme.margin
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: toolTipText
    onClicked: expanded = !expanded

    background: Rectangle {
        color: "transparent"
        border.color: Theme.accent
        border.width: control.visualFocus ? 1 : 0

        LazyToolTip {
            requested: titleHover.hovered
            text: control.toolTipText
        }
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        TintedIcon {
            iconName: control.expanded ? "down" : "right"
            color: control.hovered ? Theme.text : Theme.muted
        }
        PlainLabel {
            text: control.text
            font.bold: true

            HoverHandler {
                id: titleHover
            }
        }
        MutedLabel {
            Layout.fillWidth: true
            leftPadding: Theme.gap
            text: control.expanded ? "" : control.summary
        }
        RowLayout {
            id: trailingItems

            spacing: 0
        }
    }
}
