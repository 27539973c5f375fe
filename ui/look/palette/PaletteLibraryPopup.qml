pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Lists the palette library. The hovered palette is previewed in the viewport.
AnchoredPopup {
    id: popup

    required property PaletteIo paletteIo

    width: 296
    padding: Theme.gap
    onAboutToHide: paletteIo.previewLibraryPalette(-1)

    AppListView {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: 420
        cacheBuffer: 1000
        model: popup.visible ? popup.paletteIo.library : []

        HoverHandler {
            onHoveredChanged: {
                if (!hovered)
                    popup.paletteIo.previewLibraryPalette(-1);
            }
        }

        delegate: ItemDelegate {
            id: entry

            required property int index
            required property paletteLibraryEntry modelData

            objectName: `library.${modelData.name}`
            width: list.width
            padding: 6
            rightPadding: 10
            focusPolicy: Qt.TabFocus
            Accessible.name: modelData.name
            onHoveredChanged: {
                if (hovered && popup.opened)
                    popup.paletteIo.previewLibraryPalette(index);
            }
            onClicked: {
                popup.paletteIo.applyLibraryPalette(index);
                popup.close();
            }

            background: Rectangle {
                radius: Theme.radius
                color: entry.hovered || entry.visualFocus ? Theme.hover : "transparent"
            }

            contentItem: ColumnLayout {
                spacing: 3

                RowLayout {
                    PlainLabel {
                        text: entry.modelData.name
                    }

                    MutedLabel {
                        Layout.fillWidth: true
                        horizontalAlignment: Text.AlignRight
                        text: entry.modelData.author
                        font.pixelSize: Theme.smallFontSize
                    }
                }

                ColorStrip {
                    Layout.fillWidth: true
                    implicitHeight: 12
                    colors: entry.modelData.colors
                }
            }
        }
    }
}
