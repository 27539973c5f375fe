pragma ComponentBehavior: Bound
import QtQuick
import Celsmith

// The histogram of one detector's edge strengths, with a handle for the threshold. Edges to its right are drawn.
Rectangle {
    id: histogram

    required property EdgeThresholdModel edgeThresholds
    // An EdgeDetector value.
    required property int detector
    readonly property edgeHistogram histogramData: edgeThresholds.histograms[detector]
    readonly property list<real> barHeights: histogramData.barHeights
    readonly property real pitch: width / Math.max(1, barHeights.length)

    objectName: `histogram.${detector}`
    implicitHeight: 64
    color: Theme.window
    radius: 2
    activeFocusOnTab: true
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Threshold on the histogram of edges")
    Keys.onLeftPressed: edgeThresholds.moveThreshold(detector, histogramData.threshold - 0.02)
    Keys.onRightPressed: edgeThresholds.moveThreshold(detector, histogramData.threshold + 0.02)

    Repeater {
        model: histogram.barHeights.length

        Rectangle {
            required property int index

            x: Math.round(index * histogram.pitch)
            y: histogram.height - height
            width: Math.round((index + 1) * histogram.pitch) - x - 1
            height: Math.ceil((histogram.barHeights[index] ?? 0) * (histogram.height - 16))
            color: (index + 0.5) / histogram.barHeights.length > histogram.histogramData.threshold ? Theme.edgeDetectorColors[histogram.detector] : Theme.faint
        }
    }

    PlainLabel {
        x: Theme.gap
        text: histogram.histogramData.minimumLabel
        color: Theme.faint
        font.pixelSize: Theme.tinyFontSize
    }

    PlainLabel {
        x: parent.width - width - Theme.gap
        text: histogram.histogramData.maximumLabel
        color: Theme.faint
        font.pixelSize: Theme.tinyFontSize
    }

    SliderHandle {
        x: Math.round(histogram.histogramData.threshold * parent.width) - width / 2
        width: 4
        color: histogram.activeFocus || dragArea.pressed ? Theme.accent : Theme.handle
    }

    UndoGroupMouseArea {
        id: dragArea

        cursorShape: Qt.SizeHorCursor
        onPressed: mouse => positionChanged(mouse)
        onPositionChanged: mouse => histogram.edgeThresholds.moveThreshold(histogram.detector, mouse.x / width)
    }
}
