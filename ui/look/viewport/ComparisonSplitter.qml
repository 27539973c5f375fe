import QtQuick
import Celsmith

// Shows the comparison look to the left of a draggable divider.
Item {
    id: splitter

    required property ViewportModel viewportModel
    required property LookComparison comparison
    required property NotificationModel notifications
    // The divider's position, as a fraction of the width.
    property real splitFraction: 0.5

    Item {
        width: Math.round(splitter.splitFraction * splitter.width)
        height: splitter.height
        clip: true

        Item {
            width: splitter.width
            height: splitter.height

            Viewport {
                viewportModel: splitter.viewportModel
                notifications: splitter.notifications
                comparison: splitter.comparison
            }
        }
    }

    Rectangle {
        id: divider

        objectName: "comparisonDivider"
        x: Math.round(splitter.splitFraction * splitter.width) - 1
        width: 2
        height: splitter.height
        color: Theme.text
        activeFocusOnTab: true
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Divider between the two looks")
        Keys.onLeftPressed: splitter.splitFraction = Math.max(0, splitter.splitFraction - 0.05)
        Keys.onRightPressed: splitter.splitFraction = Math.min(1, splitter.splitFraction + 0.05)

        Rectangle {
            anchors.centerIn: parent
            width: 10
            height: 36
            radius: 5
            color: divider.activeFocus || dragArea.pressed ? Theme.accent : Theme.text
            border.color: Theme.window
        }

        MouseArea {
            id: dragArea

            anchors.fill: parent
            anchors.margins: -8
            cursorShape: Qt.SplitHCursor
            onPositionChanged: mouse => splitter.splitFraction = Math.max(0, Math.min(1, mapToItem(splitter, mouse.x, 0).x / splitter.width))
        }
    }

    AppComboBox {
        objectName: "compareWith"
        x: 8
        y: 8
        width: 188
        labels: splitter.comparison.choices
        current: splitter.comparison.choiceIndex
        toolTipText: qsTr("What the left side shows")
        Accessible.name: toolTipText
        onActivated: index => splitter.comparison.choiceIndex = index
    }
}
