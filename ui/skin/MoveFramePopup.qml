pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the animations that the current frame can be moved to. A baked sprite has too many animations for a menu.
AnchoredPopup {
    id: popup

    required property SkinContext workspaceContext
    readonly property ItemListModel animationList: workspaceContext.animations
    readonly property list<itemListRow> rows: animationList.rows

    function moveFrame(row: int): void {
        close();
        popup.workspaceContext.timeline.moveToAnimation(row);
    }

    width: 360
    padding: Theme.gap
    onOpened: {
        contentItem.ensurePolished();
        listView.currentIndex = animationList.current;
        listView.positionViewAtIndex(animationList.current, ListView.Center);
        listView.forceActiveFocus();
    }

    AppListView {
        id: listView

        Layout.fillWidth: true
        implicitHeight: Math.min(popup.rows.length, 12.5) * Theme.rowHeight
        model: popup.visible ? popup.rows.length : 0
        highlightMoveDuration: 0
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Up || event.key === Qt.Key_Down
        Keys.onReturnPressed: popup.moveFrame(currentIndex)
        Keys.onEnterPressed: popup.moveFrame(currentIndex)

        delegate: ListRow {
            required property int index

            objectName: `destination.${text}`
            width: listView.width
            focusPolicy: Qt.NoFocus
            current: ListView.isCurrentItem
            text: popup.rows[index]?.name ?? ""
            detailText: index === popup.animationList.current ? qsTr("The frame is in this animation") : ""
            toolTipText: qsTr("Put the frame at the end of this animation")
            onClicked: popup.moveFrame(index)
        }
    }
}
