import QtQuick
import Celsmith

// The background of popups, menus, dialogs and tooltips.
Rectangle {
    color: Theme.panel
    border.color: Theme.hover
    radius: 6
}
