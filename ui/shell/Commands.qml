import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The Actions behind menus, buttons and shortcuts: those common to all workspaces, and the others in groups.
Item {
    id: commands

    // The active workspace's handlers of the common commands.
    required property WorkspaceCommandHandlers commandHandlers
    required property Item workspace
    // Parent item for the handles that editors draw over the viewport.
    property Item viewportOverlay

    readonly property SceneCommands scene: SceneCommands {
        lookContext: AppContext.look
        inLookWorkspace: commands.inLookWorkspace
        sceneShortcutsEnabled: commands.sceneShortcutsEnabled
    }
    readonly property ViewportToolCommands tools: ViewportToolCommands {
        toolController: AppContext.look.toolController
        tree: AppContext.look.tree
        hasSprite: AppContext.exports.bakeController.hasSprite
        enabled: commands.sceneShortcutsEnabled && !AppContext.look.playMode.active
    }
    readonly property alias file: fileCommands
    readonly property alias help: help
    readonly property alias paint: paintCommands
    readonly property alias bake: bake
    readonly property alias room: room
    readonly property bool inLookWorkspace: AppContext.workspace === AppContext.Looks
    // True if shortcuts go to the scene commands rather than to the paint commands.
    readonly property bool sceneShortcutsEnabled: inLookWorkspace && !paintCommands.enabled

    readonly property Action exportFiles: Action {
        text: qsTr("Export…")
        shortcut: "Ctrl+E"
        enabled: commands.commandHandlers.canExport
        onTriggered: commands.commandHandlers.exportRequested()
    }
    readonly property Action exportGame: Action {
        readonly property string keywords: qsTr("Export to a game Godot web engine JSON")

        text: qsTr("Export to a game…")
        shortcut: "Ctrl+Shift+E"
        onTriggered: {
            AppContext.workspace = AppContext.Looks;
            commands.commandHandlers.exportRequested();
        }
    }
    readonly property Action undo: Action {
        readonly property string keywords: qsTr("Undo")

        text: qsTr("Undo %1").arg(AppContext.store.undoText)
        enabled: AppContext.store.undoText !== ""
        shortcut: "Ctrl+Z"
        onTriggered: AppContext.store.undo()
    }
    readonly property Action redo: Action {
        readonly property string keywords: qsTr("Redo")

        text: qsTr("Redo %1").arg(AppContext.store.redoText)
        enabled: AppContext.store.redoText !== ""
        shortcut: "Ctrl+Shift+Z"
        onTriggered: AppContext.store.redo()
    }
    readonly property Action frameScene: Action {
        text: commands.commandHandlers.fitText
        shortcut: "F"
        onTriggered: commands.commandHandlers.fitRequested()
    }
    readonly property Action play: Action {
        text: commands.commandHandlers.playing ? qsTr("Pause") : qsTr("Play")
        enabled: commands.commandHandlers.canPlay
        shortcut: "P"
        onTriggered: commands.commandHandlers.playRequested()
    }
    readonly property Action previousFrame: Action {
        text: qsTr("Previous frame")
        enabled: commands.commandHandlers.canPlay
        shortcut: ","
        onTriggered: commands.commandHandlers.stepRequested(-1)
    }
    readonly property Action nextFrame: Action {
        text: qsTr("Next frame")
        enabled: commands.commandHandlers.canPlay
        shortcut: "."
        onTriggered: commands.commandHandlers.stepRequested(1)
    }

    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: commands.redo.trigger()
    }
    Action { text: qsTr("Look workspace"); shortcut: "Ctrl+1"; onTriggered: AppContext.workspace = AppContext.Looks }
    Action { text: qsTr("Skin workspace"); shortcut: "Ctrl+2"; onTriggered: AppContext.workspace = AppContext.Skins }
    Action { text: qsTr("Room workspace"); shortcut: "Ctrl+3"; onTriggered: AppContext.workspace = AppContext.Rooms }
    Action {
        text: qsTr("Smaller brush")
        enabled: paintCommands.enabled || room.enabled
        shortcut: "["
        onTriggered: AppContext.paintController.size -= 1
    }
    Action {
        text: qsTr("Larger brush")
        enabled: paintCommands.enabled || room.enabled
        shortcut: "]"
        onTriggered: AppContext.paintController.size += 1
    }

    PaintCommands {
        id: paintCommands

        paintController: AppContext.paintController
        enabled: commands.inLookWorkspace ? AppContext.look.toolController.painting : AppContext.workspace === AppContext.Skins
    }

    RoomCommands {
        id: room

        workspaceContext: AppContext.room
        enabled: AppContext.workspace === AppContext.Rooms && !AppContext.room.editor.empty
    }

    BakeCommands {
        id: bake

        exportContext: AppContext.exports
        playback: AppContext.look.playback
        fileChooser: AppContext.project.fileChooser
    }

    FileCommands {
        id: fileCommands

        projectContext: AppContext.project
        paletteIo: AppContext.look.paletteIo
        exportWriter: AppContext.exportWriter
    }

    HelpCommands {
        id: help

        owner: commands
        workspace: commands.workspace
        file: fileCommands
    }
}
