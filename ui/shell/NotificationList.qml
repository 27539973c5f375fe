pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Shows the errors and warnings until they are dismissed, and the progress of the running job.
ColumnLayout {
    id: list

    required property NotificationModel notifications
    required property JobQueue jobQueue

    spacing: 8

    Repeater {
        model: list.notifications.items

        Pane {
            id: entry

            required property int index
            required property notification modelData

            objectName: `notice.${index}`
            Layout.fillWidth: true
            padding: Theme.margin
            Accessible.role: Accessible.AlertMessage
            Accessible.name: `${modelData.title} ${modelData.text}`
            background: PopupBackground {
                border.color: entry.modelData.error ? Theme.error : Theme.hover
            }
            contentItem: RowLayout {
                ColumnLayout {
                    spacing: Theme.gap

                    PlainLabel {
                        Layout.fillWidth: true
                        visible: text !== ""
                        text: entry.modelData.title
                        font.bold: true
                        color: entry.modelData.error ? Theme.error : Theme.text
                    }
                    HelpText {
                        text: entry.modelData.text
                        color: Theme.text
                        maximumLineCount: 8
                        elide: Text.ElideRight
                    }
                }
                AppButton {
                    objectName: `dismiss.${entry.index}`
                    Layout.alignment: Qt.AlignTop
                    flat: true
                    iconName: "close"
                    toolTipText: qsTr("Dismiss")
                    onClicked: list.notifications.dismiss(entry.index)
                }
            }
        }
    }
    Pane {
        Layout.fillWidth: true
        visible: list.jobQueue.currentLabel !== "" && !progressDelay.running
        padding: Theme.margin
        background: PopupBackground {}
        contentItem: RowLayout {
            spacing: Theme.margin

            PlainLabel {
                Layout.fillWidth: true
                text: list.jobQueue.currentLabel
            }
            AppProgressBar {
                value: list.jobQueue.progress
            }
            AppButton {
                objectName: "cancelJob"
                text: qsTr("Cancel")
                toolTipText: qsTr("Cancel this task")
                onClicked: list.jobQueue.cancelCurrentJob()
            }
        }
    }
    // Hides the progress of jobs that finish within 250 ms.
    Timer {
        id: progressDelay

        readonly property bool busy: list.jobQueue.currentLabel !== ""

        interval: 250
        onBusyChanged: running = busy
    }
}
