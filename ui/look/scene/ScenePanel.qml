pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The outliner: lists the scene's objects and their nodes, each with a visibility toggle.
ColumnLayout {
    id: panel

    required property SceneTree tree
    required property Commands commands

    spacing: 0
    Layout.fillHeight: sectionHeader.expanded

    SectionHeader {
        id: sectionHeader

        text: qsTr("Scene")

        FlatButton {
            objectName: "scene.add"
            Layout.rightMargin: -Theme.gap
            iconName: "add"
            toolTipText: qsTr("Add models or a light. Models can be dropped here too.")
            onClicked: addMenu.open()

            CommandMenu {
                id: addMenu

                y: parent.height
                width: 220

                CommandMenuItem { action: panel.commands.file.addModel }
                CommandMenuItem { action: panel.commands.scene.addLight }
            }
        }
    }
    AppListView {
        id: list

        objectName: "sceneTree"
        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: Math.min(count, 10) * Theme.rowHeight
        visible: sectionHeader.expanded
        model: panel.tree
        currentIndex: panel.tree.selectedRow
        highlightMoveDuration: 0
        reuseItems: true
        keyNavigationEnabled: false
        activeFocusOnTab: true
        Accessible.role: Accessible.Tree
        Accessible.name: sectionHeader.text
        Keys.onPressed: event => {
            const row = panel.tree.selectedRow;
            if (event.key === Qt.Key_Up || event.key === Qt.Key_Down)
                panel.tree.selectedRow = Math.max(0, Math.min(count - 1, row + (event.key === Qt.Key_Up ? -1 : 1)));
            else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
                panel.tree.setExpanded(row, event.key === Qt.Key_Right);
            else
                return;
            event.accepted = true;
        }

        delegate: Control {
            id: row

            required property int index
            required property string name
            required property string detail
            required property int depth
            required property bool expandable
            required property bool expanded
            required property bool itemVisible
            required property bool ancestorsVisible
            required property bool selected
            required property bool missing

            objectName: `node.${name}`
            width: list.width
            height: Theme.rowHeight
            leftPadding: Theme.gap + Math.min(depth, 6) * Theme.margin
            rightPadding: 8
            hoverEnabled: true
            Accessible.role: Accessible.TreeItem
            Accessible.name: name

            background: Rectangle {
                color: row.selected ? Theme.selectionBackground : row.hovered ? Theme.field : "transparent"

                MouseArea {
                    anchors.fill: parent
                    onDoubleClicked: panel.tree.setExpanded(row.index, !row.expanded)
                    onPressed: mouse => {
                        list.forceActiveFocus();
                        if ((mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0)
                            panel.tree.toggleRowSelection(row.index);
                        else
                            panel.tree.selectedRow = row.index;
                    }
                }
            }
            contentItem: RowLayout {
                spacing: 0

                FlatButton {
                    objectName: `expand.${row.name}`
                    focusPolicy: Qt.NoFocus
                    enabled: row.expandable
                    opacity: row.expandable ? 1 : 0
                    iconName: row.expanded ? "down" : "right"
                    toolTipText: row.expanded ? qsTr("Collapse") : qsTr("Expand")
                    onClicked: panel.tree.setExpanded(row.index, !row.expanded)
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: row.name
                    color: row.itemVisible && row.ancestorsVisible ? Theme.text : Theme.faint
                }
                PlainLabel {
                    text: row.detail
                    color: row.missing ? Theme.error : Theme.muted
                    leftPadding: Theme.gap
                    rightPadding: Theme.gap
                    font.pixelSize: Theme.smallFontSize
                }
                FlatButton {
                    objectName: `eye.${row.name}`
                    focusPolicy: Qt.NoFocus
                    iconName: row.itemVisible ? "shown" : "hidden"
                    toolTipText: row.itemVisible ? qsTr("Hide (H)") : qsTr("Show (H)")
                    onClicked: panel.tree.toggleVisibility(row.index)
                }
            }
        }
    }
    RowLayout {
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        Layout.preferredHeight: 32
        Layout.fillHeight: false
        visible: sectionHeader.expanded

        MutedLabel {
            Layout.fillWidth: true
            text: qsTr("Ground plane")
        }
        AppSwitch {
            objectName: "ground"
            on: panel.tree.ground
            toolTipText: qsTr("An endless floor under the lowest object")
            Accessible.name: qsTr("Ground plane")
            onSwitched: on => panel.tree.ground = on
        }
    }
    SeparatorLine {}
}
