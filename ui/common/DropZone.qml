import QtQuick
import Celsmith

// Imports the files that are dropped on it, and shows `text` while a drag is over it.
DropArea {
    id: zone

    required property FileImporter fileImporter
    // Whether a dropped model is added to the scene instead of replacing it.
    property bool addsToScene: false
    // A predicate on file URLs. Matching files are passed to imagesDropped(); any other image is imported as a palette.
    property var isImageFile: file => false
    property string text: addsToScene ? qsTr("Drop a model to add it to the scene") : qsTr("Drop a model to see it in this look,\nor a project, a look or a palette")

    signal imagesDropped(list<url> files)

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        const files = Array.from(drop.urls);
        const images = files.filter(isImageFile);
        imagesDropped(images);
        zone.fileImporter.importFiles(files.filter(file => !images.includes(file)), addsToScene);
        drop.accept(Qt.CopyAction);
    }

    Rectangle {
        anchors.fill: parent
        visible: zone.containsDrag
        color: Theme.scrim
        border.color: Theme.accent
        border.width: 2

        PlainLabel {
            anchors.fill: parent
            padding: 2 * Theme.margin
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            font.pixelSize: Theme.titleFontSize
            text: zone.text
        }
    }
}
