import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A clipped list view with a themed scroll bar and no overshoot.
ListView {
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: AppScrollBar {}
}
