import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A themed button with text, an icon or both.
Button {
    id: control

    // The base name of an SVG file in resources/icons, or empty for no icon.
    property string iconName
    property string toolTipText
    // Whether the button is filled with the accent colour.
    property bool primary: false
    // Whether the button has been pressed since the pointer entered it, which hides the tooltip.
    property bool pressedSinceHover: false
    // The colour of the text and the icon.
    property color foregroundColor: !enabled ? Theme.faint : primary ? Theme.window : flat && !hovered && !checked ? Theme.muted : Theme.text

    implicitHeight: Theme.controlHeight
    horizontalPadding: text === "" ? Theme.gap : 10
    verticalPadding: 0
    spacing: Theme.gap
    focusPolicy: Qt.TabFocus
    font.bold: primary
    icon.source: Theme.getIconUrl(iconName)
    icon.width: 16
    icon.height: 16
    icon.color: foregroundColor
    palette.buttonText: foregroundColor
    palette.brightText: foregroundColor
    palette.windowText: foregroundColor
    palette.highlight: foregroundColor
    Accessible.name: text === "" ? toolTipText : text
    Accessible.description: toolTipText
    onPressed: pressedSinceHover = true
    onHoveredChanged: pressedSinceHover = false

    background: Rectangle {
        radius: Theme.radius
        border.color: control.primary ? Theme.text : Theme.accent
        border.width: control.visualFocus ? 1 : 0
        color: {
            if (control.primary && control.enabled)
                return control.hovered ? Qt.lighter(Theme.accent, 1.08) : Theme.accent;
            if (control.checked || (control.hovered && control.enabled))
                return Theme.hover;
            return control.flat ? "transparent" : Theme.field;
        }
    }

    LazyToolTip {
        requested: control.hovered && !control.pressedSinceHover
        text: control.toolTipText
    }
}
