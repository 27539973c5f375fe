pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Shows the pixel probe's rows, in pipeline order.
Pane {
    id: panel

    required property PixelProbeTool probe
    readonly property list<probeRow> rows: probe.rows

    objectName: "probe"
    width: 300
    visible: rows.length > 0
    padding: Theme.margin
    topPadding: 8
    font.pixelSize: Theme.smallFontSize
    background: PopupBackground {}

    contentItem: ColumnLayout {
        spacing: 3

        RowLayout {
            PlainLabel {
                Layout.fillWidth: true
                text: qsTr("Pixel %1, %2").arg(panel.probe.pixel.x).arg(panel.probe.pixel.y)
                font.bold: true
            }

            FlatButton {
                Layout.rightMargin: -Theme.gap
                iconName: "close"
                toolTipText: qsTr("Close (Esc)")
                onClicked: panel.probe.close()
            }
        }

        Repeater {
            model: panel.rows.length

            LabeledRow {
                id: row

                required property int index

                label: panel.rows[index]?.label ?? ""
                labelWidth: 84

                Rectangle {
                    implicitWidth: 12
                    implicitHeight: 12
                    radius: 2
                    visible: color.a > 0
                    color: panel.rows[row.index]?.color ?? "transparent"
                    border.color: Theme.faint
                }

                PlainLabel {
                    objectName: `probe.${row.label}`
                    Layout.fillWidth: true
                    text: panel.rows[row.index]?.text ?? ""
                    color: panel.rows[row.index]?.inactive ? Theme.muted : Theme.text
                    elide: Text.ElideMiddle
                }
            }
        }
    }
}
