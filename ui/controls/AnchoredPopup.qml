import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A popup that opens below its parent control and closes when that is hidden. Its children are laid out in a column.
Popup {
    id: popup

    default property alias content: column.data
    readonly property bool parentVisible: parent?.visible ?? false

    function toggle(): void {
        visible = !visible;
    }

    y: (parent?.height ?? 0) + Theme.gap
    margins: 8
    padding: 10
    focus: true
    // CloseOnEscape would block every shortcut, Undo included.
    closePolicy: Popup.CloseOnPressOutsideParent
    background: PopupBackground {}
    onParentVisibleChanged: {
        if (!parentVisible)
            close();
    }

    contentItem: ColumnLayout {
        id: column

        spacing: 8
        focus: true
        Keys.onEscapePressed: popup.close()
    }
}
