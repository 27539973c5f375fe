import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits a parameter that is a short list of colours, by adding or removing the palette's current colour.
RowLayout {
    id: field

    required property ParamModel param
    required property PaletteEditor paletteEditor
    readonly property list<string> colorNames: JSON.parse(param.json)
    readonly property string currentName: String(paletteEditor.color)
    readonly property bool hasCurrentColor: colorNames.includes(currentName)

    spacing: Theme.gap

    ColorStrip {
        Layout.fillWidth: true
        implicitHeight: 20
        colors: Array.from(field.colorNames)
    }
    FlatButton {
        objectName: field.param.key
        iconName: field.hasCurrentColor ? "close" : "add"
        toolTipText: field.hasCurrentColor ? qsTr("Remove the palette's selected colour") : qsTr("Add the palette's selected colour")
        onClicked: {
            const otherNames = Array.from(field.colorNames).filter(name => name !== field.currentName);
            field.param.setFromText((field.hasCurrentColor ? otherNames : [...otherNames, field.currentName]).join(" "));
        }
    }
}
