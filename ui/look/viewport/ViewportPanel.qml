pragma ComponentBehavior: Bound
import QtQuick
import Celsmith

// The viewport with its overlays: comparison, tool polylines, pixel probe, placeholder and notifications.
Rectangle {
    id: panel

    required property LookContext lookContext
    required property NotificationModel notifications
    required property JobQueue jobQueue
    required property Commands commands
    property alias spaceHeld: input.spaceHeld

    signal pressed

    // Maps a rectangle from the viewport's device pixels to this panel's coordinates.
    function mapRectToPanel(region: rect): rect {
        return Qt.rect(viewport.x + region.x * viewport.scale, viewport.y + region.y * viewport.scale, region.width * viewport.scale, region.height * viewport.scale);
    }

    clip: true
    color: Theme.window
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Viewport")

    Viewport {
        id: viewport

        objectName: "viewport"
        viewportModel: panel.lookContext.viewportModel
        notifications: panel.notifications
        readbackQueue: panel.lookContext.readbackQueue

        ViewportInput {
            id: input

            viewportModel: panel.lookContext.viewportModel
            toolController: panel.lookContext.toolController
            displayZoom: panel.lookContext.displayZoom
            onPressed: {
                panel.forceActiveFocus();
                panel.pressed();
            }
        }
    }

    Loader {
        anchors.fill: parent
        active: panel.lookContext.comparison.active
        sourceComponent: ComparisonSplitter {
            viewportModel: panel.lookContext.viewportModel
            comparison: panel.lookContext.comparison
            notifications: panel.notifications
        }
    }

    Item {
        x: viewport.x
        y: viewport.y
        width: viewport.width
        height: viewport.height
        scale: viewport.scale
        transformOrigin: Item.TopLeft

        ToolPolylineView {
            tool: panel.lookContext.toolController
            colors: Theme.polylineColors
        }
    }

    Item {
        readonly property rect region: panel.mapRectToPanel(panel.lookContext.viewportModel.imageRect)

        objectName: "viewportOverlay"
        x: region.x
        y: region.y
        width: region.width
        height: region.height
        Component.onCompleted: panel.commands.viewportOverlay = this
    }

    Rectangle {
        id: probeMarker

        readonly property rect pixelRect: panel.mapRectToPanel(panel.lookContext.probe.pixelRect)

        x: pixelRect.x - 3
        y: pixelRect.y - 3
        width: pixelRect.width + 6
        height: pixelRect.height + 6
        visible: probePanel.visible
        color: "transparent"
        border.color: Theme.window
        border.width: 3

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1
            color: "transparent"
            border.color: Theme.handle
        }
    }

    PlainLabel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        padding: 10
        visible: panel.lookContext.viewportModel.isDebugViewDisabled
        text: qsTr("This effect is off in the look, so its buffer is uniform.")
        background: PopupBackground {}
    }

    // Placed so that it does not cover the probed pixel.
    ProbePanel {
        id: probePanel

        probe: panel.lookContext.probe
        x: probeMarker.x > parent.width - width - 40 ? Theme.margin : parent.width - width - Theme.margin
        y: parent.height - height - Theme.margin
    }

    Rectangle {
        anchors.fill: parent
        visible: panel.lookContext.tree.empty
        color: Theme.window

        EmptyPlaceholder {
            visible: panel.jobQueue.currentLabel === ""
            title: qsTr("Drop a model here")
            text: qsTr("glTF, GLB, FBX, OBJ or DAE. A rigged character starts to walk at once.")

            AppButton {
                text: qsTr("Choose models…")
                toolTipText: qsTr("Open glTF, GLB, FBX, OBJ or DAE files (Ctrl+I)")
                onClicked: panel.commands.file.addModel.trigger()
            }
            AppButton {
                objectName: "emptyOpenSample"
                text: qsTr("Open the sample")
                toolTipText: qsTr("A sample scene for trying looks")
                onClicked: panel.commands.file.openSample.trigger()
            }
        }
    }
    NotificationList {
        notifications: panel.notifications
        jobQueue: panel.jobQueue
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.margin
        width: Math.min(560, parent.width - 2 * Theme.margin)
    }
}
