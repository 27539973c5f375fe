import QtQuick
import Celsmith

// A labelled pair of integer fields for a width and a height, each from 1 to `maximum`.
LabeledRow {
    id: fields

    property int widthValue: 1
    property int heightValue: 1
    property int maximum: 256

    IntegerField {
        objectName: "size.width"
        value: fields.widthValue
        from: 1
        to: Math.max(2, Math.min(fields.maximum, 128))
        maximum: fields.maximum
        Accessible.name: qsTr("Width")
        onChosen: number => fields.widthValue = number
    }

    PlainLabel {
        text: "×"
    }

    IntegerField {
        objectName: "size.height"
        value: fields.heightValue
        from: 1
        to: Math.max(2, Math.min(fields.maximum, 128))
        maximum: fields.maximum
        Accessible.name: qsTr("Height")
        onChosen: number => fields.heightValue = number
    }
}
