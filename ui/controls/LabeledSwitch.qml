import QtQuick
import QtQuick.Layouts
import Celsmith

// An AppSwitch followed by a clickable label.
RowLayout {
    id: control

    property alias text: labelItem.text
    property alias on: switchItem.on
    property alias toolTipText: switchItem.toolTipText
    // The switch's objectName.
    property alias name: switchItem.objectName

    signal switched(bool on)

    Layout.fillWidth: false
    Layout.fillHeight: false
    spacing: 6

    AppSwitch {
        id: switchItem

        Accessible.name: control.text
        onSwitched: on => control.switched(on)
    }

    PlainLabel {
        id: labelItem

        Layout.fillWidth: true

        TapHandler {
            onTapped: control.switched(!control.on)
        }
    }
}
