pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Edits the selected state: its name, its timing and the values that it sets.
Pane {
    id: panel

    required property StateEditor editor
    required property InspectorScope scope
    readonly property list<stateChange> changes: editor.changes

    padding: Theme.margin

    background: Rectangle {
        color: Theme.selectionBackground
    }

    contentItem: ColumnLayout {
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            CommitTextField {
                objectName: "state.name"
                Layout.fillWidth: true
                committedText: panel.editor.name
                Accessible.name: qsTr("Name of the state")
                onCommitted: text => panel.editor.name = text
            }

            FlatButton {
                objectName: "state.remove"
                iconName: "trash"
                toolTipText: qsTr("Remove this state")
                onClicked: panel.editor.removeState()
            }

            AppButton {
                objectName: "state.done"
                primary: true
                text: qsTr("Done")
                toolTipText: qsTr("Go back to editing the look itself")
                onClicked: panel.scope.stateIndex = -1
            }
        }

        RowLayout {
            visible: !panel.editor.driven
            spacing: Theme.gap

            Repeater {
                model: [qsTr("Attack"), qsTr("Hold"), qsTr("Release")]

                NumberField {
                    required property int index
                    required property string modelData

                    objectName: `state.time.${index}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    horizontalPadding: Theme.gap
                    font.pixelSize: Theme.smallFontSize
                    value: panel.editor.durations[index]
                    text: qsTr("%1 %2 s").arg(modelData).arg(value)
                    to: 2
                    Accessible.name: modelData
                    onMoved: value => panel.editor.setDuration(index, Math.round(value * 100) / 100)
                    onTyped: text => panel.editor.setDurationFromText(index, text)
                }
            }
        }

        RowLayout {
            spacing: 6

            LabeledSwitch {
                name: "state.driven"
                Layout.fillWidth: true
                text: qsTr("Driven")
                on: panel.editor.driven
                toolTipText: qsTr("The game sets the weight, for example from low health, instead of triggering the state")
                onSwitched: on => panel.editor.driven = on
            }

            LabeledSwitch {
                text: qsTr("May cause discomfort")
                on: panel.editor.mayCauseDiscomfort
                toolTipText: qsTr("A game should offer to turn it off")
                onSwitched: on => panel.editor.mayCauseDiscomfort = on
            }
        }

        CaptionText {
            text: qsTr("Changes below are stored in this state.")
        }

        AppListView {
            id: list

            Layout.fillWidth: true
            implicitHeight: Math.min(count, 5) * 22
            model: panel.changes.length
            onCountChanged: Qt.callLater(positionViewAtEnd)

            delegate: RowLayout {
                id: row

                required property int index
                readonly property string key: panel.changes[index]?.key ?? ""

                width: list.width - 6
                height: 22
                spacing: Theme.gap

                PlainLabel {
                    Layout.fillWidth: true
                    text: panel.changes[row.index]?.label ?? ""
                    elide: Text.ElideLeft
                    font.pixelSize: Theme.smallFontSize
                }

                CommitTextField {
                    objectName: `state.from.${row.key}`
                    Layout.preferredWidth: 48
                    implicitHeight: 20
                    visible: panel.changes[row.index]?.isNumber ?? false
                    font.pixelSize: Theme.smallFontSize
                    placeholderText: qsTr("from")
                    committedText: panel.changes[row.index]?.startValue ?? ""
                    Accessible.name: qsTr("Start value of %1, instead of the look's value").arg(row.key)
                    onCommitted: text => panel.editor.setStartValueFromText(row.key, text)
                }

                PlainLabel {
                    Layout.maximumWidth: 90
                    text: `→ ${panel.changes[row.index]?.value ?? ""}`
                    color: Theme.accent
                    font.pixelSize: Theme.smallFontSize
                }

                FlatButton {
                    objectName: `state.forget.${row.key}`
                    implicitHeight: 20
                    horizontalPadding: 0
                    iconName: "close"
                    toolTipText: qsTr("Remove this override from the state")
                    onClicked: panel.editor.removeChange(row.key)
                }
            }
        }
    }
}
