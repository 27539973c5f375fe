pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The Look workspace: the project's panels on the left, the viewport in the middle and the inspector on the right.
Workspace {
    id: workspace

    required property LookContext lookContext
    required property ExportContext exportContext
    readonly property bool isPaintingModel: lookContext.toolController.toolId === "model"

    hint: lookContext.playMode.active ? qsTr("W A S D to walk, %1× as fast toward and away from the camera · Esc to stop").arg(lookContext.playMode.depthSpeed.toFixed(2)) : commands.sceneShortcutsEnabled ? commands.tools.hint : qsTr("%1 · Alt-drag to orbit · Esc when done").arg(commands.paint.hint)
    Keys.onPressed: event => {
        const isTabShortcut = event.key >= Qt.Key_1 && event.key <= Qt.Key_4;
        event.accepted = event.modifiers === Qt.NoModifier && (isTabShortcut || workspace.lookContext.playMode.handleKey(event.key, true));
        if (event.accepted && isTabShortcut)
            workspace.lookContext.scope.tab = event.key - Qt.Key_1;
    }
    // Each press of Escape leaves one mode: play mode, then the probe, then the active tool, then the selection.
    Keys.onEscapePressed: {
        if (workspace.lookContext.playMode.active)
            workspace.lookContext.playMode.active = false;
        else if (workspace.lookContext.probe.rows.length > 0)
            workspace.lookContext.probe.close();
        else if (!workspace.lookContext.toolController.transforming)
            workspace.lookContext.toolController.toolId = "move";
        else
            workspace.lookContext.tree.selectedRow = -1;
    }
    Keys.onReleased: event => {
        if (!event.isAutoRepeat)
            workspace.lookContext.playMode.handleKey(event.key, false);
    }
    onActiveFocusChanged: lookContext.playMode.releaseKeys()

    Connections {
        function onChanged(): void {
            if (workspace.lookContext.playMode.active && !workspace.activeFocus)
                viewportPanel.forceActiveFocus();
        }

        target: workspace.lookContext.playMode
    }
    commandHandlers {
        playing: workspace.lookContext.playback.playing
        canPlay: workspace.lookContext.playback.canPlay
        fitText: qsTr("Frame the scene")
        onPlayRequested: workspace.lookContext.playback.playing = !workspace.lookContext.playback.playing
        onStepRequested: frameDelta => workspace.lookContext.playback.frame += frameDelta
        onExportRequested: exportDialog.open()
        onFitRequested: {
            workspace.lookContext.displayZoom.reset();
            workspace.lookContext.viewportModel.frameScene();
        }
    }

    ExportDialog {
        id: exportDialog

        gameExporter: workspace.exportContext.gameExporter
        viewportExporter: workspace.exportContext.viewportExporter
        viewportModel: workspace.lookContext.viewportModel
        fileChooser: workspace.projectContext.fileChooser
        onLookExportRequested: workspace.projectContext.fileChooser.chooseSaveFile(qsTr("Export the look"), qsTr("Looks (*.json)"), workspace.exportContext.viewportExporter.lookFileName, file => workspace.exportContext.viewportExporter.writeLook(file))
        onImageExportRequested: workspace.projectContext.fileChooser.chooseSaveFile(qsTr("Export the image"), qsTr("PNG images (*.png)"), `${workspace.projectContext.controller.suggestedName}.png`, file => workspace.exportContext.viewportExporter.writeImage(file, exportDialog.enlarged, exportDialog.transparent))
    }

    PanelSplitView {
        id: splitView

        category: "look workspace"

        SidePanel {
            id: projectPanel

            SplitView.preferredWidth: splitView.leftWidth
            SplitView.minimumWidth: 180
            fillsHeight: scene.Layout.fillHeight

            ScenePanel {
                id: scene

                tree: workspace.lookContext.tree
                commands: workspace.commands
            }

            LooksPanel {
                projectLooks: workspace.lookContext.projectLooks
                builtInLooks: workspace.lookContext.builtInLooks
                Layout.preferredWidth: projectPanel.width
            }

            StatesPanel {
                statePlayer: workspace.lookContext.statePlayer
                stateEditor: workspace.lookContext.stateEditor
                scope: workspace.lookContext.scope
            }
        }

        ColumnLayout {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 400
            spacing: 0

            ViewportHeader {
                exportContext: workspace.exportContext
                lookContext: workspace.lookContext
                Layout.fillWidth: true
                visible: !paintToolBar.visible
                commands: workspace.commands
            }

            PaintToolBar {
                id: paintToolBar

                Layout.fillWidth: true
                visible: workspace.lookContext.toolController.painting
                paint: workspace.commands.paint
                paintsColors: workspace.isPaintingModel

                IntegerField {
                    objectName: "brush.strength"
                    visible: !workspace.isPaintingModel
                    implicitWidth: 112
                    value: Math.round(100 * workspace.paintController.strength)
                    text: qsTr("Strength %1%").arg(value)
                    to: 100
                    Accessible.name: qsTr("Pixelation strength")
                    onChosen: number => workspace.paintController.strength = number / 100
                }

                FlatButton {
                    visible: !workspace.isPaintingModel
                    iconName: "shown"
                    checked: workspace.lookContext.viewportModel.debugView === ViewportModel.Mask
                    toolTipText: qsTr("Show the mask itself")
                    onClicked: workspace.lookContext.viewportModel.debugView = checked ? ViewportModel.Final : ViewportModel.Mask
                }

                AppButton {
                    text: qsTr("Done")
                    toolTipText: qsTr("Stop painting (Esc)")
                    onClicked: workspace.lookContext.toolController.toolId = "move"
                }
            }
            SeparatorLine {}
            RowLayout {
                spacing: 0

                ViewportToolBar {
                    Layout.fillHeight: true
                    toolCommands: workspace.commands.tools
                    objectEditor: workspace.lookContext.objectEditor
                    toolsEnabled: !workspace.lookContext.playMode.active
                }

                ViewportPanel {
                    id: viewportPanel

                    lookContext: workspace.lookContext
                    notifications: workspace.notifications
                    jobQueue: workspace.jobQueue
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    commands: workspace.commands
                    spaceHeld: workspace.spaceHeld
                    onPressed: workspace.spaceUsed = true

                    Loader {
                        x: parent.width - width - Theme.margin
                        y: Theme.margin
                        active: workspace.exportContext.spritePreview.active && workspace.exportContext.bakeController.object !== ""
                        sourceComponent: SpritePreviewPanel {
                            preview: workspace.exportContext.spritePreview
                        }
                    }
                }
            }
            SeparatorLine {}
            ClipTimeline {
                playback: workspace.lookContext.playback
                playMode: workspace.lookContext.playMode
                Layout.fillWidth: true
                commands: workspace.commands
            }
        }
        Inspector {
            lookContext: workspace.lookContext
            SplitView.preferredWidth: splitView.rightWidth
            SplitView.minimumWidth: 288
            visible: !workspace.isPaintingModel
            commands: workspace.commands
        }
        SidePanel {
            SplitView.preferredWidth: splitView.rightWidth
            SplitView.minimumWidth: 288
            visible: workspace.isPaintingModel

            Loader {
                Layout.fillWidth: true
                active: workspace.isPaintingModel
                sourceComponent: BrushColorSection {
                    paintController: workspace.paintController
                    colors: workspace.lookContext.paletteEditor.colors
                }
            }
        }
    }
    DropZone {
        width: projectPanel.width
        height: parent.height
        fileImporter: workspace.projectContext.fileImporter
        addsToScene: true
    }
    DropZone {
        anchors.fill: parent
        anchors.leftMargin: projectPanel.width
        fileImporter: workspace.projectContext.fileImporter
        addsToScene: workspace.lookContext.tree.hasMultipleUserObjects
    }
}
