import QtQuick
import QtQuick.Layouts
import Celsmith

// A row with a fixed-width label, followed by its children.
RowLayout {
    property alias label: labelItem.text
    property int labelWidth: Theme.labelWidth

    Layout.fillHeight: false
    spacing: Theme.gap

    MutedLabel {
        id: labelItem

        Layout.preferredWidth: (parent as LabeledRow).labelWidth - Theme.gap
    }
}
