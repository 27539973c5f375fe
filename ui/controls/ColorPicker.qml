pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// A popup with a ColorEditor, which opens to the left of its parent.
AnchoredPopup {
    id: picker

    property color color
    // Optional text above the editor.
    property string helpText

    signal picked(color color)

    x: -width - 2 * Theme.margin
    y: 0

    CaptionText {
        Layout.preferredWidth: 232
        text: picker.helpText
    }

    Loader {
        active: picker.visible

        sourceComponent: ColorEditor {
            color: picker.color
            onPicked: color => picker.picked(color)
            onTextEditingFinished: Qt.callLater(() => picker.contentItem.forceActiveFocus())
        }
    }
}
