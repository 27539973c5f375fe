pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Asks for the cell size by which a strip or grid image is sliced into frames.
ConfirmDialog {
    id: dialog

    // The size of the whole image, in pixels.
    property size imageSize: Qt.size(1, 1)
    readonly property int columns: imageSize.width / cellFields.widthValue
    readonly property int rows: imageSize.height / cellFields.heightValue
    readonly property bool dividesEvenly: columns * cellFields.widthValue === imageSize.width && rows * cellFields.heightValue === imageSize.height

    // Emitted with the cell size in pixels when the user confirms.
    signal cellSizeAccepted(size cellSize)

    // Opens the dialog for `image`, which is `size` pixels large, with `suggestedCellSize` as the initial value.
    function openDialog(image: var, size: size, suggestedCellSize: size): void {
        preview.image = image;
        imageSize = size;
        cellFields.widthValue = suggestedCellSize.width;
        cellFields.heightValue = suggestedCellSize.height;
        open();
    }

    title: qsTr("Slice into frames")
    closePolicy: ModalDialog.CloseOnEscape
    statusLabel.color: dividesEvenly ? Theme.muted : Theme.error
    statusLabel.text: dividesEvenly ? qsTr("Columns: %1, rows: %2").arg(columns).arg(rows) : qsTr("The frame size must divide %1 × %2 evenly").arg(imageSize.width).arg(imageSize.height)
    acceptButton.objectName: "cell.apply"
    acceptButton.enabled: dividesEvenly
    acceptButton.text: qsTr("Import")
    acceptButton.toolTipText: qsTr("Slice the image into frames of this size")
    onAccepted: cellSizeAccepted(Qt.size(cellFields.widthValue, cellFields.heightValue))

    Rectangle {
        readonly property real fitScale: Math.min(400 / dialog.imageSize.width, 220 / dialog.imageSize.height)

        Layout.alignment: Qt.AlignHCenter
        implicitWidth: dialog.imageSize.width * (fitScale > 1 ? Math.floor(fitScale) : fitScale)
        implicitHeight: implicitWidth * dialog.imageSize.height / dialog.imageSize.width
        color: Theme.field

        RasterImageItem {
            id: preview

            anchors.fill: parent
        }

        Repeater {
            model: dialog.columns * dialog.rows <= 512 ? dialog.columns * dialog.rows : 0

            Rectangle {
                required property int index

                x: index % dialog.columns * width
                y: Math.floor(index / dialog.columns) * height
                width: preview.width * cellFields.widthValue / dialog.imageSize.width
                height: preview.height * cellFields.heightValue / dialog.imageSize.height
                color: "transparent"
                border.color: Theme.accent
            }
        }
    }

    SizeFields {
        id: cellFields

        label: qsTr("Frame size")
        maximum: Math.max(dialog.imageSize.width, dialog.imageSize.height)
    }
}
