import QtQuick
import QtQuick.Layouts
import Celsmith

// A SectionHeader with collapsible content. Its children are laid out in a column.
ColumnLayout {
    property alias title: sectionHeader.text
    // Shown beside the title while the section is collapsed.
    property alias summary: sectionHeader.summary
    property alias expanded: sectionHeader.expanded
    default property alias content: column.data

    Layout.fillHeight: false
    spacing: 0

    children: [
        SectionHeader {
            id: sectionHeader

            objectName: `section.${text}`
        },
        ColumnLayout {
            id: column

            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            Layout.bottomMargin: 10
            visible: sectionHeader.expanded
            spacing: Theme.gap
        },
        SeparatorLine {}
    ]
}
