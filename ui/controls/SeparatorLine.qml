import QtQuick
import QtQuick.Layouts
import Celsmith

// A horizontal line, one pixel high, that fills the width of its layout.
Rectangle {
    Layout.fillWidth: true
    implicitHeight: 1
    color: Theme.line
}
