import QtQuick
import QtQuick.Layouts
import Celsmith

// Asks whether an export may overwrite files that the user has created or modified.
ModalDialog {
    id: dialog

    required property ExportWriter exportWriter

    function openWithFiles(names: list<string>): void {
        fileList.text = names.join("\n");
        open();
    }

    function submitAnswer(replace: bool): void {
        dialog.exportWriter.resolveConflicts(replace);
        close();
    }

    objectName: "edited"
    title: qsTr("Overwrite modified files?")
    defaultButton: keepButton
    onAboutToHide: exportWriter.cancelPendingExports()
    Component.onCompleted: exportWriter.conflictsFound.connect(openWithFiles)

    HelpText {
        text: qsTr("These files were created or modified outside Celsmith. The export can keep or overwrite them.")
    }
    HelpText {
        id: fileList

        objectName: "edited.names"
        color: Theme.text
        maximumLineCount: 12
        elide: Text.ElideRight
    }

    RowLayout {
        Layout.alignment: Qt.AlignRight

        AppButton {
            objectName: "edited.cancel"
            text: qsTr("Cancel")
            toolTipText: qsTr("Close without changes (Esc)")
            onClicked: dialog.close()
        }
        AppButton {
            objectName: "edited.replace"
            text: qsTr("Replace")
            toolTipText: qsTr("Overwrite these files")
            onClicked: dialog.submitAnswer(true)
        }
        AppButton {
            id: keepButton

            objectName: "edited.keep"
            primary: true
            text: qsTr("Keep mine")
            toolTipText: qsTr("Write the other files, and leave these as they are")
            onClicked: dialog.submitAnswer(false)
        }
    }
}
