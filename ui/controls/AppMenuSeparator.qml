import QtQuick.Controls.Basic
import Celsmith

// A themed separator between menu items.
MenuSeparator {
    verticalPadding: Theme.gap
    contentItem: SeparatorLine {}
}
