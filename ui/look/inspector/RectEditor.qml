import QtQuick
import Celsmith

// Edits a rectangle over its parent. Dragging it moves it; dragging its bottom right corner resizes it.
Rectangle {
    id: editor

    // In coordinates normalized to the parent's size, from 0 to 1.
    property rect area

    signal moved(rect area)
    signal removed

    function clamp(value: real, minimum: real, maximum: real): real {
        return Math.max(minimum, Math.min(maximum, value));
    }

    x: area.x * (parent?.width ?? 0)
    y: area.y * (parent?.height ?? 0)
    width: area.width * (parent?.width ?? 0)
    height: area.height * (parent?.height ?? 0)
    color: "transparent"
    border.color: Theme.accent
    Accessible.name: qsTr("Excluded area")

    UndoGroupMouseArea {
        property point pressPosition

        cursorShape: Qt.SizeAllCursor
        onPressed: mouse => pressPosition = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            const target = mapToItem(editor.parent, mouse.x - pressPosition.x, mouse.y - pressPosition.y);
            const { width, height } = editor.area;
            editor.moved(Qt.rect(editor.clamp(target.x / editor.parent.width, 0, 1 - width), editor.clamp(target.y / editor.parent.height, 0, 1 - height), width, height));
        }
    }
    AppButton {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 2
        iconName: "close"
        toolTipText: qsTr("Remove this area")
        onClicked: editor.removed()
    }
    Rectangle {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 10
        height: 10
        color: Theme.accent

        UndoGroupMouseArea {
            cursorShape: Qt.SizeFDiagCursor
            onPositionChanged: mouse => {
                const target = mapToItem(editor, mouse.x, mouse.y);
                const { x, y } = editor.area;
                editor.moved(Qt.rect(x, y, editor.clamp(target.x / editor.parent.width, 0.04, 1 - x), editor.clamp(target.y / editor.parent.height, 0.05, 1 - y)));
            }
        }
    }
}
