pragma ComponentBehavior: Bound
import QtQuick
import Celsmith

// The palette's swatches. A click selects one, Shift or Control extends the selection, and a drag moves it.
Item {
    id: grid

    required property PaletteEditor paletteEditor
    readonly property list<color> colors: paletteEditor.colors
    readonly property list<int> selection: paletteEditor.selection
    // Each colour's fraction of the image, from 0 to 1, or empty to hide the coverage.
    property list<real> coverage
    // The index of the swatch under the pointer, or -1.
    readonly property int hoveredIndex: mouseArea.containsMouse && !mouseArea.pressed && mouseArea.swatchIndex < paletteEditor.count ? mouseArea.swatchIndex : -1
    readonly property int columns: Math.max(1, Math.floor(width / (paletteEditor.count > 96 ? 16 : paletteEditor.count > 24 ? 23 : 34)))
    // The distance between the origins of adjacent swatches, in logical pixels.
    readonly property real pitch: (width + 2) / columns

    // Emitted on Return, and on a click without modifiers.
    signal activated

    implicitHeight: Math.round(Math.ceil(paletteEditor.count / columns) * pitch) - 2
    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Palette colours")
    Keys.onLeftPressed: event => paletteEditor.select(paletteEditor.currentIndex - 1, event.modifiers)
    Keys.onRightPressed: event => paletteEditor.select(paletteEditor.currentIndex + 1, event.modifiers)
    Keys.onUpPressed: event => paletteEditor.select(paletteEditor.currentIndex - columns, event.modifiers)
    Keys.onDownPressed: event => paletteEditor.select(paletteEditor.currentIndex + columns, event.modifiers)
    Keys.onReturnPressed: activated()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Delete
    Keys.onDeletePressed: paletteEditor.removeSelection()

    Repeater {
        model: grid.paletteEditor.count

        Swatch {
            id: swatch

            required property int index

            objectName: `swatch.${index}`
            x: Math.round(index % grid.columns * grid.pitch)
            y: Math.round(Math.floor(index / grid.columns) * grid.pitch)
            width: Math.round((index % grid.columns + 1) * grid.pitch) - x - 2
            height: Math.round((Math.floor(index / grid.columns) + 1) * grid.pitch) - y - 2
            focusPolicy: Qt.NoFocus
            color: grid.colors[index] ?? "black"
            selected: grid.selection.includes(index)
            Accessible.onPressAction: grid.paletteEditor.select(index)

            // Marks a colour that the image does not use.
            Rectangle {
                anchors.centerIn: parent
                width: 4
                height: 4
                radius: 2
                visible: grid.coverage[swatch.index] === 0
                color: swatch.color.hslLightness > 0.4 ? Theme.window : Theme.muted
            }
        }
    }

    Rectangle {
        x: Math.round(mouseArea.insertionPoint.x * grid.pitch) - 2
        y: Math.round(mouseArea.insertionPoint.y * grid.pitch) - 1
        width: 3
        height: grid.pitch
        visible: mouseArea.dragging
        color: Theme.accent
    }

    MouseArea {
        id: mouseArea

        property point pressPosition
        property bool dragging: false
        readonly property int row: Math.max(0, Math.min(Math.floor((grid.paletteEditor.count - 1) / grid.columns), Math.floor(mouseY / grid.pitch)))
        readonly property int swatchIndex: row * grid.columns + Math.max(0, Math.min(grid.columns - 1, Math.floor(mouseX / grid.pitch)))
        // The column and the row of the nearest gap between two colours.
        readonly property point insertionPoint: Qt.point(Math.max(0, Math.min(grid.columns, grid.paletteEditor.count - row * grid.columns, Math.round(mouseX / grid.pitch))), row)

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true
        cursorShape: dragging ? Qt.ClosedHandCursor : Qt.ArrowCursor
        onPressed: mouse => {
            pressPosition = Qt.point(mouse.x, mouse.y);
            mouse.accepted = swatchIndex < grid.paletteEditor.count;
            grid.forceActiveFocus();
            if (mouse.accepted && (mouse.modifiers !== Qt.NoModifier || !grid.selection.includes(swatchIndex)))
                grid.paletteEditor.select(swatchIndex, mouse.modifiers);
        }
        onPositionChanged: mouse => dragging = pressed && (dragging || Math.hypot(mouse.x - pressPosition.x, mouse.y - pressPosition.y) > 6)
        onCanceled: dragging = false
        onReleased: mouse => {
            if (dragging) {
                grid.paletteEditor.moveSelection(insertionPoint.y * grid.columns + insertionPoint.x);
            } else if (mouse.modifiers === Qt.NoModifier) {
                grid.paletteEditor.select(swatchIndex);
                grid.activated();
            }
            dragging = false;
        }
    }
}
