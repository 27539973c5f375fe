import QtQuick
import Celsmith

// The marker of the current value on a custom slider track.
Rectangle {
    y: -2
    width: 6
    height: parent.height + 4
    radius: 2
    color: Theme.handle
    border.color: Theme.window
}
