pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Lists the pixels that cannot be baked. A click on a row shows the pixel and offers a fix.
ColumnLayout {
    id: panel

    required property BakeErrorModel bakeErrors
    readonly property list<string> rows: bakeErrors.rows

    Layout.fillHeight: false
    spacing: 0

    SectionHeader {
        id: sectionHeader

        text: panel.bakeErrors.count > 0 ? qsTr("Errors: %1").arg(panel.bakeErrors.count) : qsTr("No errors")
        toolTipText: qsTr("Source pixels that are not on the map, and colours that the map has twice. They are omitted from the result, and block the export.")

        AppButton {
            objectName: "problems.fixAll"
            visible: panel.bakeErrors.count > 0
            text: qsTr("Fix all")
            toolTipText: qsTr("Give each unmapped pixel the nearest colour of the map, and each duplicate texel a unique colour")
            onClicked: panel.bakeErrors.fixAll()
        }
    }

    AppListView {
        id: listView

        Layout.fillWidth: true
        implicitHeight: Math.min(count, 6.5) * Theme.controlHeight
        visible: sectionHeader.expanded
        model: panel.rows.length
        currentIndex: panel.bakeErrors.current
        highlightMoveDuration: 0

        delegate: ItemDelegate {
            id: row

            required property int index

            objectName: `problem.${index}`
            width: listView.width
            height: Theme.controlHeight
            horizontalPadding: Theme.margin
            verticalPadding: 0
            focusPolicy: Qt.TabFocus
            text: panel.rows[index] ?? ""
            onClicked: panel.bakeErrors.current = index

            background: Rectangle {
                color: row.index === panel.bakeErrors.current ? Theme.selectionBackground : row.hovered || row.visualFocus ? Theme.field : "transparent"
            }

            contentItem: PlainLabel {
                text: row.text
                color: Theme.error
                elide: Text.ElideLeft
                font.pixelSize: Theme.smallFontSize
            }
        }
    }

    AppButton {
        objectName: "problems.fix"
        Layout.fillWidth: true
        Layout.margins: 8
        visible: sectionHeader.expanded && text !== ""
        primary: true
        text: panel.bakeErrors.fixText
        toolTipText: qsTr("Fix this error, and go to the next")
        onClicked: panel.bakeErrors.fixSelected()
    }

    SeparatorLine {}
}
