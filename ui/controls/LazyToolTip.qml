pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// The tooltip of its parent. It exists only while `requested` is true, because a popup costs more than its control.
Loader {
    id: loader

    property bool requested: false
    property string text
    // In milliseconds.
    property int delay: 600

    visible: false
    active: requested && text !== ""
    onLoaded: (item as ToolTip).open()

    sourceComponent: ToolTip {
        parent: loader.parent
        text: loader.text
        delay: loader.delay
        padding: 8
        width: Math.min(implicitWidth, 300)
        contentItem: PlainLabel {
            objectName: "tip"
            text: loader.text
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallFontSize
        }
        background: PopupBackground {}
    }
}
