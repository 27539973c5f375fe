import QtQuick
import Celsmith

// A mouse area that fills its parent and groups all edits from press to release into one undo step.
MouseArea {
    anchors.fill: parent
    preventStealing: true
    onPressed: EditGesture.started()
    onReleased: EditGesture.finished()
    onCanceled: EditGesture.finished()
}
