import QtQuick
import QtQuick.Layouts
import Celsmith

// A button that displays `name` as plain text. Use it for user-provided text, which AppButton would interpret as
// markup.
AppButton {
    id: control

    property string name

    horizontalPadding: 10
    Accessible.name: name
    contentItem: RowLayout {
        spacing: Theme.gap

        TintedIcon {
            visible: iconName !== ""
            iconName: control.iconName
            color: control.foregroundColor
        }
        PlainLabel {
            Layout.fillWidth: true
            text: control.name
            color: control.foregroundColor
        }
    }
}
