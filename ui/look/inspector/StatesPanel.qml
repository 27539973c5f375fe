pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the look's states, with controls to preview each in the viewport.
ColumnLayout {
    id: panel

    required property StatePlayer statePlayer
    required property StateEditor stateEditor
    required property InspectorScope scope

    spacing: 0
    Layout.fillHeight: false

    SectionHeader {
        id: sectionHeader

        text: qsTr("States")
        toolTipText: qsTr("Changes to the look that a game triggers, or drives with a value. Trying one here changes nothing that is saved.")

        FlatButton {
            objectName: "states.add"
            Layout.rightMargin: -Theme.gap
            iconName: "add"
            toolTipText: qsTr("Add a state")
            onClicked: panel.stateEditor.addState()
        }
    }
    Repeater {
        model: panel.statePlayer

        RowLayout {
            id: row

            required property int index
            required property string name
            required property bool driven
            required property bool mayCauseDiscomfort
            required property real weight

            Layout.leftMargin: Theme.margin
            Layout.rightMargin: 8
            Layout.bottomMargin: Theme.gap
            visible: sectionHeader.expanded
            spacing: 2

            PlainLabel {
                Layout.fillWidth: true
                text: row.name
                color: row.weight > 0 ? Theme.accent : Theme.text
            }
            TintedIcon {
                visible: row.mayCauseDiscomfort
                iconName: "flash"
                color: Theme.faint

                HoverHandler {
                    id: warningHover
                }
                LazyToolTip {
                    requested: warningHover.hovered
                    text: qsTr("Marked in the export as a possible cause of discomfort, so that a game can offer to turn it off")
                }
            }
            NumberField {
                objectName: `weight.${row.name}`
                implicitWidth: 60
                onHoveredChanged: {
                    if (hovered)
                        panel.statePlayer.precompilePipelines(row.index);
                }
                value: row.weight
                text: qsTr("%1%").arg(Math.round(row.weight * 100))
                Accessible.name: qsTr("Weight of %1").arg(row.name)
                onMoved: value => panel.statePlayer.setWeight(row.index, value)
                onTyped: text => {
                    const number = parseFloat(text.replace(",", "."));
                    if (!isNaN(number))
                        panel.statePlayer.setWeight(row.index, number > 1 || text.includes("%") ? number / 100 : number);
                }
            }
            FlatButton {
                objectName: `trigger.${row.name}`
                iconName: "play"
                enabled: !row.driven
                opacity: enabled ? 1 : 0
                toolTipText: qsTr("Play its attack, hold and release")
                onClicked: panel.statePlayer.triggerState(row.index)
            }

            FlatButton {
                objectName: `edit.${row.name}`
                iconName: "edit"
                checked: panel.scope.stateIndex === row.index
                toolTipText: qsTr("Edit this state in the inspector")
                onClicked: panel.scope.stateIndex = checked ? -1 : row.index
            }
        }
    }
}
