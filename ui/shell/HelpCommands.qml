import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The Help menu's actions and their dialogs.
Item {
    id: commands

    // The ancestor of all Actions, for the command search.
    required property Item owner
    required property Item workspace
    required property FileCommands file

    readonly property Action welcome: Action {
        objectName: "command.welcome"
        text: qsTr("Welcome page")
        onTriggered: {
            welcomeDialog.sampleLoaded = false;
            welcomeDialog.open();
        }
    }
    readonly property Action search: Action {
        text: qsTr("Find a command…")
        shortcut: "F3"
        onTriggered: searchDialog.open()
    }
    readonly property Action manual: Action {
        text: qsTr("Open the manual")
        onTriggered: Qt.openUrlExternally(searchDialog.manualUrl)
    }
    readonly property Action about: Action {
        text: qsTr("Controls and version")
        shortcut: "F1"
        onTriggered: aboutDialog.open()
    }

    // Opens the recovery dialog if an autosave exists, or else the welcome dialog if `showWelcome` is true.
    function showStartupDialog(showWelcome: bool): void {
        if (file.recover.enabled)
            file.recover.trigger();
        else if (showWelcome)
            welcomeDialog.openAtStartup();
    }

    Shortcut {
        sequences: ["Ctrl+K", "Ctrl+Shift+P"]
        onActivated: commands.search.trigger()
    }
    WelcomeDialog {
        id: welcomeDialog

        openFile: commands.file.open
        newProject: commands.file.newProject
    }
    CommandSearchDialog {
        id: searchDialog

        owner: commands.owner
        workspace: commands.workspace
        onAboutToShow: welcomeDialog.close()
    }
    AboutDialog {
        id: aboutDialog
    }
}
