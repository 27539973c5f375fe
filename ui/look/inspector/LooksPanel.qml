import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the project's looks, if it has more than one, and the built-in looks.
ColumnLayout {
    id: panel

    required property LookListModel projectLooks
    required property LookListModel builtInLooks
    readonly property bool hasMultipleLooks: projectLooks.hasMultipleLooks

    spacing: 0
    Layout.fillHeight: false

    SectionHeader {
        id: sectionHeader

        text: qsTr("Looks")
        toolTipText: qsTr("A built-in look replaces the settings of the look in use, but leaves the camera and the sun where they are.")

        FlatButton {
            objectName: "looks.add"
            Layout.rightMargin: -Theme.gap
            iconName: "add"
            toolTipText: qsTr("Duplicate this look, and edit the copy")
            onClicked: panel.projectLooks.duplicateActiveLook()
        }
    }

    ColumnLayout {
        visible: sectionHeader.expanded
        spacing: 0

        LookGrid {
            visible: panel.hasMultipleLooks
            lookModel: panel.projectLooks
            availableWidth: panel.width
            showsProjectLooks: true
        }

        RowLayout {
            Layout.leftMargin: panel.hasMultipleLooks ? 8 : Theme.margin
            Layout.bottomMargin: panel.hasMultipleLooks ? 0 : 8
            Layout.rightMargin: Theme.margin
            spacing: Theme.gap

            FlatButton {
                objectName: "looks.remove"
                visible: panel.hasMultipleLooks
                iconName: "trash"
                toolTipText: qsTr("Remove this look from the project")
                onClicked: panel.projectLooks.removeActiveLook()
            }

            MutedLabel {
                visible: !panel.hasMultipleLooks
                rightPadding: Theme.gap
                text: qsTr("Name")
            }

            CommitTextField {
                objectName: "looks.name"
                Layout.fillWidth: true
                committedText: panel.projectLooks.name
                Accessible.name: qsTr("Name of the look")
                toolTipText: qsTr("The look's name, also used as its file name")
                onCommitted: text => panel.projectLooks.name = text
            }
        }

        MutedLabel {
            leftPadding: Theme.margin
            topPadding: 8
            bottomPadding: 6
            visible: panel.hasMultipleLooks
            text: qsTr("Replace it with a built-in look")
            font.pixelSize: Theme.smallFontSize
        }
    }

    LookGrid {
        Layout.bottomMargin: Theme.gap
        visible: sectionHeader.expanded
        lookModel: panel.builtInLooks
        availableWidth: panel.width
    }

    SeparatorLine {}
}
