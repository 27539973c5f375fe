import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A modal dialog in the centre of the window. Its children are laid out in a column under the title.
Popup {
    id: dialog

    property string title
    // The button that Enter clicks.
    property AppButton defaultButton
    // The height when the dialog opened. It fixes the top edge, so that no control moves from under the pointer as the
    // dialog grows.
    property real openedHeight: 0
    default property alias content: column.data

    parent: Overlay.overlay
    x: Math.round((parent.width - width) / 2)
    y: Math.round(Math.max(0, Math.min((parent.height - (openedHeight || height)) / 2, parent.height - height - Theme.margin)))
    width: 440
    padding: 20
    modal: true
    focus: true
    onOpened: openedHeight = height
    onClosed: openedHeight = 0
    background: PopupBackground {
        border.color: dialog.modal ? Theme.hover : Theme.faint
    }
    Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    contentItem: ColumnLayout {
        id: column

        spacing: Theme.margin
        focus: true
        Keys.onReturnPressed: dialog.defaultButton?.click()
        Keys.onEnterPressed: dialog.defaultButton?.click()
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title

        PlainLabel {
            Layout.fillWidth: true
            text: dialog.title
            font.bold: true
            font.pixelSize: Theme.titleFontSize
        }
    }
}
