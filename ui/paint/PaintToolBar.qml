pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Buttons for the paint tools, and the active tool's settings. Children are placed at the right end.
BarPanel {
    id: bar

    required property PaintCommands paint
    readonly property PaintController paintController: paint.paintController
    readonly property list<string> settings: paintController.activeDescriptor.settings
    // If false, hides the shading ink and the pixel-perfect switch, and widens the brush size range.
    property bool paintsColors: true
    default property alias extras: extras.data

    // A switch whose label shrinks in a narrow window.
    component ShrinkableSwitch: LabeledSwitch {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
    }

    clip: true
    spacing: 2

    Repeater {
        model: bar.paintController.descriptors

        ToolSelectButton {
            required property toolDescriptor modelData

            objectName: `paint.${iconName}`
            visible: bar.paintsColors || descriptor.id !== "shade"
            toolController: bar.paintController
            descriptor: modelData
        }
    }

    IntegerField {
        objectName: "brush.size"
        Layout.fillWidth: false
        Layout.leftMargin: 8
        Layout.rightMargin: 8
        visible: bar.settings.includes("size")
        value: bar.paintController.size
        unit: qsTr(" px")
        from: 1
        to: bar.paintsColors ? 12 : 64
        maximum: bar.paintController.maxSize
        Accessible.name: qsTr("Brush size")
        onChosen: number => bar.paintController.size = number
    }

    ShrinkableSwitch {
        name: "brush.pixelPerfect"
        visible: bar.settings.includes("pixelPerfect") && bar.paintsColors
        text: qsTr("Pixel-perfect")
        toolTipText: qsTr("Removes doubled corners from one-pixel lines")
        on: bar.paintController.pixelPerfect
        onSwitched: on => bar.paintController.pixelPerfect = on
    }

    ShrinkableSwitch {
        name: "brush.filled"
        visible: bar.settings.includes("filled")
        text: qsTr("Filled")
        toolTipText: qsTr("Fill the shape's interior")
        on: bar.paintController.filled
        onSwitched: on => bar.paintController.filled = on
    }

    ShrinkableSwitch {
        name: "brush.contiguous"
        Layout.leftMargin: 8
        visible: bar.settings.includes("contiguous")
        text: qsTr("Contiguous")
        toolTipText: qsTr("When off, fills every pixel of that colour")
        on: bar.paintController.contiguous
        onSwitched: on => bar.paintController.contiguous = on
    }

    Repeater {
        model: [bar.paint.flipHorizontal, bar.paint.flipVertical]

        AppButton {
            required property int index
            required property var modelData

            objectName: `paint.${iconName}`
            Layout.leftMargin: index === 0 ? 8 : 0
            visible: bar.settings.includes("flip")
            enabled: bar.paintController.selection.hasSelection
            iconName: index === 0 ? "flip-across" : "flip-down"
            toolTipText: `${modelData.text} (${modelData.shortcut})`
            onClicked: modelData.trigger()
        }
    }

    Item {
        Layout.fillWidth: true
    }

    RowLayout {
        id: extras

        Layout.fillWidth: false
        spacing: Theme.gap
    }
}
