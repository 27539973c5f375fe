import QtQuick
import QtQuick.Layouts
import Celsmith

// Selects the room's export format, and lists what that format cannot represent.
ConfirmDialog {
    id: dialog

    required property RoomFileController files
    required property FileChooser fileChooser

    title: qsTr("Export the room")
    width: 520
    acceptButton.objectName: "exportRoom"
    acceptButton.enabled: files.blockingError === ""
    acceptButton.text: qsTr("Choose a folder…")
    acceptButton.toolTipText: qsTr("Choose the output folder, and export")
    onAccepted: fileChooser.chooseDirectory(title, directory => dialog.files.exportTo(directory))
    onAboutToShow: files.updatePreview()

    SegmentedControl {
        objectName: "roomTarget"
        Layout.fillWidth: true
        labels: dialog.files.targetLabels
        toolTipTexts: dialog.files.targetDescriptions
        current: dialog.files.target
        onChosen: index => {
            dialog.files.target = index;
            dialog.files.updatePreview();
        }
    }

    HelpText {
        objectName: "roomExport.files"
        text: dialog.files.blockingError || dialog.files.fileNames.join(", ") || qsTr("Converting…")
        color: dialog.files.blockingError === "" ? Theme.muted : Theme.error
        maximumLineCount: 6
        elide: Text.ElideRight
    }

    HelpText {
        objectName: "roomExport.losses"
        visible: dialog.files.conversionWarnings.length > 0
        text: [qsTr("Lost in this conversion:"), ...dialog.files.conversionWarnings].join("\n• ")
        color: Theme.text
        maximumLineCount: 16
        elide: Text.ElideRight
    }
}
