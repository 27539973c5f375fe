import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A themed menu whose items are CommandMenuItems.
Menu {
    padding: Theme.gap
    margins: 8
    delegate: CommandMenuItem {}
    background: PopupBackground {
        implicitWidth: 280
    }
}
