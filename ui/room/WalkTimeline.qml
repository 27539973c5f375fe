pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Plays and scrubs the actors' walks. Red ticks mark the depth pops.
BarPanel {
    id: bar

    required property ActorPlayback actorPlayback
    readonly property list<real> pops: actorPlayback.popTimes

    FlatButton {
        objectName: "walk.replay"
        iconName: "reset"
        toolTipText: qsTr("Play the walks from the start")
        enabled: bar.actorPlayback.duration > 0
        onClicked: bar.actorPlayback.replay()
    }
    FlatButton {
        objectName: "walk.play"
        iconName: bar.actorPlayback.playing ? "pause" : "play"
        toolTipText: bar.actorPlayback.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
        onClicked: bar.actorPlayback.playing = !bar.actorPlayback.playing
    }
    TimelineSlider {
        id: slider

        objectName: "walk.scrubber"
        enabled: bar.actorPlayback.duration > 0
        to: Math.max(bar.actorPlayback.duration, 0.001)
        value: enabled ? bar.actorPlayback.time : 0
        stepSize: 0.02
        Accessible.name: qsTr("Playback time")
        onMoved: bar.actorPlayback.time = value
        onPressedChanged: bar.actorPlayback.playing = false

        Repeater {
            model: bar.pops.length

            Rectangle {
                required property int index

                x: slider.leftPadding + (bar.pops[index] ?? 0) / slider.to * (slider.availableWidth - 6) + 2
                y: 6
                width: 2
                height: 8
                color: Theme.error
            }
        }
    }
    MutedLabel {
        Layout.minimumWidth: 88
        rightPadding: 8
        horizontalAlignment: Text.AlignRight
        text: bar.actorPlayback.duration > 0 ? qsTr("%1 / %2 s").arg(Math.min(bar.actorPlayback.time, bar.actorPlayback.duration).toFixed(1)).arg(bar.actorPlayback.duration.toFixed(1)) : qsTr("No walks")
    }
    AppButton {
        objectName: "walk.pops"
        visible: bar.pops.length > 0
        foregroundColor: Theme.error
        text: bar.pops.length === 1 ? qsTr("1 pop") : qsTr("%1 pops").arg(bar.pops.length)
        toolTipText: qsTr("Go to the next point where part of an actor appears or disappears abruptly. Keep the walkable area away from it, or move the baseline.")
        onClicked: bar.actorPlayback.seekToNextPop()
    }
}
