pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// A label and the control of one PropertyModel.
RowLayout {
    id: row

    required property PropertyModel propertyModel
    // The control to create. A subtype may substitute its own.
    property alias control: loader.sourceComponent
    // Whether the control exists.
    property alias active: loader.active
    // Whether the control takes the whole row, without a label.
    property bool spansRow: propertyModel.controlType >= PropertyModel.Button
    property alias labelColor: label.color
    property string labelToolTipText: propertyModel.help
    // Items to show after the label, within its width.
    property alias labelButtons: labelRow.data
    // The control for the model's `controlType`.
    readonly property Component standardControl: [toggle, slider, comboBox, button, note][propertyModel.controlType]
    readonly property Component toggle: AppSwitch {
        objectName: row.propertyModel.key
        on: row.propertyModel.number !== 0
        toolTipText: row.propertyModel.help
        Accessible.name: row.propertyModel.label
        onSwitched: on => row.propertyModel.number = on ? 1 : 0
    }
    readonly property Component slider: NumberField {
        objectName: row.propertyModel.key
        value: row.propertyModel.number
        text: row.propertyModel.text
        from: row.propertyModel.sliderMinimum
        to: row.propertyModel.sliderMaximum
        step: row.propertyModel.step
        Accessible.name: row.propertyModel.label
        Accessible.description: row.propertyModel.help
        onMoved: value => row.propertyModel.number = value
        onTyped: text => row.propertyModel.setFromText(text)
    }
    readonly property Component comboBox: AppComboBox {
        objectName: row.propertyModel.key
        labels: row.propertyModel.options
        current: row.propertyModel.number
        toolTipText: row.propertyModel.help
        Accessible.name: row.propertyModel.label
        onActivated: index => row.propertyModel.number = index
    }
    readonly property Component button: AppButton {
        objectName: row.propertyModel.key
        text: row.propertyModel.label
        toolTipText: row.propertyModel.help
        onClicked: row.propertyModel.number = 1
    }
    readonly property Component note: HelpText {
        text: row.propertyModel.label
        font.pixelSize: Theme.smallFontSize
    }

    spacing: 0

    RowLayout {
        id: labelRow

        Layout.preferredWidth: Theme.labelWidth
        Layout.fillWidth: false
        Layout.preferredHeight: Theme.controlHeight
        Layout.fillHeight: false
        Layout.alignment: Qt.AlignTop
        visible: !row.spansRow
        spacing: 0

        MutedLabel {
            id: label

            Layout.fillWidth: true
            text: row.propertyModel.label

            HoverHandler {
                id: labelHover
            }
            LazyToolTip {
                requested: labelHover.hovered
                text: row.labelToolTipText
            }
        }
    }
    Loader {
        id: loader

        Layout.fillWidth: true
        sourceComponent: row.standardControl
    }
}
