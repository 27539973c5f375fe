import QtQuick
import QtQuick.Layouts
import Celsmith

// A ModalDialog whose children are followed by a Cancel button and an accept button. Both buttons close the dialog.
ModalDialog {
    id: dialog

    readonly property alias acceptButton: primaryButton
    // A label to the left of the buttons, which is hidden while its text is empty.
    readonly property alias statusLabel: statusLabel
    default property alias body: body.data

    // Emitted after the accept button has closed the dialog.
    signal accepted

    defaultButton: primaryButton

    content: [
        ColumnLayout {
            id: body

            spacing: Theme.margin
        },
        RowLayout {
            Layout.alignment: Qt.AlignRight

            HelpText {
                id: statusLabel

                visible: text !== ""
            }
            AppButton {
                text: qsTr("Cancel")
                toolTipText: qsTr("Close without changes (Esc)")
                onClicked: dialog.close()
            }
            AppButton {
                id: primaryButton

                primary: enabled
                onClicked: {
                    dialog.close();
                    dialog.accepted();
                }
            }
        }
    ]
}
