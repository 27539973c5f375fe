pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A themed combo box of `labels`. It displays the index `current`, and emits `activated` when the user selects another.
ComboBox {
    id: control

    property list<string> labels
    // An optional list of colours to show beside each label.
    property list<var> labelColors
    property int current: 0
    property string toolTipText
    // The popup's width. Setting `popup.width` instead would create the popup immediately.
    property real popupWidth: Math.max(width, 150)

    model: labels
    implicitHeight: Theme.controlHeight
    leftPadding: 8
    focusPolicy: Qt.TabFocus
    Accessible.description: toolTipText
    onCurrentChanged: currentIndex = current
    onModelChanged: currentIndex = current
    Component.onCompleted: currentIndex = current

    contentItem: PlainLabel {
        text: control.displayText
    }
    indicator: TintedIcon {
        x: control.width - width - Theme.gap
        y: (control.height - height) / 2
        iconName: "down"
    }
    background: Rectangle {
        implicitWidth: 80
        radius: Theme.radius
        color: control.hovered ? Theme.hover : Theme.field
        border.color: Theme.accent
        border.width: control.visualFocus ? 1 : 0
    }
    delegate: ItemDelegate {
        id: option

        required property int index

        objectName: `${control.objectName}.${index}`
        width: ListView.view.width
        height: Theme.controlHeight
        verticalPadding: 0
        horizontalPadding: 8
        Accessible.name: control.labels[index] ?? ""
        contentItem: PlainLabel {
            text: option.Accessible.name
            color: option.index === control.currentIndex ? Theme.accent : Theme.text

            ColorStrip {
                x: parent.width - width
                y: Theme.gap
                width: parent.width / 2
                colors: control.labelColors[option.index] ?? []
            }
        }
        background: Rectangle {
            radius: Theme.radius
            color: control.highlightedIndex === option.index ? Theme.hover : "transparent"
        }
    }
    popup: Popup {
        y: control.height + 2
        width: control.popupWidth
        height: Math.min(implicitHeight, 392)
        margins: 8
        padding: Theme.gap
        // After a click, the combo box has keyboard focus only while its popup is open.
        onAboutToShow: {
            if (!control.activeFocus)
                control.forceActiveFocus(Qt.MouseFocusReason);
        }
        onClosed: control.focus = control.visualFocus
        background: PopupBackground {}
        contentItem: AppListView {
            implicitHeight: contentHeight
            model: control.popup.visible ? control.delegateModel : null
            currentIndex: control.highlightedIndex
            highlightMoveDuration: 0
        }
    }

    LazyToolTip {
        requested: control.hovered && !control.down
        text: control.toolTipText
    }
}
