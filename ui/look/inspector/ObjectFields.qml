pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Edits the selected object's name, file and transform, or a light's colour, range and brightness.
ColumnLayout {
    id: fields

    required property ObjectEditor objectEditor
    required property Commands commands

    component ObjectNumberField: NumberField {
        // The index into ObjectEditor.numericValues.
        required property int valueIndex
        // The change in value for a drag across the whole field.
        property real dragSpan: 10

        objectName: `object.${valueIndex}`
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        value: fields.objectEditor.numericValues[valueIndex] ?? 0
        text: String(Number(value.toPrecision(5)))
        unbounded: true
        to: dragSpan
        onMoved: value => fields.objectEditor.setNumericValue(valueIndex, Math.round(value / step) / Math.round(1 / step))
        onTyped: text => fields.objectEditor.setNumericValueFromText(valueIndex, text)
    }

    // A row that only a light has.
    component LightRow: LabeledRow {
        visible: fields.objectEditor.isLight
        labelWidth: 76
    }

    Layout.margins: Theme.margin
    spacing: Theme.gap

    RowLayout {
        spacing: 2

        CommitTextField {
            objectName: "object.name"
            Layout.fillWidth: true
            committedText: fields.objectEditor.name
            Accessible.name: qsTr("Name")
            onCommitted: text => fields.objectEditor.name = text
        }

        FlatButton {
            objectName: "object.duplicate"
            iconName: "copy"
            toolTipText: qsTr("Duplicate (Ctrl+D)")
            onClicked: fields.objectEditor.duplicateSelection()
        }

        FlatButton {
            iconName: "trash"
            toolTipText: qsTr("Remove from the scene (Del)")
            onClicked: fields.objectEditor.removeSelection()
        }
    }

    RowLayout {
        visible: !fields.objectEditor.isLight

        PlainLabel {
            Layout.fillWidth: true
            text: (fields.objectEditor.missing ? qsTr("Missing: %1") : "%1").arg(fields.objectEditor.file.split("/").pop())
            color: fields.objectEditor.missing ? Theme.error : Theme.muted
        }

        AppButton {
            objectName: "object.relink"
            primary: fields.objectEditor.missing
            flat: !primary
            text: qsTr("Relink…")
            toolTipText: qsTr("Choose another file for every object that uses %1").arg(fields.objectEditor.file)
            onClicked: fields.commands.file.chooseModel(qsTr("Relink %1").arg(fields.objectEditor.name), file => fields.objectEditor.relinkFile(file))
        }
    }

    Repeater {
        model: fields.objectEditor.isLight ? 1 : 3

        LabeledRow {
            id: row

            required property int index

            label: [qsTr("Position"), qsTr("Rotation"), qsTr("Scale")][index]
            labelWidth: 76

            Repeater {
                model: 3

                ObjectNumberField {
                    required property int index

                    valueIndex: 3 * row.index + index
                    dragSpan: [2, 60, 0.5][row.index]
                    step: row.index === 1 ? 1 : 0.01
                    Accessible.name: `${row.label} ${"XYZ"[index]}`

                    Rectangle {
                        x: 4
                        y: 7
                        width: 2
                        height: 10
                        color: Theme.polylineColors[(parent as ObjectNumberField).valueIndex % 3]
                    }
                }
            }
        }
    }

    LightRow {
        label: qsTr("Colour")

        Swatch {
            objectName: "object.color"
            Layout.fillWidth: true
            color: fields.objectEditor.color
            Accessible.name: qsTr("Colour")
            onClicked: picker.toggle()

            ColorPicker {
                id: picker

                x: -width - 76 - 2 * Theme.margin
                color: fields.objectEditor.color
                onPicked: color => fields.objectEditor.color = color
            }
        }
    }

    LightRow {
        label: qsTr("Range")

        ObjectNumberField {
            valueIndex: 9
            text: qsTr("%1 m").arg(Number(value.toPrecision(5)))
            Accessible.name: qsTr("Range")
        }
    }

    LightRow {
        label: qsTr("Brightness")

        ObjectNumberField {
            valueIndex: 10
            dragSpan: 1
            unbounded: false
            Accessible.name: qsTr("Brightness")
        }
    }
}
