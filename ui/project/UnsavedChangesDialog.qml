import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Asks whether to save or discard unsaved changes. Closing the dialog in any other way cancels the pending action.
ModalDialog {
    id: dialog

    required property ProjectController projectController
    property bool answered: false

    function submitAnswer(save: bool): void {
        answered = true;
        close();
        if (save)
            dialog.projectController.save();
        else
            dialog.projectController.runPendingAction();
    }

    title: qsTr("Save the changes to %1?").arg(projectController.title)
    closePolicy: Popup.CloseOnEscape
    onOpened: {
        answered = false;
        saveButton.forceActiveFocus(Qt.TabFocusReason);
    }
    onAboutToHide: {
        if (!answered)
            dialog.projectController.cancelPendingAction();
    }

    HelpText {
        text: qsTr("If you do not save them, they are lost.")
    }
    RowLayout {
        AppButton {
            objectName: "prompt.discard"
            text: qsTr("Discard changes")
            toolTipText: qsTr("Continue without saving")
            onClicked: dialog.submitAnswer(false)
        }
        Item {
            Layout.fillWidth: true
        }
        AppButton {
            objectName: "prompt.cancel"
            text: qsTr("Cancel")
            toolTipText: qsTr("Close without changes (Esc)")
            onClicked: dialog.close()
        }
        AppButton {
            id: saveButton

            objectName: "prompt.save"
            primary: true
            text: qsTr("Save")
            toolTipText: qsTr("Save and continue (Enter)")
            Keys.onReturnPressed: clicked()
            onClicked: dialog.submitAnswer(true)
        }
    }
}
