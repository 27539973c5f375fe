pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// A collapsible view of an ItemListModel. A double click renames an item; the context menu has the other commands.
ColumnLayout {
    id: panel

    required property ItemListModel listModel
    required property string title
    // The item type's name in tooltips.
    required property string noun
    // Permanent rows below the items, with the indices -1, -2 and so on. If there are any, the items are listed in
    // reverse order.
    property list<string> baseRows
    property list<string> baseDetails
    readonly property bool reversed: baseRows.length > 0
    property bool hasVisibilityToggles: false
    // Whether the inspector shows this list's current item.
    property bool inspected: true
    // The tooltip of the add button, or empty to hide the button.
    property string addText: qsTr("Add a blank %1").arg(noun)
    // Called with the add button when it is clicked.
    property var addHandler: button => listModel.addItem()
    // The tooltip of the import button, or empty to hide the button.
    property string importText
    readonly property list<itemListRow> rows: listModel.rows
    readonly property int currentViewIndex: reversed ? rows.length - 1 - listModel.current : listModel.current
    property int renamingRow: -1

    signal importRequested(Item button)

    Layout.fillHeight: false
    spacing: 0

    SectionHeader {
        id: sectionHeader

        text: panel.title
        summary: panel.rows[panel.listModel.current]?.name ?? ""

        FlatButton {
            objectName: `${panel.objectName}.import`
            visible: panel.importText !== ""
            iconName: "folder"
            toolTipText: panel.importText
            onClicked: panel.importRequested(this)
        }

        FlatButton {
            objectName: `${panel.objectName}.add`
            visible: panel.addText !== ""
            iconName: "add"
            toolTipText: panel.addText
            onClicked: panel.addHandler(this)
        }

        FlatButton {
            objectName: `${panel.objectName}.more`
            Layout.rightMargin: -Theme.gap
            iconName: "more"
            enabled: panel.rows[panel.listModel.current] !== undefined
            toolTipText: qsTr("Rename, duplicate, move or remove this %1").arg(panel.noun)
            onClicked: menu.popup(this, 0, height)
        }
    }

    AppListView {
        id: list

        readonly property int rowCount: panel.rows.length + panel.baseRows.length

        // Updates the model and restores the scroll position, which assigning a model resets.
        function syncRowCount(): void {
            const scrollOffset = contentY - originY;
            model = rowCount;
            currentIndex = Qt.binding(() => panel.currentViewIndex);
            forceLayout();
            contentY = originY + Math.max(0, Math.min(scrollOffset, rowCount * Theme.controlHeight - implicitHeight));
        }

        function getModelRowAt(viewIndex: int): int {
            return panel.reversed ? panel.rows.length - 1 - viewIndex : viewIndex;
        }

        objectName: `${panel.objectName}.list`
        Layout.fillWidth: true
        implicitHeight: Math.min(count, Math.floor(Window.height / 2 / Theme.controlHeight) + 0.5) * Theme.controlHeight
        visible: sectionHeader.expanded
        highlightMoveDuration: 0
        interactive: contentHeight > height
        keyNavigationEnabled: false
        activeFocusOnTab: count > 0 || activeFocus
        Accessible.role: Accessible.List
        Accessible.name: panel.title
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Up || event.key === Qt.Key_Down
        Keys.onUpPressed: panel.listModel.current = getModelRowAt(Math.max(0, panel.currentViewIndex - 1))
        Keys.onDownPressed: panel.listModel.current = getModelRowAt(Math.min(count - 1, panel.currentViewIndex + 1))
        Keys.onReturnPressed: panel.listModel.current = getModelRowAt(panel.currentViewIndex)
        onRowCountChanged: syncRowCount()
        Component.onCompleted: syncRowCount()

        delegate: ItemListDelegate {
            required property int index

            listModel: panel.listModel
            modelRow: list.getModelRowAt(index)
            objectName: `${panel.objectName}.${name}`
            width: list.width
            name: panel.rows[modelRow]?.name ?? panel.baseRows[-1 - modelRow] ?? ""
            detail: panel.rows[modelRow]?.detail ?? panel.baseDetails[-1 - modelRow] ?? ""
            linkedFile: panel.rows[modelRow]?.linkedFile ?? ""
            itemVisible: panel.rows[modelRow]?.itemVisible ?? true
            hasVisibilityToggle: panel.hasVisibilityToggles && !permanent
            inspected: panel.inspected
            showsFocusRing: current && list.activeFocus && !renaming
            renaming: !permanent && modelRow === panel.renamingRow
            toolTipSuppressed: menu.visible
            onMenuRequested: menu.popup()
            onRenameRequested: panel.renamingRow = modelRow
            onRenameFinished: {
                panel.renamingRow = -1;
                list.focus = false;
            }
        }
    }

    SeparatorLine {
        Layout.topMargin: sectionHeader.expanded ? Theme.gap : 0
    }

    CommandMenu {
        id: menu

        implicitWidth: 200

        CommandMenuItem { objectName: "itemList.rename"; text: qsTr("Rename"); onTriggered: Qt.callLater(() => panel.renamingRow = panel.listModel.current) }
        CommandMenuItem { objectName: "itemList.duplicate"; text: qsTr("Duplicate"); onTriggered: panel.listModel.duplicateItem() }
        CommandMenuItem { objectName: "itemList.up"; text: qsTr("Move up"); onTriggered: panel.listModel.moveItem(panel.reversed ? 1 : -1) }
        CommandMenuItem { text: qsTr("Move down"); onTriggered: panel.listModel.moveItem(panel.reversed ? -1 : 1) }
        CommandMenuItem { text: qsTr("Unlink the file"); enabled: (panel.rows[panel.listModel.current]?.linkedFile ?? "") !== ""; onTriggered: panel.listModel.unlinkItem() }
        AppMenuSeparator {}
        CommandMenuItem { objectName: "itemList.remove"; text: qsTr("Remove"); enabled: panel.listModel.canRemove; onTriggered: panel.listModel.removeItem() }
    }
}
