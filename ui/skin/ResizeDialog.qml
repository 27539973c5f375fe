import QtQuick
import QtQuick.Layouts
import Celsmith

// Asks for a new size of the skins or of the frames, and applies that size.
ConfirmDialog {
    id: dialog

    required property SpriteEditor editor
    property bool resizesFrames: false
    // A ResizeMode value; applies to skins only.
    property int resizeMode: 0

    // Opens the dialog for the frames if `frames` is true, and for the skins otherwise.
    function openDialog(frames: bool): void {
        resizesFrames = frames;
        size.widthValue = (frames ? editor.frameSize : editor.skinSize).width;
        size.heightValue = (frames ? editor.frameSize : editor.skinSize).height;
        open();
    }

    title: resizesFrames ? qsTr("Resize the frames") : qsTr("Resize the skins")
    acceptButton.objectName: "resize.apply"
    acceptButton.text: qsTr("Resize")
    acceptButton.toolTipText: resizesFrames ? qsTr("Give every frame this size") : qsTr("Give every skin, layer and the map this size")
    onAccepted: {
        const newSize = Qt.size(size.widthValue, size.heightValue);
        if (resizesFrames)
            editor.resizeFrames(newSize);
        else
            editor.resizeSkins(newSize, resizeMode);
    }

    SizeFields {
        id: size

        label: qsTr("New size")
        maximum: dialog.resizesFrames ? 1024 : 256
    }

    SegmentedControl {
        objectName: "resize.how"
        Layout.fillWidth: true
        visible: !dialog.resizesFrames
        labels: [qsTr("Scale"), qsTr("Keep the top left"), qsTr("Keep the centre")]
        current: dialog.resizeMode
        onChosen: index => dialog.resizeMode = index
    }

    HelpText {
        text: dialog.resizesFrames ? qsTr("The feet stay at the middle of the bottom edge. Frames are unlinked from their files.") : qsTr("Every skin, every layer and the map change, and each pixel of the frames goes with its texel. They are unlinked from their files.")
    }
}
