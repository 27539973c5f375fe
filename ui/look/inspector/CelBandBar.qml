pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Shows the cel bands, the flat steps into which lighting is quantized, from shade to full light.
// Dragging an edge moves it; clicking a band opens its colour picker.
ColumnLayout {
    id: root

    required property BandEditor bandEditor
    required property ParamModel param
    // The index of the band that was clicked last. It may exceed the band count after a removal.
    property int requestedBand: 1
    readonly property int selectedBand: Math.min(requestedBand, bandEditor.count - 1)

    spacing: Theme.gap

    Item {
        id: bar

        objectName: "bands"
        Layout.fillWidth: true
        implicitHeight: Theme.rowHeight

        Repeater {
            model: root.bandEditor.count

            Swatch {
                required property int index

                objectName: `band.${index}`
                x: Math.round((root.bandEditor.edges[index] ?? 0) * bar.width)
                width: Math.round((root.bandEditor.edges[index + 1] ?? 0) * bar.width) - x
                height: bar.height
                color: root.bandEditor.litColors[index] ?? "black"
                selected: index === root.selectedBand && picker.visible
                Accessible.name: qsTr("Band %1").arg(index + 1)
                onClicked: {
                    root.requestedBand = index;
                    picker.open();
                }
            }
        }
        Repeater {
            model: root.bandEditor.count - 1

            SliderHandle {
                id: edge

                required property int index
                readonly property int band: index + 1
                readonly property real level: root.bandEditor.edges[band] ?? 0
                readonly property string toolTipText: qsTr("Drag to move where band %1 starts").arg(band + 1)

                objectName: `edge.${band}`
                x: Math.round(level * bar.width) - width / 2
                // Where handles overlap, the one that has room to move is on top.
                z: level > 0.5 ? 10 - index : 1 + index
                color: activeFocus || dragArea.pressed ? Theme.accent : Theme.handle
                activeFocusOnTab: true
                Accessible.role: Accessible.Slider
                Accessible.name: qsTr("Start of band %1").arg(band + 1)
                Keys.onLeftPressed: root.bandEditor.moveEdge(band, level - 0.01)
                Keys.onRightPressed: root.bandEditor.moveEdge(band, level + 0.01)

                HoverHandler {
                    id: edgeHover
                }

                LazyToolTip {
                    requested: edgeHover.hovered && !dragArea.pressed
                    text: edge.toolTipText
                }

                UndoGroupMouseArea {
                    id: dragArea

                    anchors.margins: -4
                    cursorShape: Qt.SizeHorCursor
                    onPressed: root.requestedBand = edge.band
                    onPositionChanged: mouse => root.bandEditor.moveEdge(edge.band, mapToItem(bar, mouse.x, 0).x / bar.width)
                }
            }
        }
        ColorPicker {
            id: picker

            color: root.bandEditor.colors[root.selectedBand] ?? "black"
            helpText: qsTr("The band's fraction of sunlight. Black leaves the ambient colour, white gives the sun's, and a hue tints it.")
            onPicked: color => root.bandEditor.setColor(root.selectedBand, color)
        }
    }
    RowLayout {
        spacing: 0

        MutedLabel {
            Layout.fillWidth: true
            text: qsTr("Band %1: %2 to %3% light").arg(root.selectedBand + 1).arg(Math.round(100 * root.bandEditor.edges[root.selectedBand])).arg(Math.round(100 * root.bandEditor.edges[root.selectedBand + 1]))
        }
        FlatButton {
            iconName: "reset"
            visible: !root.param.isDefault
            toolTipText: qsTr("Reset to the default")
            onClicked: root.param.reset()
        }
        FlatButton {
            objectName: "bands.remove"
            iconName: "remove"
            enabled: root.bandEditor.count > 1
            toolTipText: qsTr("Remove this band")
            onClicked: root.bandEditor.removeBand(root.selectedBand)
        }
        FlatButton {
            objectName: "bands.add"
            iconName: "add"
            enabled: root.bandEditor.canSplit
            toolTipText: qsTr("Split this band in two")
            onClicked: root.bandEditor.splitBand(root.selectedBand)
        }
    }
}
