import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits a parameter whose value is the path of a linked image.
RowLayout {
    id: field

    required property ParamModel param
    required property FileCommands fileCommands

    spacing: 0

    PlainTextButton {
        objectName: field.param.key
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        iconName: "folder"
        name: field.param.text === "" ? qsTr("Choose…") : field.param.text.split("/").pop()
        toolTipText: field.param.text || field.param.help
        Accessible.name: field.param.label
        onClicked: field.fileCommands.chooseImage(field.param.label, file => field.param.setFile(file))
    }
    FlatButton {
        visible: field.param.text !== ""
        iconName: "close"
        toolTipText: qsTr("Clear the image")
        onClicked: field.param.setFromText("")
    }
}
