pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// A menu item that shows its shortcut.
MenuItem {
    id: control

    objectName: subMenu?.objectName ?? action?.objectName ?? ""
    implicitHeight: Theme.rowHeight
    horizontalPadding: 10
    verticalPadding: 0
    arrow: null
    indicator: null

    contentItem: LazyLoader {
        RowLayout {
            spacing: Theme.margin

            PlainLabel {
                Layout.fillWidth: true
                text: control.text
                elide: Text.ElideMiddle
            }
            MutedLabel {
                text: shortcutFormatter.nativeText

                Shortcut {
                    id: shortcutFormatter

                    enabled: false
                    sequence: control.action?.shortcut ?? ""
                }
            }
            TintedIcon {
                visible: control.subMenu !== null || control.checked
                iconName: control.checked ? "check" : "right"
            }
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: control.highlighted && control.enabled ? Theme.hover : "transparent"
    }
}
