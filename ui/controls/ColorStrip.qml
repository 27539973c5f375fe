pragma ComponentBehavior: Bound
import QtQuick

// Shows `colors` side by side.
Item {
    id: strip

    property list<color> colors
    // Each colour's fraction of the width, or empty for equal widths.
    property list<real> fractions
    // The x coordinate at which each colour starts, followed by the end of the last.
    readonly property list<int> edges: {
        let sum = 0;
        return [0, ...Array.from(colors, (_, i) => Math.round(width * (sum += fractions.length > 0 ? fractions[i] ?? 0 : 1 / colors.length)))];
    }

    implicitHeight: 16

    Repeater {
        model: strip.colors.length

        Rectangle {
            required property int index

            x: strip.edges[index] ?? 0
            width: (strip.edges[index + 1] ?? 0) - x
            height: strip.height
            color: strip.colors[index] ?? "black"
        }
    }
}
