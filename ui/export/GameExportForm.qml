pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Selects the target engine and the output directory, and lists the files that the export would write.
ColumnLayout {
    id: form

    required property GameExporter gameExporter
    required property FileChooser fileChooser

    function browseForDirectory(): void {
        form.fileChooser.chooseDirectory(qsTr("The game's folder"), directory => form.gameExporter.setDirectory(directory));
    }

    spacing: 8

    SegmentedControl {
        objectName: "game.target"
        Layout.fillWidth: true
        labels: form.gameExporter.targetLabels
        toolTipTexts: form.gameExporter.targetDescriptions
        current: form.gameExporter.target
        onChosen: index => form.gameExporter.target = index
    }

    LabeledRow {
        label: qsTr("Folder")
        labelWidth: 52

        CommitTextField {
            objectName: "game.folder"
            Layout.fillWidth: true
            committedText: form.gameExporter.directory
            placeholderText: qsTr("None chosen yet")
            Accessible.name: qsTr("The game's folder")
            toolTipText: qsTr("The folder is created if it does not exist")
            onCommitted: text => form.gameExporter.setDirectoryFromText(text)
        }
        AppButton {
            objectName: "game.choose"
            primary: form.gameExporter.directory === ""
            text: qsTr("Choose…")
            toolTipText: qsTr("The folder is saved in the project")
            onClicked: form.browseForDirectory()
        }
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: 156
        color: Theme.window
        radius: Theme.radius

        AppListView {
            objectName: "game.files"
            anchors.fill: parent
            anchors.margins: 6
            model: form.gameExporter.files
            Accessible.name: qsTr("Files")
            delegate: RowLayout {
                id: row

                required property string name
                required property string statusText
                required property bool userOwned

                width: ListView.view.width - 12
                height: 18

                PlainLabel {
                    Layout.fillWidth: true
                    text: row.name
                    elide: Text.ElideMiddle
                }
                PlainLabel {
                    text: row.statusText
                    color: row.userOwned ? Theme.accent : Theme.muted
                }
            }
        }
        HelpText {
            objectName: "game.obstacle"
            anchors.fill: parent
            anchors.margins: 6
            visible: form.gameExporter.summary === ""
            text: form.gameExporter.blockingError || qsTr("Preparing…")
            color: form.gameExporter.blockingError === "" ? Theme.muted : Theme.error
        }
    }

    HelpText {
        objectName: "game.summary"
        text: form.gameExporter.summary || " "
    }

    ScrollView {
        id: warningScroll

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(warningText.implicitHeight, 88)
        visible: form.gameExporter.warnings.length > 0
        contentWidth: availableWidth
        ScrollBar.vertical: AppScrollBar {
            x: warningScroll.width - width
            height: warningScroll.height
        }

        HelpText {
            id: warningText

            objectName: "game.notes"
            width: warningScroll.availableWidth - 12
            text: form.gameExporter.warnings.map(warning => `• ${warning}`).join("\n")
            color: Theme.text
        }
    }
}
