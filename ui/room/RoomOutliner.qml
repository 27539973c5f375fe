pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the project's rooms, and the open room's regions, actors, actor parts and guides.
SidePanel {
    id: panel

    required property RoomContext workspaceContext
    readonly property RoomEditor editor: workspaceContext.editor
    readonly property RoomPane pane: workspaceContext.pane

    // Asks the owner to open a file dialog named `title`. `role` is a RoomFileController.Role.
    signal importRequested(string title, int role)

    ItemListPanel {
        objectName: "rooms"
        listModel: panel.workspaceContext.rooms
        title: qsTr("Rooms")
        noun: qsTr("room")
        inspected: false
        addText: qsTr("Add a room, from a background, a room file or Adventure Game Studio")
        addHandler: () => panel.importRequested(qsTr("Add a room"), RoomFileController.NewRoom)
    }

    ColumnLayout {
        visible: !panel.editor.empty
        spacing: 0

        ItemListPanel {
            objectName: "regions"
            listModel: panel.workspaceContext.regions
            title: qsTr("Depth regions")
            noun: qsTr("region")
            inspected: !panel.editor.actorFocused
            baseRows: [qsTr("Walkable area"), qsTr("Floor")]
            baseDetails: ["", panel.editor.floorDetail]
            importText: qsTr("Import a cut-out layer or a depth image")
            onImportRequested: button => regionMenu.popup(button, 0, button.height)
        }
        ItemListPanel {
            objectName: "actors"
            listModel: panel.workspaceContext.actors
            title: qsTr("Actors")
            noun: qsTr("actor")
            inspected: panel.editor.actorFocused
            addText: qsTr("Add an actor, from a file or the Skin workspace")
            addHandler: button => actorMenu.popup(button, 0, button.height)
        }
        ItemListPanel {
            objectName: "parts"
            visible: rows.length > 0 && panel.editor.actorFocused
            listModel: panel.workspaceContext.parts
            title: qsTr("Actor parts")
            noun: qsTr("part")
            addText: ""
        }
        CollapsibleSection {
            title: qsTr("Guides")

            LabeledSwitch { name: "guides.horizon"; text: qsTr("Vanishing point"); toolTipText: qsTr("Show with every tool. The Horizon tool sets it."); on: panel.pane.showsHorizon; onSwitched: on => panel.pane.showsHorizon = on }
            LabeledSwitch { name: "guides.figures"; text: qsTr("Scale references"); toolTipText: qsTr("Show with every tool. The Scale reference tool moves them."); on: panel.pane.showsScaleReferences; onSwitched: on => panel.pane.showsScaleReferences = on }
            LabeledSwitch { name: "guides.walkable"; text: qsTr("Walkable area"); toolTipText: qsTr("Show even when it is not selected"); on: panel.pane.showsWalkable; onSwitched: on => panel.pane.showsWalkable = on }
            LabeledSwitch { name: "guides.walks"; text: qsTr("Paths and depth pops"); toolTipText: qsTr("A red dot is where part of an actor appears or disappears abruptly"); on: panel.pane.showsWalks; onSwitched: on => panel.pane.showsWalks = on }
        }
    }

    CommandMenu {
        id: regionMenu

        CommandMenuItem { objectName: "import.cutOut"; text: qsTr("A cut-out layer…"); onTriggered: panel.importRequested(text, RoomFileController.CutOut) }
        CommandMenuItem { objectName: "import.depths"; text: qsTr("A grey depth image…"); onTriggered: panel.importRequested(text, RoomFileController.Depths) }
    }

    CommandMenu {
        id: actorMenu

        CommandMenuItem { objectName: "import.actor"; text: qsTr("An image, a sheet or an Aseprite file…"); onTriggered: panel.importRequested(qsTr("Add actors"), RoomFileController.Actor) }
        CommandMenuItem { objectName: "import.placeholder"; text: qsTr("A placeholder, to try the room with"); onTriggered: panel.editor.addPlaceholderActor() }
        Repeater {
            model: panel.editor.spriteNames.length

            CommandMenuItem {
                required property int index

                objectName: `import.sprite.${index}`
                text: qsTr("%1, from the Skin workspace").arg(panel.editor.spriteNames[index] ?? "")
                onTriggered: panel.editor.addSprite(index)
            }
        }
    }
}
