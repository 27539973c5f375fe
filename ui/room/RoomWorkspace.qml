pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The Room workspace: outliner on the left, room in the centre, the selection's settings on the right.
Workspace {
    id: workspace

    required property RoomContext workspaceContext
    readonly property RoomEditor editor: workspaceContext.editor

    function openImportDialog(title: string, role: int): void {
        const roomPatterns = role === RoomFileController.NewRoom ? " *.xml" : "";
        projectContext.fileChooser.chooseFiles(title, qsTr("Images and room data (%1)").arg(`*.png *.PNG *.jpg *.jpeg *.webp *.bmp *.gif *.aseprite *.ase *.json${roomPatterns}`), files => workspaceContext.files.importFiles(files, role));
    }

    hint: {
        if (editor.empty)
            return "";
        if (workspaceContext.toolController.toolId === "move" && workspaceContext.regions.rows.length === 0)
            return qsTr("To begin, outline a piece of furniture with the Polygon tool (O), or paint it with the Brush (B). Characters then pass behind it");
        if (workspaceContext.toolController.toolId === "move" && workspaceContext.actors.rows.length === 0)
            return qsTr("Add an actor with the + beside Actors, and drag it to test the depths");
        return commands.room.hint;
    }
    Keys.onReturnPressed: workspaceContext.toolController.finishShape(true)
    Keys.onEnterPressed: workspaceContext.toolController.finishShape(true)
    Keys.onEscapePressed: workspaceContext.toolController.finishShape(false)

    commandHandlers {
        playing: workspaceContext.actorPlayback.playing
        canExport: !editor.empty
        fitText: qsTr("Fit the room")
        onPlayRequested: workspaceContext.actorPlayback.playing = !workspaceContext.actorPlayback.playing
        onStepRequested: frameDelta => workspaceContext.actorPlayback.stepFrame(frameDelta)
        onFitRequested: workspaceContext.pane.fitToView()
        onExportRequested: exportDialog.open()
    }

    DropZone {
        anchors.fill: parent
        fileImporter: workspace.projectContext.fileImporter
        isImageFile: file => workspace.workspaceContext.files.canImport(file)
        text: canvas.dropText
        onImagesDropped: files => workspace.workspaceContext.files.importFiles(files, RoomFileController.Any)
    }

    PanelSplitView {
        id: columns

        category: "room workspace"

        RoomOutliner {
            workspaceContext: workspace.workspaceContext
            SplitView.preferredWidth: columns.leftWidth
            SplitView.minimumWidth: 200
            onImportRequested: (title, role) => workspace.openImportDialog(title, role)
        }

        Item {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 440

            ColumnLayout {
                anchors.fill: parent
                visible: !workspace.editor.empty
                spacing: 0

                RoomToolBar {
                    Layout.fillWidth: true
                    toolController: workspace.workspaceContext.toolController
                    paintController: workspace.paintController
                }
                SeparatorLine {}
                PaintPanePanel {
                    id: canvas

                    objectName: "room"
                    pane: workspace.workspaceContext.pane
                    notifications: workspace.notifications
                    fileImporter: workspace.projectContext.fileImporter
                    title: workspace.workspaceContext.pane.hoverText || workspace.workspaceContext.toolController.activeDescriptor.name
                    spaceHeld: workspace.spaceHeld
                    isImageFile: file => workspace.workspaceContext.files.canImport(file)
                    dropText: qsTr("Drop a background, a cut-out layer, a grey depth image, an actor or a room file")
                    onDropped: files => workspace.workspaceContext.files.importFiles(files, RoomFileController.Any)
                    onPressed: {
                        workspace.spaceUsed = true;
                        forceActiveFocus();
                    }
                }
                SeparatorLine {}
                WalkTimeline {
                    actorPlayback: workspace.workspaceContext.actorPlayback
                    Layout.fillWidth: true
                }
            }

            EmptyPlaceholder {
                visible: workspace.editor.empty
                title: qsTr("Drop a background here")
                text: qsTr("The background image of a 2D room, a room file, or the data.xml of an Adventure Game Studio room. You then mark what is in front, and walk characters behind it.")

                AppButton { text: qsTr("Choose a background…"); toolTipText: qsTr("Start a room from a background image"); onClicked: workspace.openImportDialog(text, RoomFileController.NewRoom) }
                AppButton { objectName: "addSampleRoom"; text: qsTr("Add the sample"); toolTipText: qsTr("Add the sample to this project"); onClicked: workspace.editor.addSample() }
            }

            NotificationList {
                notifications: workspace.notifications
                jobQueue: workspace.jobQueue
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                anchors.bottomMargin: 48
                width: Math.min(560, parent.width - 2 * Theme.margin)
            }
        }

        SidePanel {
            SplitView.preferredWidth: columns.rightWidth
            SplitView.minimumWidth: 260

            ColumnLayout {
                visible: !workspace.editor.empty
                spacing: 0

                Repeater {
                    model: workspace.workspaceContext.forms

                    FormView {
                        required property FormModel modelData

                        form: modelData
                    }
                }
                AppButton {
                    objectName: "room.replaceBackground"
                    Layout.fillWidth: true
                    Layout.margins: Theme.margin
                    text: qsTr("Replace the background…")
                    toolTipText: qsTr("The regions stay, and are scaled to an image of another size")
                    onClicked: workspace.openImportDialog(text, RoomFileController.Background)
                }
            }
        }
    }

    CellSizeDialog {
        onCellSizeAccepted: cell => workspace.workspaceContext.files.importWithCellSize(cell)
        Component.onCompleted: workspace.workspaceContext.files.cellSizeRequested.connect(openDialog)
    }

    RoomExportDialog {
        id: exportDialog

        files: workspace.workspaceContext.files
        fileChooser: workspace.projectContext.fileChooser
    }
}
