import QtQuick
import QtQuick.Layouts
import Celsmith

// Displays a PaintPane under a title bar, and forwards pointer input to the pane. Children are placed beside the title.
Rectangle {
    id: view

    required property PaintPane pane
    required property string title
    required property NotificationModel notifications
    required property FileImporter fileImporter
    // True while Space is down, so that a drag pans.
    property bool spaceHeld: false
    // Text that is displayed while the pane has no content.
    property string placeholderText
    // Text that is displayed while files are dragged over the pane.
    property string dropText
    // Predicate on a file URL that selects the files for dropped().
    required property var isImageFile
    default property alias extras: extras.data

    signal pressed
    signal dropped(list<url> files)

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: 1
    color: Theme.window
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: title

    children: [
        RowLayout {
            id: header

            x: 10
            width: view.width - 14
            height: 30
            spacing: 2

            MutedLabel {
                Layout.fillWidth: true
                text: view.title
            }

            RowLayout {
                id: extras

                Layout.fillWidth: false
                spacing: 2
            }

            FlatButton {
                horizontalPadding: Theme.gap
                font.pixelSize: Theme.smallFontSize
                text: view.pane.zoom >= 1 ? `${view.pane.zoom}×` : `1/${Math.round(1 / view.pane.zoom)}×`
                toolTipText: qsTr("Fit the image (F). The wheel zooms.")
                onClicked: view.pane.fitToView()
            }
        },
        Item {
            y: header.height
            width: view.width
            height: view.height - y
            clip: true

            CompositeView {
                objectName: `${view.objectName}.canvas`
                pane: view.pane
                notifications: view.notifications

                ToolPolylineView {
                    tool: view.pane
                    colors: Theme.polylineColors
                }

                MouseArea {
                    property point lastPosition
                    property bool panning: false

                    anchors.fill: parent
                    acceptedButtons: Qt.AllButtons
                    hoverEnabled: true
                    preventStealing: true
                    cursorShape: panning ? Qt.ClosedHandCursor : view.spaceHeld ? Qt.OpenHandCursor : Qt.CrossCursor
                    onPressed: mouse => {
                        view.pressed();
                        lastPosition = Qt.point(mouse.x, mouse.y);
                        panning = view.spaceHeld || mouse.button === Qt.MiddleButton;
                        if (!panning)
                            view.pane.press({ position: lastPosition, button: mouse.button, modifiers: mouse.modifiers });
                    }
                    onPositionChanged: mouse => {
                        const point = Qt.point(mouse.x, mouse.y);
                        if (panning)
                            view.pane.pan(Qt.point(point.x - lastPosition.x, point.y - lastPosition.y));
                        else if (pressed)
                            view.pane.drag({ position: point, modifiers: mouse.modifiers });
                        else
                            view.pane.hover({ position: point, modifiers: mouse.modifiers });
                        lastPosition = point;
                    }
                    onReleased: canceled()
                    onCanceled: {
                        panning = false;
                        view.pane.release();
                    }
                    onExited: view.pane.leave()
                    onWheel: wheel => view.pane.zoomByNotches(wheel.angleDelta.y / 120, Qt.point(wheel.x, wheel.y))
                }
            }

            MutedLabel {
                anchors.centerIn: parent
                width: Math.min(240, parent.width - 2 * Theme.margin)
                text: view.placeholderText
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        },
        DropZone {
            anchors.fill: parent
            fileImporter: view.fileImporter
            text: view.dropText
            isImageFile: view.isImageFile
            onImagesDropped: files => view.dropped(files)
        }
    ]
}
