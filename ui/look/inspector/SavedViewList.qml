pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the camera's saved views. Clicking one moves the camera to it; typing a name saves the current angles.
ColumnLayout {
    id: list

    required property ViewportModel viewportModel

    spacing: 2

    Repeater {
        model: list.viewportModel.savedViews

        RowLayout {
            id: view

            required property int index
            required property string modelData

            spacing: 0

            PlainTextButton {
                objectName: `view.${view.modelData}`
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                name: view.modelData
                toolTipText: qsTr("Move the camera to this view")
                onClicked: list.viewportModel.goToView(view.index)
            }
            FlatButton {
                iconName: "close"
                toolTipText: qsTr("Remove this view")
                onClicked: list.viewportModel.removeView(view.index)
            }
        }
    }
    CommitTextField {
        objectName: "newView"
        Layout.fillWidth: true
        placeholderText: qsTr("Name this view…")
        Accessible.name: qsTr("Name for the current view")
        onCommitted: text => list.viewportModel.saveView(text)
    }
}
