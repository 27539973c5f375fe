pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Offers to recover the autosaves of crashed sessions. Closing the dialog keeps them for later.
ModalDialog {
    id: dialog

    required property AutosaveController autosave
    readonly property list<var> recoverable: autosave.recoverable

    title: qsTr("Recover unsaved work?")
    width: 520
    closePolicy: Popup.CloseOnEscape
    onRecoverableChanged: {
        if (recoverable.length === 0)
            close();
    }

    // After a deletion the next row moves under the pointer, and must not receive the second click of a double click.
    Timer {
        id: doubleClickTimer

        interval: Application.styleHints.mouseDoubleClickInterval
    }
    HelpText {
        text: qsTr("Celsmith closed before this was saved. Recovering it changes no file until you save.")
    }
    Repeater {
        model: Math.min(dialog.recoverable.length, 6)

        RowLayout {
            id: row

            required property int index
            readonly property var autosave: dialog.recoverable[index]

            spacing: 8

            PlainLabel {
                Layout.fillWidth: true
                text: row.autosave?.title ?? ""
                font.bold: true
            }
            PlainLabel {
                text: row.autosave?.time ?? ""
                color: Theme.muted
            }
            AppButton {
                objectName: `recovery.discard.${row.index}`
                text: qsTr("Delete")
                toolTipText: qsTr("Delete these changes permanently")
                enabled: !doubleClickTimer.running
                onClicked: {
                    doubleClickTimer.start();
                    dialog.autosave.discardAutosave(row.index);
                }
            }
            AppButton {
                id: recoverButton

                objectName: `recovery.recover.${row.index}`
                primary: row.index === 0
                text: qsTr("Recover")
                toolTipText: qsTr("Open the project from its last autosave")
                Component.onCompleted: {
                    if (row.index === 0)
                        dialog.defaultButton = recoverButton;
                }
                onClicked: {
                    dialog.close();
                    dialog.autosave.recoverAutosave(row.index);
                }
            }
        }
    }
    AppButton {
        objectName: "recovery.later"
        Layout.alignment: Qt.AlignRight
        text: qsTr("Later")
        toolTipText: qsTr("It stays in the File menu, and is offered at the next start")
        onClicked: dialog.close()
    }
}
