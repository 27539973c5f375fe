pragma Singleton
import QtQuick

// The studio's colours, font sizes and metrics. Sizes are in logical pixels.
QtObject {
    readonly property color window: "#15161a"
    readonly property color panel: "#1e2026"
    readonly property color field: "#2a2d35"
    readonly property color hover: "#363a45"
    readonly property color line: "#30333c"
    readonly property color text: "#e4e5ea"
    readonly property color muted: "#9a9eab"
    readonly property color faint: "#62667a"
    readonly property color accent: "#f2a65e"
    readonly property color selectionBackground: "#3b332b"
    readonly property color accentFill: "#5c4a38"
    readonly property color error: "#f27d72"
    // For handles over the artwork, which must be visible on any colour.
    readonly property color handle: "white"
    readonly property color swatchBorder: "#18ffffff"
    readonly property color scrim: "#b015161a"

    // Indexed by ToolPolyline::ColorRole: the three axes, normal, faint, active, keep, drop and backing.
    readonly property list<color> polylineColors: ["#f2665e", "#8fd14f", "#5aa7f5", text, "#70e4e5ea", accent, "#8059e08a", "#90ff4d5e", scrim]
    // The colours of depth, crease, colour, object and geometry lines, matching debugView.frag.
    readonly property list<color> edgeDetectorColors: ["#ff6b5e", "#4fc3ff", "#7be07b", "#ffd54a", "#c792ff"]

    readonly property int fontSize: 13
    readonly property int smallFontSize: 12
    readonly property int tinyFontSize: 10
    readonly property int titleFontSize: 16
    readonly property int gap: 4
    readonly property int margin: 12
    readonly property int radius: 4
    readonly property int controlHeight: 24
    readonly property int rowHeight: 28
    readonly property int barHeight: 36
    readonly property int labelWidth: 112

    // The URL of the icon `name`, or an empty URL if `name` is empty.
    function getIconUrl(name: string): url {
        return name === "" ? "" : `qrc:/icons/${name}.svg`;
    }
}
