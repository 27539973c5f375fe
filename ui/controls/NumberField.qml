pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A numeric input that can be dragged (finely with Shift), clicked to type, or stepped with the arrow keys. It emits
// `moved` or `typed` and does not change `value`.
Control {
    id: control

    property real value: 0
    // The displayed text.
    property string text
    property real from: 0
    property real to: 1
    // The increment of the arrow keys.
    property real step: 0.01
    // Whether dragging is unclamped and the bar hidden. A drag across the field still changes the value by `to - from`.
    property bool unbounded: false
    property string toolTipText: qsTr("%1\n\nDrag to adjust (Shift for precision), or click to type").arg(Accessible.description || Accessible.name)
    readonly property bool typing: (editorLoader.item as CommitTextField)?.visible ?? false

    // Emitted with the requested value after a drag or a key step.
    signal moved(real value)
    // Emitted with the committed text, which the receiver must parse.
    signal typed(string text)

    function startsNumber(character: string): bool {
        return /^[0-9.,-]$/.test(character);
    }

    function startTyping(): CommitTextField {
        editorLoader.active = true;
        const field = editorLoader.item as CommitTextField;
        field.visible = true;
        field.forceActiveFocus();
        return field;
    }

    implicitHeight: Theme.controlHeight
    implicitWidth: 72
    horizontalPadding: 8
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.SpinBox
    Accessible.onIncreaseAction: moved(value + step)
    Accessible.onDecreaseAction: moved(value - step)
    Keys.onShortcutOverride: event => event.accepted = startsNumber(event.text) || (event.key >= Qt.Key_Left && event.key <= Qt.Key_Down)
    Keys.onPressed: event => {
        const increment = step * (event.modifiers & Qt.ShiftModifier ? 10 : 1);
        if (event.key === Qt.Key_Up || event.key === Qt.Key_Right)
            moved(value + increment);
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Left)
            moved(value - increment);
        else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            startTyping();
        else if (!typing && startsNumber(event.text))
            startTyping().text = event.text;
        else
            return;
        event.accepted = true;
    }

    background: Rectangle {
        radius: Theme.radius
        color: control.hovered ? Theme.hover : Theme.field
        border.color: Theme.accent
        border.width: control.activeFocus ? 1 : 0

        Rectangle {
            x: parent.border.width
            y: x
            width: (parent.width - 2 * x) * Math.max(0, Math.min(1, (control.value - control.from) / (control.to - control.from)))
            height: parent.height - 2 * x
            radius: Theme.radius
            visible: !control.unbounded
            color: Theme.accentFill
        }
    }
    contentItem: PlainLabel {
        text: control.text
        horizontalAlignment: Text.AlignRight
        visible: !control.typing
    }

    UndoGroupMouseArea {
        id: dragArea

        property real dragValue: 0
        property real lastX: 0
        property bool dragging: false
        property real dragMinimum: 0
        property real dragMaximum: 0

        cursorShape: Qt.SizeHorCursor
        onPressed: mouse => {
            dragValue = control.value;
            dragMinimum = control.unbounded ? -Infinity : Math.min(control.from, control.value);
            dragMaximum = control.unbounded ? Infinity : Math.max(control.to, control.value);
            lastX = mouse.x;
            dragging = false;
        }
        onPositionChanged: mouse => {
            dragging = dragging || Math.abs(mouse.x - lastX) > 2;
            if (!dragging)
                return;
            const valuePerPixel = (control.to - control.from) / width * (mouse.modifiers & Qt.ShiftModifier ? 0.1 : 1);
            dragValue = Math.max(dragMinimum, Math.min(dragMaximum, dragValue + (mouse.x - lastX) * valuePerPixel));
            lastX = mouse.x;
            control.moved(dragValue);
        }
        onReleased: {
            if (!dragging)
                control.startTyping();
        }
    }

    Loader {
        id: editorLoader

        anchors.fill: parent
        active: false

        sourceComponent: CommitTextField {
            horizontalAlignment: Text.AlignRight
            committedText: String(Number(control.value.toPrecision(6)))
            Accessible.name: control.Accessible.name
            onCommitted: text => control.typed(text)
            onFinished: {
                visible = false;
                editorLoader.focus = false;
            }
        }
    }

    LazyToolTip {
        requested: control.hovered && !control.typing && !dragArea.pressed
        text: control.toolTipText
    }
}
