import QtQuick
import QtQuick.Layouts
import Celsmith

// An integer input. A drag ranges from `from` to `to`; a typed value may be as large as `maximum`.
NumberField {
    property int maximum: to
    // The suffix of the displayed value.
    property string unit

    signal chosen(int number)

    Layout.fillWidth: true
    text: `${value}${unit}`
    step: 1
    onMoved: number => chosen(Math.max(from, Math.min(maximum, Math.round(number))))
    onTyped: input => {
        if (!isNaN(parseFloat(input)))
            moved(parseFloat(input.replace(",", ".")));
    }
}
