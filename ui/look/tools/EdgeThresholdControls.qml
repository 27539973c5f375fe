pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Buttons that set edge thresholds automatically or from painted constraints, and the switch of the debug view that
// colours each line by its detector.
ColumnLayout {
    id: controls

    required property EdgeThresholdModel edgeThresholds
    required property ViewportToolController toolController
    required property ViewportModel viewportModel
    readonly property bool showsDetectors: viewportModel.debugView === ViewportModel.EdgeDetectors

    // Toggles between the tool `toolId` and the Move tool.
    component ConstraintToolButton: AppButton {
        required property string toolId

        objectName: `lines.${toolId}`
        Layout.fillWidth: true
        iconName: toolId
        primary: controls.toolController.toolId === toolId
        onClicked: controls.toolController.toolId = primary ? "move" : toolId
    }

    Layout.margins: Theme.margin
    Layout.bottomMargin: 8
    spacing: Theme.gap

    RowLayout {
        spacing: Theme.gap

        AppButton {
            objectName: "lines.auto"
            Layout.fillWidth: true
            iconName: "wand"
            text: qsTr("Auto")
            toolTipText: qsTr("Set the thresholds that give the cleanest lines and the fewest specks in this image")
            onClicked: controls.edgeThresholds.autoDetectThresholds()
        }

        ConstraintToolButton {
            toolId: "keep"
            text: qsTr("Keep")
            toolTipText: qsTr("Stroke over edges that should have a line (B)")
        }

        ConstraintToolButton {
            toolId: "drop"
            text: qsTr("Drop")
            toolTipText: qsTr("Stroke over lines to remove (X)")
        }

        FlatButton {
            objectName: "lines.clear"
            iconName: "trash"
            enabled: controls.edgeThresholds.constraintCount > 0
            toolTipText: qsTr("Clear the constraints. The thresholds are kept.")
            onClicked: controls.edgeThresholds.clearConstraints()
        }
    }

    CaptionText {
        objectName: "lines.conflicts"
        text: controls.edgeThresholds.conflicts.length > 1 ? qsTr("%1 And %2 more: they are circled while Keep or Drop is active.").arg(controls.edgeThresholds.conflicts[0]).arg(controls.edgeThresholds.conflicts.length - 1) : controls.edgeThresholds.conflicts[0] ?? ""
        color: Theme.accent
    }

    RowLayout {
        MutedLabel {
            Layout.fillWidth: true
            text: qsTr("Colour each line by its detector")
        }

        AppSwitch {
            objectName: "lines.tests"
            on: controls.showsDetectors
            Accessible.name: qsTr("Colour each line by its detector")
            onSwitched: on => controls.viewportModel.debugView = on ? ViewportModel.EdgeDetectors : ViewportModel.Final
        }
    }

    Flow {
        Layout.fillWidth: true
        visible: controls.showsDetectors
        spacing: 10

        Repeater {
            model: [qsTr("Depth"), qsTr("Crease"), qsTr("Colour"), qsTr("Object"), qsTr("Geometry")]

            PlainLabel {
                required property int index
                required property string modelData

                text: modelData
                color: Theme.edgeDetectorColors[index]
                font.pixelSize: Theme.smallFontSize
            }
        }
    }
}
