import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A clickable list row with `text` on the left and a muted `detailText` on the right.
AbstractButton {
    id: control

    property string detailText
    property string toolTipText
    // Whether the row is highlighted as the current one.
    property bool current: false

    implicitHeight: Theme.rowHeight
    horizontalPadding: 10
    focusPolicy: Qt.TabFocus
    Accessible.description: detailText

    background: Rectangle {
        radius: Theme.radius
        color: control.current || (control.hovered && control.enabled) ? Theme.hover : "transparent"
        border.color: Theme.accent
        border.width: control.visualFocus ? 1 : 0
    }
    contentItem: RowLayout {
        spacing: Theme.margin

        PlainLabel {
            Layout.maximumWidth: control.availableWidth * 0.75
            text: control.text
            elide: Text.ElideMiddle
        }
        PlainLabel {
            Layout.fillWidth: true
            text: control.detailText
            color: enabled ? Theme.muted : Theme.faint
            elide: Text.ElideMiddle
            horizontalAlignment: Text.AlignRight
        }
    }

    LazyToolTip {
        requested: control.hovered
        text: control.toolTipText
    }
}
