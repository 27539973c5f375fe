import QtQuick
import QtQuick.Layouts
import Celsmith

// The bar above the viewport: the debug view, comparison, play mode, the sprite preview, the camera and the resolution.
Rectangle {
    id: bar

    required property LookContext lookContext
    required property ExportContext exportContext
    required property Commands commands
    readonly property ViewportModel viewportModel: lookContext.viewportModel
    readonly property bool isNarrow: width < 900
    readonly property list<string> debugViewLabels: [qsTr("Final"), qsTr("Albedo"), qsTr("Light"), qsTr("Normals"), qsTr("Depth"), qsTr("Edges"), qsTr("Lines by detector"), qsTr("Shadow"), qsTr("Shadow map"), qsTr("Occlusion"), qsTr("Gloss and metal"), qsTr("Meshes"), qsTr("Emissive and blended"), qsTr("Reflections"), qsTr("Unquantized"), qsTr("Pixelation mask")]

    implicitHeight: Theme.barHeight
    color: Theme.panel
    clip: true

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: Theme.gap

        SegmentedControl {
            objectName: "debugViewButtons"
            visible: !bar.isNarrow
            labels: bar.debugViewLabels.slice(0, 6)
            toolTipTexts: [qsTr("The final image"), qsTr("Unlit base colours"), qsTr("Lighting only"), qsTr("Surface normals"), qsTr("Lighter is farther"), qsTr("Lines only")]
            current: bar.viewportModel.debugView
            onChosen: index => bar.viewportModel.debugView = index
        }
        AppComboBox {
            objectName: "debugViews"
            Layout.preferredWidth: bar.isNarrow || current > 5 ? 140 : 68
            labels: bar.debugViewLabels
            current: bar.viewportModel.debugView
            displayText: bar.isNarrow || current > 5 ? currentText : qsTr("More")
            toolTipText: qsTr("Show any intermediate buffer")
            Accessible.name: qsTr("Debug view")
            onActivated: index => bar.viewportModel.debugView = index
        }

        AppButton {
            objectName: "compare"
            text: qsTr("Compare")
            primary: bar.lookContext.comparison.active
            toolTipText: qsTr("Wipe between this look and another, or before and after (C)")
            onClicked: bar.commands.scene.compare.trigger()
        }

        AppButton {
            objectName: "walk"
            text: qsTr("Walk")
            primary: bar.lookContext.playMode.active
            enabled: bar.lookContext.playMode.available
            toolTipText: qsTr("Play mode: walk the character with W A S D, to test the movement speeds (F5)")
            onClicked: bar.commands.scene.walk.trigger()
        }

        AppButton {
            objectName: "showSprite"
            text: qsTr("Sprite")
            primary: bar.exportContext.spritePreview.active
            enabled: bar.exportContext.bakeController.object !== ""
            toolTipText: qsTr("Play the baked sprite at its real size, in all directions, while you edit the look")
            onClicked: bar.exportContext.spritePreview.active = !bar.exportContext.spritePreview.active
        }
        Item {
            Layout.fillWidth: true
        }

        AppButton {
            objectName: "keepView"
            visible: bar.viewportModel.differsFromLook
            text: qsTr("Keep view")
            toolTipText: qsTr("Make this angle and zoom the look's camera (K). Until then, exports use the look's own.")
            onClicked: bar.commands.scene.storeView.trigger()
        }
        FlatButton {
            objectName: "resetView"
            visible: bar.viewportModel.differsFromLook
            iconName: "reset"
            toolTipText: qsTr("Back to the look's camera (Home)")
            onClicked: bar.commands.scene.resetView.trigger()
        }
        ResolutionButton {
            displayZoom: bar.lookContext.displayZoom
            viewportModel: bar.lookContext.viewportModel
        }

        FlatButton {
            iconName: "frame"
            toolTipText: qsTr("Frame the scene (F)")
            onClicked: bar.commands.frameScene.trigger()
        }
    }
}
