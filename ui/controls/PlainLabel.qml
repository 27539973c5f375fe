import QtQuick
import QtQuick.Controls.Basic
import Celsmith

// A themed label that never interprets its text as markup.
Label {
    color: enabled ? Theme.text : Theme.faint
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
