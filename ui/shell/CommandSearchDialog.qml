pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Lists all commands with their shortcuts, filtered by the typed text.
ModalDialog {
    id: dialog

    // The ancestor of all Actions to search.
    required property Item owner
    // The active workspace, whose buttons and sections are searched too.
    required property Item workspace
    readonly property url manualUrl: search.manualUrl
    readonly property list<var> results: visible ? search.findCommands(owner, workspace, field.text) : []

    // Triggers an Action, clicks a button or expands a section. Does nothing if `target` is disabled.
    function runCommand(target: QtObject): void {
        if (!((target as Action)?.enabled ?? (target as Item)?.enabled))
            return;
        close();
        (target as Action)?.trigger();
        (target as AppButton)?.click();
        const section = target as SectionHeader;
        if (section) {
            section.expanded = true;
            section.forceActiveFocus(Qt.TabFocusReason);
        }
    }

    title: qsTr("Commands")
    width: 520
    onAboutToShow: field.clear()
    onOpened: field.forceActiveFocus()
    onResultsChanged: listView.currentIndex = 0

    CommandSearch {
        id: search
    }
    TextField {
        id: field

        objectName: "commands.search"
        Layout.fillWidth: true
        implicitHeight: Theme.rowHeight
        leftPadding: 10
        verticalAlignment: TextInput.AlignVCenter
        placeholderText: qsTr("Type a word or a shortcut")
        Accessible.name: qsTr("Search the commands")
        Keys.onUpPressed: listView.decrementCurrentIndex()
        Keys.onDownPressed: listView.incrementCurrentIndex()
        Keys.onReturnPressed: dialog.runCommand(dialog.results[listView.currentIndex]?.target ?? null)
        Keys.onEnterPressed: event => Keys.returnPressed(event)
        background: Rectangle {
            radius: Theme.radius
            color: Theme.window
            border.color: Theme.accent
        }
    }
    ListView {
        id: listView

        Layout.fillWidth: true
        Layout.preferredHeight: 11 * Theme.rowHeight
        clip: true
        model: dialog.results.length
        highlightMoveDuration: 0
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: AppScrollBar {}
        delegate: ListRow {
            id: row

            required property int index
            readonly property QtObject target: dialog.results[index]?.target ?? null

            objectName: `commands.${index}`
            width: listView.width - 10
            focusPolicy: Qt.NoFocus
            enabled: (target as Action)?.enabled ?? (target as Item)?.enabled ?? false
            current: ListView.isCurrentItem
            text: dialog.results[index]?.name ?? ""
            detailText: target instanceof SectionHeader ? qsTr("Settings") : shortcutFormatter.nativeText
            onClicked: dialog.runCommand(target)

            Shortcut {
                id: shortcutFormatter

                enabled: false
                sequence: (row.target as Action)?.shortcut ?? ""
            }
        }

        PlainLabel {
            anchors.centerIn: parent
            visible: listView.count === 0
            text: qsTr("No matching commands.")
            color: Theme.muted
        }
    }
    HelpText {
        text: qsTr("Disabled commands need another workspace or a selection.")
        font.pixelSize: Theme.smallFontSize
    }
}
