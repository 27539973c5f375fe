pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Lists the model's clips, and selects which are in the sheet, which loop and which is previewed.
ColumnLayout {
    id: panel

    required property SheetSettingsEditor editor
    readonly property list<string> clips: editor.clips
    readonly property list<string> selectedClips: editor.selectedClips
    readonly property list<string> oneShotClips: editor.oneShotClips

    spacing: Theme.gap

    RowLayout {
        spacing: Theme.gap

        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Clips: %1 of %2").arg(panel.selectedClips.length).arg(panel.clips.length)
            font.bold: true
        }
        AppButton {
            text: qsTr("All")
            toolTipText: qsTr("Select every clip")
            enabled: panel.selectedClips.length < panel.clips.length
            onClicked: panel.editor.selectClips([])
        }
        AppButton {
            objectName: "clips.only"
            text: qsTr("Only this")
            toolTipText: qsTr("Select only the previewed clip")
            enabled: panel.selectedClips.length > 1
            onClicked: panel.editor.selectClips([panel.editor.preview.displayedClip])
        }
    }

    AppListView {
        id: listView

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: panel.clips.length
        currentIndex: panel.clips.indexOf(panel.editor.preview.displayedClip)
        highlightMoveDuration: 0

        delegate: ItemDelegate {
            id: row

            required property int index
            readonly property string name: panel.clips[index] ?? ""
            readonly property bool included: panel.selectedClips.includes(name)
            readonly property bool loops: !panel.oneShotClips.includes(name)

            function previewClip(): void {
                if (!included)
                    panel.editor.selectClips([...panel.selectedClips, name]);
                panel.editor.preview.clip = name;
            }

            objectName: `clip.${name}`
            width: listView.width
            height: Theme.controlHeight
            leftPadding: Theme.gap
            rightPadding: 10
            verticalPadding: 0
            Accessible.name: name
            onClicked: previewClip()

            background: Rectangle {
                radius: Theme.radius
                color: row.ListView.isCurrentItem ? Theme.selectionBackground : row.hovered || row.visualFocus ? Theme.field : "transparent"
            }
            contentItem: RowLayout {
                spacing: 6

                AppSwitch {
                    on: row.included
                    enabled: !on || panel.selectedClips.length > 1
                    toolTipText: qsTr("Include this clip in the sheet")
                    Accessible.name: row.name
                    onSwitched: on => on ? row.previewClip() : panel.editor.selectClips(panel.selectedClips.filter(clipName => clipName !== row.name))
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: row.name.split("|").pop()
                    color: row.included ? Theme.text : Theme.muted
                }
                AppButton {
                    objectName: `loops.${row.name}`
                    visible: row.included
                    implicitHeight: 20
                    horizontalPadding: Theme.gap
                    font.pixelSize: Theme.smallFontSize
                    text: row.loops ? qsTr("loops") : qsTr("once")
                    toolTipText: qsTr("A clip that plays once ends on its last pose")
                    onClicked: panel.editor.setLoops(row.name, !row.loops)
                }
            }
        }
    }
}
