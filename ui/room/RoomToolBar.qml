pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Buttons for the room tools, and the active tool's settings.
BarPanel {
    id: bar

    required property RoomToolController toolController
    required property PaintController paintController
    readonly property list<string> settings: toolController.activeDescriptor.settings

    clip: true

    Repeater {
        model: bar.toolController.descriptors

        ToolSelectButton {
            required property toolDescriptor modelData

            objectName: `room.${iconName}`
            Layout.leftMargin: descriptor.startsGroup ? 10 : 0
            toolController: bar.toolController
            descriptor: modelData
        }
    }
    Item {
        implicitWidth: Theme.margin
    }
    IntegerField {
        objectName: "room.brushSize"
        Layout.maximumWidth: 96
        visible: bar.settings.includes("size")
        value: bar.paintController.size
        unit: qsTr(" px")
        from: 1
        to: 64
        maximum: bar.paintController.maxSize
        Accessible.name: qsTr("Brush size")
        onChosen: number => bar.paintController.size = number
    }
    IntegerField {
        objectName: "room.tolerance"
        Layout.maximumWidth: 110
        Layout.minimumWidth: 40
        Layout.rightMargin: 8
        visible: bar.settings.includes("tolerance")
        value: bar.toolController.tolerance
        text: qsTr("Tolerance %1").arg(value)
        to: 128
        maximum: 255
        Accessible.name: qsTr("Tolerance")
        onChosen: number => bar.toolController.tolerance = number
    }
    LabeledSwitch {
        name: "room.contiguous"
        visible: bar.settings.includes("contiguous")
        text: qsTr("Contiguous")
        toolTipText: qsTr("When off, selects all matching pixels")
        on: bar.toolController.contiguous
        onSwitched: on => bar.toolController.contiguous = on
    }
    SegmentedControl {
        objectName: "room.holes"
        visible: bar.settings.includes("holes")
        labels: [qsTr("Shape"), qsTr("Hole")]
        toolTipTexts: [qsTr("Adds to the region"), qsTr("Subtracts from the region, as does starting with the right button")]
        current: bar.toolController.holes ? 1 : 0
        onChosen: index => bar.toolController.holes = index === 1
    }
    Item {
        Layout.fillWidth: true
    }
}
