import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits a colour parameter with a swatch that opens a picker, and a hex field.
RowLayout {
    id: field

    required property ParamModel param

    spacing: Theme.gap

    Swatch {
        objectName: `${field.param.key}.swatch`
        implicitWidth: 40
        color: field.param.color
        Accessible.name: field.param.label
        toolTipText: field.param.help
        onClicked: picker.toggle()

        ColorPicker {
            id: picker

            x: -width - Theme.labelWidth - 2 * Theme.margin
            color: field.param.color
            onPicked: color => field.param.color = color
        }
    }
    CommitTextField {
        objectName: `${field.param.key}.hex`
        Layout.fillWidth: true
        committedText: field.param.color.toString()
        Accessible.name: field.param.label
        toolTipText: field.param.help
        onCommitted: text => field.param.setFromText(text)
    }
}
