import QtCore
import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A horizontal SplitView with thin handles. The widths of the first and last visible panels persist in the settings.
SplitView {
    id: splitView

    // The settings category under which the widths are stored.
    property alias category: savedWidths.category
    readonly property alias leftWidth: savedWidths.leftWidth
    readonly property alias rightWidth: savedWidths.rightWidth
    readonly property Settings settings: Settings {
        id: savedWidths

        property real leftWidth: 248
        property real rightWidth: 312
    }

    anchors.fill: parent
    onResizingChanged: {
        const visiblePanels = Array.from({ length: count }, (_, i) => splitView.itemAt(i)).filter(panel => panel.visible);
        savedWidths.leftWidth = visiblePanels[0].width;
        savedWidths.rightWidth = visiblePanels[visiblePanels.length - 1].width;
    }

    handle: Rectangle {
        id: divider

        implicitWidth: 1
        color: SplitHandle.pressed || SplitHandle.hovered ? Theme.accent : Theme.line

        containmentMask: Item {
            x: -3
            width: 7
            height: divider.height
        }
    }
}
