pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Shows the animation's frames, with controls to play, select, reorder and time them.
BarPanel {
    id: root

    required property SkinContext workspaceContext
    readonly property SpriteTimeline timeline: workspaceContext.timeline
    readonly property size frameSize: workspaceContext.editor.frameSize

    implicitHeight: 60
    spacing: 2

    FlatButton {
        objectName: "reel.play"
        iconName: root.timeline.playing ? "pause" : "play"
        toolTipText: root.timeline.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
        onClicked: root.timeline.playing = !root.timeline.playing
    }

    ListView {
        id: listView

        // Index that the dragged frame would move to, or -1.
        property int dropIndex: -1

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: 3
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        orientation: ListView.Horizontal
        clip: true
        model: root.timeline.count
        currentIndex: root.timeline.current
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.horizontal: AppScrollBar {}
        onCountChanged: currentIndex = Qt.binding(() => root.timeline.current)

        delegate: Rectangle {
            id: cell

            required property int index
            readonly property real fitScale: Math.min(36 / root.frameSize.width, 36 / root.frameSize.height)

            objectName: `frame.${index}`
            width: 42
            height: 54
            radius: Theme.radius
            color: index === root.timeline.current ? Theme.accentFill : dragArea.containsMouse ? Theme.field : "transparent"
            border.color: Theme.accent
            border.width: index === listView.dropIndex ? 2 : 0
            Accessible.role: Accessible.ListItem
            Accessible.name: qsTr("Frame %1").arg(index + 1)

            RasterImageItem {
                x: Math.round((cell.width - width) / 2)
                y: Math.round(20 - height / 2)
                width: root.frameSize.width * (cell.fitScale > 1 ? Math.floor(cell.fitScale) : cell.fitScale)
                height: width * root.frameSize.height / root.frameSize.width
                image: root.timeline.renderThumbnail(cell.index, root.timeline.revision)
            }

            PlainLabel {
                y: 38
                width: cell.width
                horizontalAlignment: Text.AlignHCenter
                text: cell.index + 1
                color: cell.index === root.timeline.displayedFrame ? Theme.accent : Theme.muted
                font.pixelSize: Theme.tinyFontSize
            }

            MouseArea {
                id: dragArea

                anchors.fill: parent
                hoverEnabled: true
                preventStealing: true
                onPressed: root.timeline.current = cell.index
                onPositionChanged: mouse => {
                    const targetIndex = Math.max(0, Math.min(listView.count - 1, cell.index + Math.floor(mouse.x / width)));
                    listView.dropIndex = pressed && targetIndex !== cell.index ? targetIndex : -1;
                }
                onReleased: {
                    if (listView.dropIndex >= 0)
                        root.timeline.moveFrame(listView.dropIndex);
                    listView.dropIndex = -1;
                }
            }
        }
    }

    FlatButton { objectName: "reel.add"; iconName: "add"; toolTipText: qsTr("Add an empty frame after this one"); onClicked: root.timeline.addFrame(false) }
    FlatButton { objectName: "reel.copy"; iconName: "copy"; toolTipText: qsTr("Add a copy of this frame"); onClicked: root.timeline.addFrame(true) }
    FlatButton { objectName: "reel.remove"; iconName: "trash"; enabled: root.timeline.count > 1; toolTipText: qsTr("Remove this frame"); onClicked: root.timeline.removeFrame() }

    IntegerField {
        objectName: "reel.duration"
        Layout.fillWidth: false
        value: root.timeline.duration
        unit: qsTr(" ms")
        from: 1
        to: 500
        maximum: 65535
        Accessible.name: qsTr("Frame duration")
        onChosen: number => root.timeline.duration = number
    }

    FlatButton {
        objectName: "reel.more"
        iconName: "more"
        toolTipText: qsTr("Timing, direction and grouping")
        onClicked: menu.open()

        CommandMenu {
            id: menu

            x: parent.width - width
            y: -height

            CommandMenuItem { objectName: "reel.timeAll"; text: qsTr("Give every frame this duration"); onTriggered: root.timeline.applyDurationToAll() }
            AppMenuSeparator {}

            Repeater {
                model: [qsTr("Forward"), qsTr("Reverse"), qsTr("Ping-pong"), qsTr("Ping-pong reverse")]

                CommandMenuItem {
                    required property int index
                    required property string modelData

                    text: modelData
                    checked: index === root.timeline.direction
                    onTriggered: root.timeline.direction = index
                }
            }

            AppMenuSeparator {}
            CommandMenuItem { objectName: "reel.loops"; text: qsTr("Loops in the game"); checked: root.timeline.loops; onTriggered: root.timeline.loops = !root.timeline.loops }
            AppMenuSeparator {}
            CommandMenuItem { objectName: "reel.split"; text: qsTr("Start a new animation at this frame"); enabled: root.timeline.current > 0; onTriggered: root.timeline.moveToAnimation(-1) }
            CommandMenuItem { objectName: "reel.send"; text: qsTr("Move this frame to…"); enabled: root.workspaceContext.animations.canRemove; onTriggered: movePopup.open() }
        }

        MoveFramePopup {
            id: movePopup

            workspaceContext: root.workspaceContext
            x: parent.width - width
            y: -height
        }
    }
}
