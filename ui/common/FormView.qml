pragma ComponentBehavior: Bound
import QtQuick
import Celsmith

// Shows a FormModel as a collapsible section. The controls persist while values change, so that a drag is not
// interrupted.
CollapsibleSection {
    id: view

    required property FormModel form

    title: form.title
    visible: form.rowCount > 0

    Repeater {
        model: view.form.rowCount

        PropertyRow {
            required property int index

            propertyModel: view.form.getRow(index)
        }
    }
}
