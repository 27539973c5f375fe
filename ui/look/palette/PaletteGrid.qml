pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The palette's swatches and tool bar.
ColumnLayout {
    id: root

    required property LookContext lookContext
    required property Commands commands
    // Whether to show the palette's source, each colour's coverage of the image, and the colour editor.
    required property bool detailed
    readonly property PaletteEditor paletteEditor: lookContext.paletteEditor
    readonly property PaletteIo paletteIo: lookContext.paletteIo
    // The entry that the detail line describes: the hovered one, or else the current one.
    readonly property int detailIndex: grid.hoveredIndex >= 0 ? grid.hoveredIndex : paletteEditor.currentIndex

    spacing: Theme.gap

    RowLayout {
        visible: root.detailed
        spacing: Theme.gap

        TintedIcon {
            visible: root.paletteIo.linkedFile !== ""
            iconName: "link"
        }

        PlainLabel {
            objectName: "paletteOrigin"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.controlHeight
            color: root.paletteIo.linkIsBroken ? Theme.error : Theme.muted
            text: (root.paletteIo.linkIsBroken ? qsTr("Missing: %1") : "%1").arg(root.paletteIo.linkedFile.split("/").pop() || root.paletteIo.attribution || qsTr("Custom colours, not linked to a file"))
        }

        FlatButton {
            objectName: "swatches.unlink"
            visible: root.paletteIo.linkedFile !== ""
            text: qsTr("Unlink")
            toolTipText: qsTr("The palette is reloaded whenever this file is saved. Unlinking, or any edit here, ends that. The file is never written.")
            onClicked: root.paletteIo.unlinkFile()
        }
    }

    SwatchGrid {
        id: grid

        paletteEditor: root.paletteEditor
        Layout.fillWidth: true
        coverage: root.detailed && root.lookContext.eyedropper.coverage.some(fraction => fraction > 0) ? root.lookContext.eyedropper.coverage : []
        onHoveredIndexChanged: root.lookContext.eyedropper.highlightEntry(root.detailed ? hoveredIndex : -1)
        onActivated: picker.visible = !root.detailed

        ColorPicker {
            id: picker

            color: root.paletteEditor.color
            onPicked: color => root.paletteEditor.color = color
        }
    }

    ColorStrip {
        objectName: "coverage"
        Layout.fillWidth: true
        implicitHeight: 8
        visible: root.detailed
        colors: grid.coverage.length > 0 ? grid.colors : []
        fractions: grid.coverage
        Accessible.name: qsTr("How much of the image each colour covers")
    }

    MutedLabel {
        objectName: "swatchDetail"
        Layout.fillWidth: true
        font.pixelSize: Theme.smallFontSize
        text: {
            const fraction = grid.coverage[root.detailIndex];
            const usage = fraction === undefined ? [] : [fraction === 0 ? qsTr("not in the image") : qsTr("%1% of the image").arg(Number((100 * fraction).toPrecision(2)))];
            return [qsTr("Index %1").arg(root.detailIndex), String(grid.colors[root.detailIndex]), ...usage].join(" · ");
        }
    }

    PaletteToolBar {
        lookContext: root.lookContext
        commands: root.commands
        onColorAdded: picker.visible = !root.detailed
    }

    Loader {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.gap
        active: root.detailed
        visible: active

        sourceComponent: ColorEditor {
            color: root.paletteEditor.color
            onPicked: color => root.paletteEditor.color = color
        }
    }
}
