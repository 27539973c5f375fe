pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits a list of normalized rectangles. While this row is visible, each has a RectEditor over the viewport.
RowLayout {
    id: root

    required property ParamModel param
    // The item that covers the rendered image, and is the parent of the RectEditors.
    required property Item overlay
    readonly property var rects: JSON.parse(param.json)

    // Replaces the rectangle at `index` with the rectangles in `replacement`, which may be empty.
    function replaceRect(index: int, replacement: var): void {
        const updated = [...rects];
        updated.splice(index, 1, ...replacement);
        param.setFromText(JSON.stringify(updated, (_, value) => typeof value === "number" ? Math.round(value * 1000) / 1000 : value));
    }

    spacing: 0

    MutedLabel {
        Layout.fillWidth: true
        text: root.rects.length === 0 ? qsTr("None") : qsTr("%1, in the viewport").arg(root.rects.length)
    }
    FlatButton {
        objectName: root.param.key
        iconName: "add"
        toolTipText: qsTr("Add a rectangle to place over a HUD")
        onClicked: root.replaceRect(root.rects.length, [[0.03 + 0.35 * (root.rects.length % 3), 0.82 - 0.39 * Math.floor(root.rects.length / 3), 0.24, 0.14]])
    }
    Item {
        Repeater {
            parent: root.overlay
            model: root.visible ? root.rects.length : 0

            RectEditor {
                required property int index

                objectName: `area.${index}`
                area: Qt.rect(...(root.rects[index] ?? [0, 0, 0, 0]))
                onMoved: area => root.replaceRect(index, [[area.x, area.y, area.width, area.height]])
                onRemoved: root.replaceRect(index, [])
            }
        }
    }
}
