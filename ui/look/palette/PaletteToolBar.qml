pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The buttons under the palette: library, load, save, extract, sort, generate a ramp, remove and add.
RowLayout {
    id: toolBar

    required property LookContext lookContext
    required property Commands commands
    readonly property PaletteEditor paletteEditor: lookContext.paletteEditor

    signal colorAdded

    Layout.leftMargin: -Theme.gap
    Layout.rightMargin: -Theme.gap
    spacing: 2

    FlatButton {
        objectName: "swatches.library"
        iconName: "library"
        toolTipText: qsTr("Choose from the library of palettes")
        onClicked: libraryPopup.toggle()

        PaletteLibraryPopup {
            id: libraryPopup

            paletteIo: toolBar.lookContext.paletteIo
        }
    }

    FlatButton {
        objectName: "swatches.load"
        iconName: "folder"
        toolTipText: qsTr("Load a palette file, or drop one on the window")
        onClicked: toolBar.commands.file.loadPalette.trigger()
    }

    FlatButton {
        objectName: "swatches.save"
        iconName: "save"
        toolTipText: qsTr("Save the palette as a file")
        onClicked: toolBar.commands.file.savePalette.trigger()
    }

    FlatButton {
        objectName: "swatches.extract"
        iconName: "wand"
        toolTipText: qsTr("Extract colours from the scene or an image")
        onClicked: extractPopup.toggle()

        AnchoredPopup {
            id: extractPopup

            property int colorCount: 16

            width: 280

            LabeledRow {
                label: qsTr("Colours")

                IntegerField {
                    objectName: "extract.count"
                    value: extractPopup.colorCount
                    from: 2
                    to: 64
                    maximum: 256
                    Accessible.name: qsTr("Number of colours")
                    onChosen: number => extractPopup.colorCount = number
                }
            }

            RowLayout {
                AppButton {
                    objectName: "extract.scene"
                    Layout.fillWidth: true
                    text: qsTr("From the scene")
                    toolTipText: qsTr("The lit colours in the viewport, before quantization")
                    onClicked: toolBar.lookContext.paletteIo.extractFromScene(extractPopup.colorCount)
                }

                AppButton {
                    objectName: "extract.image"
                    Layout.fillWidth: true
                    text: qsTr("From an image…")
                    toolTipText: qsTr("Extract the colours that best represent an image")
                    onClicked: {
                        extractPopup.close();
                        toolBar.commands.file.chooseImage(qsTr("Extract colours"), file => toolBar.lookContext.paletteIo.extractFromImage(file, extractPopup.colorCount));
                    }
                }
            }
        }
    }

    FlatButton {
        objectName: "swatches.sort"
        iconName: "sort"
        toolTipText: qsTr("Sort the palette, or the selected colours")
        onClicked: sortMenu.open()

        CommandMenu {
            id: sortMenu

            y: parent.height
            width: 160

            Repeater {
                model: [qsTr("By lightness"), qsTr("By hue"), qsTr("By chroma"), qsTr("Into ramps")]

                CommandMenuItem {
                    required property int index
                    required property string modelData

                    objectName: `sort.${index}`
                    text: modelData
                    onTriggered: toolBar.paletteEditor.sortColors(index)
                }
            }
        }
    }

    FlatButton {
        objectName: "swatches.ramp"
        iconName: "ramp"
        toolTipText: qsTr("Make a hue-shifted ramp through this colour")
        onClicked: rampGenerator.toggle()

        RampGeneratorPopup {
            id: rampGenerator

            ramps: toolBar.lookContext.ramps
        }
    }

    Item {
        Layout.fillWidth: true
    }

    FlatButton {
        objectName: "swatches.remove"
        iconName: "remove"
        enabled: toolBar.paletteEditor.canRemove
        toolTipText: qsTr("Remove the selected colours (Del)")
        onClicked: toolBar.paletteEditor.removeSelection()
    }

    FlatButton {
        objectName: "swatches.add"
        iconName: "add"
        enabled: toolBar.paletteEditor.canAdd
        toolTipText: qsTr("Add a colour after this one")
        onClicked: {
            toolBar.paletteEditor.duplicateCurrent();
            toolBar.colorAdded();
        }
    }
}
