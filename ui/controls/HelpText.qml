import QtQuick
import QtQuick.Layouts
import Celsmith

// A muted, wrapping paragraph that fills the width of its layout.
MutedLabel {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
