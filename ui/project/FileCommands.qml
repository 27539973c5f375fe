import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The File menu's actions, and the dialogs that confirm discarding, overwriting or recovering work.
Item {
    id: commands

    required property ProjectContext projectContext
    required property PaletteIo paletteIo
    required property ExportWriter exportWriter
    readonly property string modelFilter: qsTr("Models (%1)").arg(projectContext.fileImporter.modelPatterns)

    readonly property Action newProject: Action {
        objectName: "command.new"
        text: qsTr("New")
        shortcut: "Ctrl+N"
        onTriggered: commands.projectContext.controller.newProject()
    }
    readonly property Action open: Action {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        onTriggered: commands.projectContext.fileChooser.chooseFile(qsTr("Open"), qsTr("Projects and models (*.celsmith %1)").arg(commands.projectContext.fileImporter.modelPatterns), file => commands.projectContext.fileImporter.open(file))
    }
    readonly property Action openSample: Action {
        objectName: "command.sample"
        text: qsTr("Open the sample")
        onTriggered: commands.projectContext.controller.openSample()
    }
    readonly property Action save: Action {
        text: qsTr("Save")
        shortcut: "Ctrl+S"
        onTriggered: commands.projectContext.controller.save()
    }
    readonly property Action saveAs: Action {
        text: qsTr("Save as…")
        shortcut: "Ctrl+Shift+S"
        onTriggered: commands.projectContext.fileChooser.chooseSaveFile(qsTr("Save the project"), qsTr("Celsmith projects (*.celsmith)"), `${commands.projectContext.controller.suggestedName}.celsmith`, file => commands.projectContext.controller.saveAs(file))
    }
    readonly property Action addModel: Action {
        readonly property string keywords: qsTr("Add or import models glTF GLB FBX OBJ DAE")

        objectName: "command.addModels"
        text: qsTr("Add models…")
        shortcut: "Ctrl+I"
        onTriggered: commands.projectContext.fileChooser.chooseFiles(qsTr("Add models"), commands.modelFilter, files => commands.projectContext.fileImporter.importFiles(files, true))
    }
    readonly property Action loadLook: Action {
        text: qsTr("Load a look…")
        onTriggered: commands.projectContext.fileChooser.chooseFile(qsTr("Load a look"), qsTr("Looks (*.json)"), file => commands.projectContext.fileImporter.open(file))
    }
    readonly property Action loadPalette: Action {
        text: qsTr("Load a palette…")
        onTriggered: commands.projectContext.fileChooser.chooseFile(qsTr("Load a palette"), qsTr("Palettes (%1)").arg(commands.projectContext.fileImporter.palettePatterns), file => commands.projectContext.fileImporter.open(file))
    }
    readonly property Action savePalette: Action {
        text: qsTr("Save the palette…")
        onTriggered: commands.projectContext.fileChooser.chooseSaveFile(qsTr("Save the palette"), commands.paletteIo.saveFilter, `${commands.projectContext.controller.suggestedName}.gpl`, file => commands.paletteIo.saveFile(file))
    }
    readonly property Action quit: Action {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
        onTriggered: commands.Window.window.close()
    }
    readonly property Action recover: Action {
        objectName: "command.recover"
        text: qsTr("Recover unsaved work…")
        enabled: commands.projectContext.autosave.recoverable.length > 0
        onTriggered: recoveryDialog.open()
    }

    // Opens a file dialog for one image, and passes the chosen URL to `onAccepted`.
    function chooseImage(title: string, onAccepted: var): void {
        commands.projectContext.fileChooser.chooseFile(title, qsTr("Images (*.png *.jpg *.jpeg *.webp)"), onAccepted);
    }

    // Opens a file dialog for one model, and passes the chosen URL to `onAccepted`.
    function chooseModel(title: string, onAccepted: var): void {
        commands.projectContext.fileChooser.chooseFile(title, modelFilter, onAccepted);
    }

    OverwriteDialog {
        exportWriter: commands.exportWriter
    }
    UnsavedChangesDialog {
        id: unsavedChangesDialog

        projectController: commands.projectContext.controller
    }
    RecoveryDialog {
        id: recoveryDialog

        autosave: commands.projectContext.autosave
    }
    Connections {
        function onSaveConfirmationRequested(): void {
            unsavedChangesDialog.open();
        }

        function onSavePathRequested(): void {
            commands.saveAs.trigger();
        }

        function onCloseConfirmed(): void {
            commands.quit.trigger();
        }

        target: commands.projectContext.controller
    }
}
