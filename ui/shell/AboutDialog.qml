import QtQuick
import QtQuick.Layouts
import Celsmith

// Shows the version, the licence and a summary of the mouse controls.
ModalDialog {
    id: dialog

    title: qsTr("Celsmith %1").arg(Application.version)

    HelpText {
        text: qsTr("Gives a game a drawn look. Free software under the MIT licence, as is all that it exports. Built with Qt and Assimp.")
    }
    SeparatorLine {}
    HelpText {
        color: Theme.text
        lineHeight: 1.3
        text: [qsTr("Drag in the viewport to orbit, and scroll to zoom."), qsTr("Pan with the middle or right button, or with Space held."), qsTr("Click an object to select it, and Alt-click a pixel to probe its colour."), qsTr("With a brush, the right button erases, Shift draws a line and Alt-click picks."), qsTr("Drag a number to change it, with Shift for precision. Click it to type."), qsTr("Drop a model on the viewport to see it alone, or on the Scene panel to add it.")].join("\n")
    }
    AppButton {
        Layout.alignment: Qt.AlignRight
        text: qsTr("Close")
        toolTipText: qsTr("Close the dialog (Esc)")
        onClicked: dialog.close()
    }
}
