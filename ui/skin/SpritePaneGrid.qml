pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The sprite's four panes: skin and result above, map and source frame below.
Rectangle {
    id: grid

    required property SkinContext workspaceContext
    required property NotificationModel notifications
    required property FileImporter fileImporter
    readonly property SpriteEditor editor: workspaceContext.editor
    readonly property ResultPane resultPane: workspaceContext.resultPane
    // True while Space is down, so that a drag pans.
    property bool spaceHeld: false

    signal panePressed
    // Asks the owner to open a file dialog named `title`. `role` is a SpriteFileController.Role.
    signal importRequested(string title, int role)

    component SpritePanePanel: PaintPanePanel {
        notifications: grid.notifications
        fileImporter: grid.fileImporter
        isImageFile: file => grid.workspaceContext.files.isImageFile(file)
        spaceHeld: grid.spaceHeld
        onPressed: grid.panePressed()
    }

    color: Theme.line

    GridLayout {
        anchors.fill: parent
        columns: 2
        rowSpacing: 1
        columnSpacing: 1

        SpritePanePanel {
            objectName: "skin"
            pane: grid.workspaceContext.skinPane
            title: {
                const layer = grid.workspaceContext.layers.rows[grid.workspaceContext.layers.current];
                return layer ? qsTr("Skin, painting on %1").arg(layer.name) : qsTr("Skin");
            }
            dropText: qsTr("Import as skins")
            onDropped: files => grid.workspaceContext.files.importFiles(files, SpriteFileController.Skin)
        }

        SpritePanePanel {
            objectName: "result"
            pane: grid.resultPane
            title: width > 440 && grid.resultPane.mode !== ResultPane.Sheet ? qsTr("Result, paintable while it plays") : qsTr("Result")
            dropText: qsTr("Import as the plain animation to draw over")
            onDropped: files => grid.workspaceContext.files.importFiles(files, SpriteFileController.Guide)

            FlatButton {
                objectName: "result.brightened"
                visible: grid.resultPane.mode === ResultPane.Sheet
                iconName: "sun"
                checked: grid.resultPane.brightened
                toolTipText: qsTr("Brighten the coordinates, to make them distinguishable")
                onClicked: grid.resultPane.brightened = !checked
            }

            SegmentedControl {
                objectName: "result.mode"
                buttonPadding: 6
                font.pixelSize: Theme.smallFontSize
                labels: [qsTr("One"), qsTr("All"), qsTr("Lookup")]
                toolTipTexts: [qsTr("The selected animation"), qsTr("Every animation at once"), qsTr("All frames as the game gets them: red is the skin's x, and green its y")]
                current: grid.resultPane.mode
                onChosen: index => grid.resultPane.mode = index
            }
        }

        SpritePanePanel {
            objectName: "map"
            pane: grid.workspaceContext.mapPane
            title: qsTr("Map, click to pick")
            placeholderText: grid.editor.hasMap ? "" : qsTr("Paint or import a skin, or import frames in their own colours, then press Generate under Map. Or drop a map here.")
            dropText: qsTr("Import as the map")
            onDropped: files => grid.workspaceContext.files.importFiles(files, SpriteFileController.Map)

            FlatButton {
                objectName: "map.import"
                iconName: "folder"
                toolTipText: qsTr("Import a map")
                onClicked: grid.importRequested(toolTipText, SpriteFileController.Map)
            }
        }

        SpritePanePanel {
            objectName: "source"
            pane: grid.workspaceContext.framePane
            title: qsTr("Source frame %1").arg(grid.workspaceContext.timeline.current + 1)
            dropText: qsTr("Import as source frames")
            onDropped: files => grid.workspaceContext.files.importFiles(files, SpriteFileController.Frames)

            FlatButton {
                objectName: "source.onion"
                iconName: "onion"
                checked: grid.editor.showsOnionSkin
                toolTipText: qsTr("Onion skin: the frame before in red, and the one after in blue")
                onClicked: grid.editor.showsOnionSkin = !checked
            }

            FlatButton {
                objectName: "source.guide"
                font.pixelSize: Theme.smallFontSize
                horizontalPadding: 6
                text: qsTr("Underlay")
                checked: grid.editor.hasGuide && grid.editor.showsGuide
                toolTipText: grid.editor.hasGuide ? qsTr("Show the plain animation underneath") : qsTr("Import a plain animation to draw over")
                onClicked: grid.editor.hasGuide ? grid.editor.showsGuide = !checked : grid.importRequested(toolTipText, SpriteFileController.Guide)
            }
        }
    }
}
