import QtQuick
import Celsmith

// A progress bar whose indeterminate state animates at 8 frames per second. Qt's ProgressBar redraws the window
// continuously, which takes processor time from the job and delays input.
Rectangle {
    id: bar

    // From 0 to 1, or negative if the progress is indeterminate.
    property real value: -1
    property int animationStep: 0

    implicitWidth: 120
    implicitHeight: 6
    color: Theme.field
    Accessible.role: Accessible.ProgressBar

    Rectangle {
        x: bar.value < 0 ? Math.abs((bar.animationStep + 8) % 16 - 8) * bar.width / 10 : 0
        width: bar.width * (bar.value < 0 ? 0.2 : bar.value)
        height: bar.height
        color: Theme.accent
    }
    Timer {
        interval: 125
        repeat: true
        running: bar.visible && bar.value < 0
        onTriggered: bar.animationStep += 1
    }
}
