pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The Skin workspace: the sprite's lists on the left, its four panes in the centre, the inspector on the right.
Workspace {
    id: workspace

    required property SkinContext workspaceContext
    required property PaletteEditor paletteEditor
    readonly property SpriteEditor editor: workspaceContext.editor

    function openImportDialog(title: string, role: int): void {
        projectContext.fileChooser.chooseFiles(title, qsTr("Images, sheets and Aseprite files (*.png *.PNG *.gif *.aseprite *.ase *.json)"), files => workspaceContext.files.importFiles(files, role));
    }

    function focusPanes(): void {
        spaceUsed = true;
        panes.forceActiveFocus();
    }

    hint: editor.empty ? "" : [editor.hoverText, commands.paint.hint, qsTr("Space-drag to pan")].filter(text => text !== "").join(" · ")

    commandHandlers {
        playing: workspaceContext.timeline.playing
        canExport: !editor.empty
        fitText: qsTr("Fit the images")
        onPlayRequested: workspaceContext.timeline.playing = !workspaceContext.timeline.playing
        onStepRequested: frameDelta => workspaceContext.timeline.stepFrame(frameDelta)
        onFitRequested: workspaceContext.fitAllPanes()
        onExportRequested: exportDialog.open()
    }

    DropZone {
        anchors.fill: parent
        fileImporter: workspace.projectContext.fileImporter
        isImageFile: file => workspace.workspaceContext.files.isImageFile(file)
        text: qsTr("Drop images on the pane to import them into,\nor a palette or a project anywhere")
        onImagesDropped: files => workspace.workspaceContext.files.importFiles(files, workspace.editor.empty ? SpriteFileController.Skin : SpriteFileController.Layer)
    }

    PanelSplitView {
        id: columns

        category: "skin workspace"

        SidePanel {
            SplitView.preferredWidth: columns.leftWidth
            SplitView.minimumWidth: 200

            ItemListPanel { objectName: "sprites"; listModel: workspace.workspaceContext.sprites; title: qsTr("Sprites"); noun: qsTr("sprite") }

            ColumnLayout {
                visible: !workspace.editor.empty
                spacing: 0

                ItemListPanel {
                    objectName: "skins"
                    listModel: workspace.workspaceContext.skins
                    title: qsTr("Skins")
                    noun: qsTr("skin")
                    importText: qsTr("Import skins")
                    onImportRequested: workspace.openImportDialog(importText, SpriteFileController.Skin)
                }

                ItemListPanel {
                    objectName: "layers"
                    listModel: workspace.workspaceContext.layers
                    title: qsTr("Layers")
                    noun: qsTr("layer")
                    baseRows: [qsTr("The skin itself")]
                    hasVisibilityToggles: true
                    importText: qsTr("Import layers")
                    onImportRequested: workspace.openImportDialog(importText, SpriteFileController.Layer)
                }

                ItemListPanel {
                    objectName: "animations"
                    listModel: workspace.workspaceContext.animations
                    title: qsTr("Animations")
                    noun: qsTr("animation")
                    importText: qsTr("Import source frames")
                    onImportRequested: workspace.openImportDialog(importText, SpriteFileController.Frames)
                }

                BakeErrorPanel { bakeErrors: workspace.workspaceContext.bakeErrors }
            }
        }

        Item {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 440

            ColumnLayout {
                anchors.fill: parent
                visible: !workspace.editor.empty
                spacing: 0

                PaintToolBar {
                    Layout.fillWidth: true
                    paint: workspace.commands.paint

                    FlatButton {
                        objectName: "paint.grid"
                        iconName: "grid"
                        checked: workspace.editor.showsGrid
                        toolTipText: qsTr("Pixel grid")
                        onClicked: workspace.editor.showsGrid = !checked
                    }
                }

                SeparatorLine {}

                SpritePaneGrid {
                    id: panes

                    workspaceContext: workspace.workspaceContext
                    notifications: workspace.notifications
                    fileImporter: workspace.projectContext.fileImporter
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    spaceHeld: workspace.spaceHeld
                    onPanePressed: workspace.focusPanes()
                    onImportRequested: (title, role) => workspace.openImportDialog(title, role)
                }

                SeparatorLine {}

                FrameTimeline {
                    workspaceContext: workspace.workspaceContext
                    Layout.fillWidth: true
                }
            }

            EmptyPlaceholder {
                visible: workspace.editor.empty
                title: qsTr("Drop a skin here")
                text: qsTr("A PNG or an Aseprite file with a character's parts laid flat. Its frames store coordinates on that skin, so one small image textures them all. Or start from an animation that you have drawn, and get its skin.")

                AppButton { objectName: "startFromFrames"; text: qsTr("From frames…"); toolTipText: qsTr("Start from an animation in its own colours. It gets a skin to repaint"); onClicked: workspace.openImportDialog(qsTr("Start from drawn frames"), SpriteFileController.ColoredFrames) }
                AppButton { text: qsTr("Choose a skin…"); toolTipText: qsTr("Start from a small image that holds all the colours of a character"); onClicked: workspace.openImportDialog(text, SpriteFileController.Skin) }
                AppButton { text: qsTr("Start blank"); toolTipText: qsTr("Start with an empty skin and one empty frame"); onClicked: workspace.workspaceContext.sprites.addItem() }
                AppButton { objectName: "addSampleSprite"; text: qsTr("Add the sample"); toolTipText: qsTr("Add the sample to this project"); onClicked: workspace.editor.addSample() }
            }

            NotificationList {
                notifications: workspace.notifications
                jobQueue: workspace.jobQueue
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: 72
                width: Math.min(560, parent.width - 2 * Theme.margin)
            }
        }

        SkinInspector {
            workspaceContext: workspace.workspaceContext
            paintController: workspace.paintController
            paletteEditor: workspace.paletteEditor
            SplitView.preferredWidth: columns.rightWidth
            SplitView.minimumWidth: 280
        }
    }

    CellSizeDialog {
        onCellSizeAccepted: cell => workspace.workspaceContext.files.importWithCellSize(cell)
        Component.onCompleted: workspace.workspaceContext.files.cellSizeRequested.connect(openDialog)
    }

    SpriteExportDialog {
        id: exportDialog

        workspaceContext: workspace.workspaceContext
        fileChooser: workspace.projectContext.fileChooser
    }
}
