pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The tool bar beside the viewport, which selects the tool of the left mouse button.
Rectangle {
    id: toolBar

    required property ViewportToolCommands toolCommands
    required property ObjectEditor objectEditor
    // Whether the tool buttons are enabled.
    required property bool toolsEnabled
    readonly property list<real> snapSteps: [...new Set([0, 0.1, 0.25, 0.5, 1, 2, 4, objectEditor.snapStep])]

    // A button for each tool that uses the snap setting, or for each other tool.
    component ToolButtons: Repeater {
        required property bool snapping

        model: Array.from(toolBar.toolCommands.toolController.descriptors).filter(tool => tool.settings.includes("snap") === snapping)

        ColumnLayout {
            id: entry

            required property toolDescriptor modelData

            spacing: 2

            SeparatorLine {
                visible: entry.modelData.startsGroup
            }
            ToolSelectButton {
                objectName: `tool.${iconName}`
                enabled: toolBar.toolsEnabled && !toolBar.toolCommands.unavailableToolIds.includes(descriptor.id)
                toolController: toolBar.toolCommands.toolController
                descriptor: entry.modelData
            }
        }
    }

    implicitWidth: Theme.barHeight
    color: Theme.panel

    ColumnLayout {
        x: Theme.gap
        y: Theme.gap
        width: Theme.rowHeight
        spacing: 2

        ToolButtons { snapping: true }

        FlatButton {
            objectName: "snap"
            implicitWidth: Theme.rowHeight
            implicitHeight: 40
            horizontalPadding: 0
            spacing: 0
            display: AbstractButton.TextUnderIcon
            font.pixelSize: Theme.tinyFontSize
            iconName: "snap"
            text: toolBar.objectEditor.snapStep > 0 ? String(toolBar.objectEditor.snapStep) : qsTr("off")
            toolTipText: qsTr("The grid that handles snap to, in metres. Rotation then snaps to 15° and scale to 0.25. Ctrl inverts snapping for one drag.")
            onClicked: snapMenu.open()

            CommandMenu {
                id: snapMenu

                x: parent.width + Theme.gap
                width: 160

                Repeater {
                    model: toolBar.snapSteps.length

                    CommandMenuItem {
                        required property int index
                        readonly property real step: toolBar.snapSteps[index] ?? 0

                        objectName: `snap.${step}`
                        text: step > 0 ? qsTr("Snap to %1 m").arg(step) : qsTr("No snapping")
                        checked: step === toolBar.objectEditor.snapStep
                        onTriggered: toolBar.objectEditor.snapStep = step
                    }
                }
            }
        }

        ToolButtons { snapping: false }
    }
}
