pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The inspector's tabs: all effects in pipeline order, the palette editor, the outline editor and the selection.
Rectangle {
    id: inspector

    required property LookContext lookContext
    required property Commands commands
    readonly property InspectorScope scope: lookContext.scope

    component TabPage: InspectorPage {
        lookContext: inspector.lookContext
        commands: inspector.commands
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        SegmentedControl {
            objectName: "tab"
            Layout.fillWidth: true
            Layout.margins: 5
            Layout.minimumWidth: 0
            buttonPadding: 2
            labels: [qsTr("Effects"), qsTr("Palette"), qsTr("Lines"), qsTr("Selection")]
            toolTipTexts: [qsTr("Every effect, in the order in which they apply (1)"), qsTr("The palette editor (2)"), qsTr("The outline editor (3)"), qsTr("The selected object and its materials (4)")]
            current: inspector.scope.tab
            onChosen: index => inspector.scope.tab = index
        }

        SeparatorLine {}

        StateEditorPanel {
            editor: inspector.lookContext.stateEditor
            scope: inspector.scope
            Layout.fillWidth: true
            visible: inspector.scope.stateIndex >= 0
        }

        SegmentedControl {
            objectName: "page"
            Layout.fillWidth: true
            Layout.margins: 3
            Layout.minimumWidth: 0
            visible: inspector.scope.tab === InspectorScope.Effects || inspector.scope.tab === InspectorScope.Lines
            buttonPadding: 2
            font.pixelSize: Theme.smallFontSize
            background: null
            labels: [qsTr("Shared"), qsTr("Characters"), qsTr("Backgrounds")]
            toolTipTexts: [qsTr("Values for the whole image"), qsTr("Values for characters only, in place of the shared ones"), qsTr("Values for backgrounds only, in place of the shared ones")]
            current: inspector.scope.categoryFilter
            onChosen: index => inspector.scope.categoryFilter = index
        }

        SeparatorLine {
            visible: inspector.scope.tab === InspectorScope.Effects || inspector.scope.tab === InspectorScope.Lines
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            TabPage {
                tab: InspectorScope.Effects
            }

            TabPage {
                tab: InspectorScope.Colors
            }

            TabPage {
                tab: InspectorScope.Lines

                EdgeThresholdControls {
                    edgeThresholds: inspector.lookContext.edgeThresholds
                    toolController: inspector.lookContext.toolController
                    viewportModel: inspector.lookContext.viewportModel
                }

                SeparatorLine {}
            }

            TabPage {
                tab: InspectorScope.Selection

                HelpText {
                    padding: Theme.margin
                    visible: !inspector.lookContext.tree.objectSelected
                    text: qsTr("Click an object in the viewport or the Scene panel to place it, or to style it and its materials.")
                }

                ObjectFields {
                    objectEditor: inspector.lookContext.objectEditor
                    visible: inspector.lookContext.tree.objectSelected
                    commands: inspector.commands
                }

                SeparatorLine {
                    visible: inspector.lookContext.tree.objectSelected
                }

                AppComboBox {
                    objectName: "target"
                    Layout.fillWidth: true
                    Layout.margins: Theme.margin
                    Layout.bottomMargin: 0
                    visible: labels.length > 0
                    labels: inspector.scope.targets
                    current: inspector.scope.targetIndex
                    Accessible.name: qsTr("Object or material")
                    onActivated: index => inspector.scope.targetIndex = index
                }
            }
        }
    }
}
