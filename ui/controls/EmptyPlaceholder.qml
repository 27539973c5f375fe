import QtQuick
import QtQuick.Layouts
import Celsmith

// The centred message of an empty workspace, which says what to drop there. Its children form a row of buttons.
ColumnLayout {
    property alias title: title.text
    property alias text: description.text
    default property alias buttons: buttons.data

    anchors.centerIn: parent
    width: Math.min(460, parent.width - 2 * Theme.margin)
    spacing: Theme.margin

    children: [
        HelpText {
            id: title

            color: Theme.text
            font.bold: true
            font.pixelSize: Theme.titleFontSize
            horizontalAlignment: Text.AlignHCenter
        },
        HelpText {
            id: description

            horizontalAlignment: Text.AlignHCenter
        },
        RowLayout {
            id: buttons

            Layout.alignment: Qt.AlignHCenter
        }
    ]
}
