import QtQuick
import QtQuick.Layouts
import Celsmith

// The Skin workspace's inspector: brush settings, runtime effects, map generation and sprite sizes.
SidePanel {
    id: panel

    required property SkinContext workspaceContext
    required property PaintController paintController
    required property PaletteEditor paletteEditor
    readonly property MudController mudController: workspaceContext.mudController
    readonly property SpriteEditor editor: workspaceContext.editor

    function toggleSimulation(mode: int): void {
        panel.workspaceContext.timeline.playing = true;
        mudController.toggleSimulation(mode);
    }

    BrushColorSection {
        paintController: panel.paintController
        colors: panel.paletteEditor.colors
        showsMapColor: true
    }

    FormView {
        form: panel.paintController.form
    }

    CollapsibleSection {
        title: qsTr("Runtime effects")
        enabled: !panel.editor.empty

        LabeledRow {
            label: qsTr("Mud")

            Swatch {
                color: panel.mudController.color
                Accessible.name: qsTr("Colour of the mud")
                onClicked: picker.toggle()

                ColorPicker {
                    id: picker

                    x: -width - Theme.labelWidth - 2 * Theme.margin
                    color: panel.mudController.color
                    onPicked: color => panel.mudController.color = color
                }
            }

            IntegerField {
                objectName: "mud.amount"
                value: Math.round(100 * panel.mudController.amount)
                unit: "%"
                from: 1
                to: 100
                Accessible.name: qsTr("How fast mud builds up")
                onChosen: number => panel.mudController.amount = number / 100
            }
        }

        LabeledRow {
            label: qsTr("Splash height")

            IntegerField {
                objectName: "mud.height"
                value: panel.mudController.height
                unit: qsTr(" px")
                from: 1
                to: Math.max(2, panel.editor.frameSize.height)
                Accessible.name: qsTr("Splash height")
                onChosen: number => panel.mudController.height = number
            }
        }

        RowLayout {
            AppButton {
                objectName: "mud.run"
                Layout.fillWidth: true
                text: qsTr("Run through mud")
                primary: panel.mudController.mode === MudController.Mud
                toolTipText: qsTr("Mud builds up from the feet, on a layer of its own")
                onClicked: panel.toggleSimulation(MudController.Mud)
            }

            AppButton {
                objectName: "mud.wash"
                Layout.fillWidth: true
                text: qsTr("Wash")
                primary: panel.mudController.mode === MudController.Water
                enabled: primary || panel.mudController.hasMud
                toolTipText: qsTr("Rising water removes the mud")
                onClicked: panel.toggleSimulation(MudController.Water)
            }
        }
    }

    CollapsibleSection {
        title: qsTr("Map")
        enabled: !panel.editor.empty

        RowLayout {
            AppButton {
                objectName: "map.generate"
                Layout.fillWidth: true
                text: qsTr("Generate")
                primary: !panel.editor.hasMap && enabled
                toolTipText: qsTr("Assigns a unique colour to every texel of the skins. Frames are recoloured to match, and unlinked from their files. With no skin, one is made from the frames.")
                onClicked: panel.editor.generateMap()
            }

            AppButton {
                objectName: "map.extend"
                Layout.fillWidth: true
                text: qsTr("Extend")
                enabled: panel.editor.hasMap
                toolTipText: qsTr("Keep the map's colours, and add some for texels that you have painted since")
                onClicked: panel.editor.extendMap()
            }
        }

        LabeledSwitch {
            name: "showUnused"
            text: qsTr("Hatch texels that no frame uses")
            toolTipText: qsTr("These texels are never visible in a frame")
            on: panel.editor.showsUnused
            onSwitched: on => panel.editor.showsUnused = on
        }
    }

    CollapsibleSection {
        title: qsTr("Sizes")
        enabled: !panel.editor.empty

        LabeledRow {
            label: qsTr("Skins and map")

            AppButton {
                objectName: "resize.skins"
                Layout.fillWidth: true
                text: `${panel.editor.skinSize.width} × ${panel.editor.skinSize.height}…`
                toolTipText: qsTr("Resize them. The frames are remapped.")
                onClicked: resizeDialog.openDialog(false)
            }
        }

        LabeledRow {
            label: qsTr("Frames")

            AppButton {
                objectName: "resize.frames"
                Layout.fillWidth: true
                text: `${panel.editor.frameSize.width} × ${panel.editor.frameSize.height}…`
                toolTipText: qsTr("Change the canvas size of the frames")
                onClicked: resizeDialog.openDialog(true)
            }
        }
    }

    ResizeDialog {
        id: resizeDialog

        editor: panel.editor
    }
}
