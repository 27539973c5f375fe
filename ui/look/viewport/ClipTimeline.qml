import QtQuick
import QtQuick.Layouts
import Celsmith

// The timeline under the viewport: playback buttons, the clip, a frame slider and the frame rate.
Rectangle {
    id: timeline

    required property ClipPlayback playback
    required property PlayModeController playMode
    required property Commands commands
    readonly property list<int> frameRates: [...new Set([6, 8, 10, 12, 15, 24, 30, playback.frameRate, 0])]

    implicitHeight: Theme.barHeight
    color: Theme.panel
    enabled: playback.clips.length > 0 && !playMode.active

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 8
        spacing: 0

        FlatButton {
            objectName: "previousFrame"
            iconName: "previous"
            toolTipText: qsTr("Previous frame (,)")
            enabled: timeline.playback.canPlay
            onClicked: timeline.commands.previousFrame.trigger()
        }
        FlatButton {
            objectName: "play"
            iconName: timeline.playback.playing ? "pause" : "play"
            toolTipText: timeline.playback.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
            enabled: timeline.playback.canPlay
            onClicked: timeline.commands.play.trigger()
        }
        FlatButton {
            objectName: "nextFrame"
            iconName: "next"
            toolTipText: qsTr("Next frame (.)")
            enabled: timeline.playback.canPlay
            onClicked: timeline.commands.nextFrame.trigger()
        }
        AppComboBox {
            objectName: "clip"
            Layout.leftMargin: 8
            Layout.preferredWidth: Math.min(220, timeline.width / 4)
            popupWidth: 280
            labels: timeline.playback.clips.length > 0 ? timeline.playback.clips : [qsTr("No clips")]
            current: timeline.playback.clipIndex
            toolTipText: qsTr("The clip to play")
            Accessible.name: qsTr("Clip")
            onActivated: index => timeline.playback.clipIndex = index
        }
        TimelineSlider {
            objectName: "scrubber"
            enabled: timeline.playback.frameCount > 1
            to: timeline.playback.frameCount - 1
            value: timeline.playback.frame
            stepSize: 1
            snapMode: TimelineSlider.SnapAlways
            Accessible.name: qsTr("Frame")
            onMoved: timeline.playback.frame = Math.round(value)
            onPressedChanged: timeline.playback.playing = false
        }
        MutedLabel {
            objectName: "frameNumber"
            Layout.minimumWidth: 56
            rightPadding: 8
            horizontalAlignment: Text.AlignRight
            text: qsTr("%1 / %2").arg(timeline.playback.frame + 1).arg(timeline.playback.frameCount)
        }
        AppComboBox {
            objectName: "frameRate"
            Layout.preferredWidth: 88
            labels: Array.from(timeline.frameRates, rate => rate === 0 ? qsTr("Smooth") : qsTr("%1 fps").arg(rate))
            current: timeline.frameRates.indexOf(timeline.playback.frameRate)
            toolTipText: qsTr("Poses per second. A low rate looks drawn by hand.")
            Accessible.name: qsTr("Frame rate")
            onActivated: index => timeline.playback.frameRate = timeline.frameRates[index]
        }
    }
}
