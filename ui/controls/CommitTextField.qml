import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A text field that displays `committedText` until the user types. Enter or loss of focus commits the edit; Escape
// discards it.
TextField {
    id: control

    property string committedText
    property string toolTipText: Accessible.description || Accessible.name

    // Emitted on commit if `text` differs from `committedText`.
    signal committed(string text)
    // Emitted when editing ends, whether committed or discarded.
    signal finished

    function finishEditing(commit: bool): void {
        if (commit && text !== committedText)
            committed(text);
        text = Qt.binding(() => control.committedText);
        finished();
    }

    text: committedText
    implicitHeight: Theme.controlHeight
    leftPadding: 8
    rightPadding: 8
    topPadding: 0
    bottomPadding: 0
    verticalAlignment: TextInput.AlignVCenter
    onActiveFocusChanged: activeFocus ? selectAll() : finishEditing(true)
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    Keys.onReturnPressed: {
        finishEditing(true);
        focus = false;
    }
    Keys.onEnterPressed: event => Keys.returnPressed(event)
    Keys.onEscapePressed: {
        finishEditing(false);
        focus = false;
    }

    background: Rectangle {
        implicitWidth: 72
        radius: Theme.radius
        color: control.activeFocus ? Theme.window : Theme.field
        border.color: Theme.accent
        border.width: control.activeFocus ? 1 : 0
    }

    LazyToolTip {
        requested: control.hovered && !control.activeFocus
        text: control.toolTipText
    }
}
