import QtQuick
import QtQuick.Controls.impl
import Celsmith

// An icon from resources/icons, tinted with `color`.
IconImage {
    property string iconName

    source: Theme.getIconUrl(iconName)
    sourceSize: Qt.size(16, 16)
    color: Theme.muted
}
