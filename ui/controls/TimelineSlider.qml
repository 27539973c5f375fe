import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The slider that scrubs through a timeline.
Slider {
    id: slider

    property string toolTipText: qsTr("Scrub the animation")

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumWidth: 40
    horizontalPadding: Theme.margin
    focusPolicy: Qt.TabFocus

    background: Rectangle {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: 4
        radius: 2
        color: Theme.line

        Rectangle {
            width: slider.position * parent.width
            height: parent.height
            radius: 2
            color: Theme.accent
        }
    }
    handle: Rectangle {
        x: slider.leftPadding + slider.position * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: 6
        height: 14
        radius: 2
        visible: slider.enabled
        color: slider.visualFocus ? Theme.text : Theme.accent
    }

    LazyToolTip {
        requested: slider.hovered && !slider.pressed
        text: slider.toolTipText
    }
}
