pragma ComponentBehavior: Bound
import QtCore
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The studio's main window: header, active workspace and status line.
ApplicationWindow {
    id: window

    // True if no file was given on the command line.
    required property bool showWelcome
    readonly property Workspace workspace: ([lookWorkspace, skinLoader.item, roomLoader.item][AppContext.workspace] ?? lookWorkspace) as Workspace

    // Focuses the workspace if no control has focus. A dialog that opened with the window has no previous focus item to
    // restore.
    function restoreFocus(): void {
        if (activeFocusItem && [contentItem, contentItem.parent].includes(activeFocusItem))
            workspace.forceActiveFocus();
    }

    width: Math.min(windowSettings.width, Screen.desktopAvailableWidth - 8) // Allows for the window frame.
    height: Math.min(windowSettings.height, Screen.desktopAvailableHeight - 40)
    minimumWidth: 960
    minimumHeight: 500
    visible: true
    title: `${AppContext.project.controller.title}${AppContext.project.controller.modified ? " •" : ""} — Celsmith`
    color: Theme.window
    font.family: ["Inter", "Noto Sans", "Ubuntu"].find(family => Qt.fontFamilies().includes(family)) ?? Application.font.family
    font.pixelSize: Theme.fontSize
    onClosing: close => {
        windowSettings.width = width;
        windowSettings.height = height;
        close.accepted = AppContext.project.controller.requestClose();
    }

    // Scrolls the focused item into view, because the Tab key can reach items outside a Flickable's visible area.
    onActiveFocusItemChanged: {
        const item = activeFocusItem;
        Qt.callLater(restoreFocus);
        for (let ancestor = item?.activeFocusOnTab ? item.parent : null; ancestor; ancestor = ancestor.parent) {
            const view = ancestor as Flickable;
            const top = view ? item.mapToItem(view, 0, 0).y : 0;
            if (view && item.height < view.height && (top < -item.height / 2 || top > view.height - item.height / 2 - 1))
                view.contentY += Math.min(top, 0) + Math.max(top + item.height - view.height, 0);
        }
    }
    Component.onCompleted: allCommands.help.showStartupDialog(showWelcome)

    // Colours of the controls that use Qt's default style.
    palette {
        window: Theme.panel
        windowText: Theme.text
        base: Theme.window
        alternateBase: Theme.panel
        text: Theme.text
        placeholderText: Theme.faint
        button: Theme.field
        buttonText: Theme.text
        brightText: Theme.text
        highlight: Theme.accentFill
        highlightedText: Theme.text
        accent: Theme.accent
        light: Theme.field
        midlight: Theme.hover
        mid: Theme.hover
        dark: Theme.faint
        shadow: "black"
    }

    Settings {
        id: windowSettings

        property int width: 1600
        property int height: 900

        category: "window"
    }
    Connections {
        function onStarted(): void {
            AppContext.store.beginUndoGroup();
        }

        function onFinished(): void {
            AppContext.store.endUndoGroup();
        }

        target: EditGesture
    }
    Commands {
        id: allCommands

        commandHandlers: window.workspace.commandHandlers
        workspace: window.workspace
    }
    // Receives files that are dropped outside the workspace.
    DropZone {
        anchors.fill: parent
        fileImporter: AppContext.project.fileImporter
        addsToScene: AppContext.look.tree.hasMultipleUserObjects
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        AppHeader {
            Layout.fillWidth: true
            commands: allCommands
        }
        SeparatorLine {}
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            LookWorkspace {
                id: lookWorkspace

                lookContext: AppContext.look
                projectContext: AppContext.project
                exportContext: AppContext.exports
                paintController: AppContext.paintController
                notifications: AppContext.notifications
                jobQueue: AppContext.jobQueue
                anchors.fill: parent
                visible: AppContext.workspace === AppContext.Looks
                focus: visible
                commands: allCommands
            }

            LazyLoader {
                id: skinLoader

                anchors.fill: parent
                visible: AppContext.workspace === AppContext.Skins
                focus: visible

                SkinWorkspace {
                    workspaceContext: AppContext.skin
                    paletteEditor: AppContext.look.paletteEditor
                    projectContext: AppContext.project
                    paintController: AppContext.paintController
                    notifications: AppContext.notifications
                    jobQueue: AppContext.jobQueue
                    focus: true
                    commands: allCommands
                }
            }

            LazyLoader {
                id: roomLoader

                anchors.fill: parent
                visible: AppContext.workspace === AppContext.Rooms
                focus: visible

                RoomWorkspace {
                    workspaceContext: AppContext.room
                    projectContext: AppContext.project
                    paintController: AppContext.paintController
                    notifications: AppContext.notifications
                    jobQueue: AppContext.jobQueue
                    focus: true
                    commands: allCommands
                }
            }
        }
        SeparatorLine {}
        PlainLabel {
            objectName: "statusLine"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            leftPadding: Theme.margin
            text: AppContext.notifications.statusMessage || window.workspace.hint
            color: AppContext.notifications.statusMessage === "" ? Theme.muted : Theme.accent
            font.pixelSize: Theme.smallFontSize
            background: Rectangle {
                color: Theme.panel
            }
        }
    }
}
