import QtQuick
import QtQuick.Layouts
import Celsmith

// Selects one of the palette's ramps by name, or the nearest ramp.
RowLayout {
    id: selector

    required property RampEditor editor
    // The name of the selected ramp, or empty for the nearest.
    property string ramp
    // The colours to show while `ramp` is empty.
    property list<color> nearestColors
    // The combo box's objectName.
    property alias name: comboBox.objectName
    readonly property list<string> names: editor.names

    signal chosen(string ramp)

    spacing: Theme.gap

    ColorStrip {
        Layout.fillWidth: true
        implicitHeight: 20
        colors: comboBox.current > 0 ? selector.editor.ramps[comboBox.current - 1]?.colors ?? [] : selector.nearestColors
    }

    AppComboBox {
        id: comboBox

        Layout.preferredWidth: 100
        labels: [qsTr("Nearest"), ...Array.from(selector.names, name => qsTr("Ramp %1").arg(name))]
        labelColors: down ? [[], ...Array.from(selector.editor.ramps, ramp => ramp.colors)] : []
        popupWidth: 220
        current: 1 + selector.names.indexOf(selector.ramp)
        toolTipText: qsTr("For the palette modes with ramps. With Nearest, each colour takes the ramp that suits it.")
        Accessible.name: qsTr("Ramp")
        onActivated: index => selector.chosen(selector.names[index - 1] ?? "")
    }
}
