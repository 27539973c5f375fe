pragma Singleton
import QtQuick

// Reports the drags of all controls, so that the window can group the edits of each drag into one undo step.
QtObject {
    signal started
    signal finished
}
