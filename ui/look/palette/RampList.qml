pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// Lists the ramps in use. A ramp is a list of palette indices, from dark to light.
ColumnLayout {
    id: list

    required property RampEditor editor
    required property ParamModel param
    // Whether to list the ramp of each material too.
    required property bool detailed
    readonly property list<rampRow> ramps: visible ? editor.ramps : []
    readonly property bool hasLongNames: ramps.some(ramp => ramp.name.length > 2)
    readonly property list<rampRow> materials: detailed && visible ? editor.materials : []
    property int maxListedRamps: 20
    readonly property int maxListedMaterials: 16
    // The indices of the materials whose names contain the search text.
    readonly property list<int> matchingIndices: {
        const query = searchField.visible ? searchField.text.toLowerCase() : "";
        return Array.from(materials, (material, index) => material.name.toLowerCase().includes(query) ? index : -1).filter(index => index >= 0);
    }

    objectName: param.key
    spacing: 2

    RowLayout {
        spacing: 0

        MutedLabel {
            Layout.fillWidth: true
            text: list.param.isDefault ? qsTr("Ramps, found in the palette") : list.param.label
        }

        FlatButton {
            visible: !list.param.isDefault
            iconName: "reset"
            toolTipText: qsTr("Find the ramps in the palette again")
            onClicked: list.param.reset()
        }

        FlatButton {
            objectName: "ramps.add"
            iconName: "add"
            toolTipText: qsTr("Make a ramp of the selected colours")
            onClicked: {
                list.editor.addRampFromSelection();
                list.maxListedRamps = Math.max(list.maxListedRamps, list.ramps.length);
            }
        }
    }

    Repeater {
        model: Math.min(list.ramps.length, list.maxListedRamps)

        LabeledRow {
            id: ramp

            required property int index

            label: list.ramps[index]?.name ?? ""
            labelWidth: list.hasLongNames ? 60 : 24

            ColorStrip {
                Layout.fillWidth: true
                implicitHeight: 20
                colors: list.ramps[ramp.index]?.colors ?? []

                TapHandler {
                    onTapped: list.editor.selectRampColors(ramp.index)
                }
            }

            CommitTextField {
                objectName: `ramp.${ramp.label}`
                Layout.preferredWidth: 104
                implicitHeight: 20
                font.pixelSize: Theme.smallFontSize
                autoScroll: activeFocus
                committedText: list.ramps[ramp.index]?.value ?? ""
                Accessible.name: qsTr("Palette indices of ramp %1, from 0, dark to light").arg(ramp.label)
                onCommitted: text => list.editor.setRampFromText(ramp.label, text)
            }

            FlatButton {
                implicitHeight: 20
                horizontalPadding: 0
                iconName: "close"
                enabled: list.ramps.length > 1
                toolTipText: qsTr("Remove this ramp. Its colours stay.")
                onClicked: list.editor.setRampFromText(ramp.label, "")
            }
        }
    }

    FlatButton {
        objectName: "ramps.more"
        visible: list.ramps.length > list.maxListedRamps
        implicitHeight: 20
        font.pixelSize: Theme.smallFontSize
        text: qsTr("%1 more ramps").arg(list.ramps.length - list.maxListedRamps)
        toolTipText: qsTr("List the next twenty")
        onClicked: list.maxListedRamps += 20
    }

    CaptionText {
        text: list.editor.validationError
        color: Theme.error
    }

    MutedLabel {
        Layout.topMargin: 8
        visible: list.materials.length > 0
        text: qsTr("The ramp of each material")
    }

    CommitTextField {
        id: searchField

        objectName: "ramps.search"
        Layout.fillWidth: true
        visible: list.materials.length > list.maxListedMaterials
        placeholderText: qsTr("Find among %1 materials").arg(list.materials.length)
        Accessible.name: qsTr("Part of a material's name")
        onCommitted: text => committedText = text
    }

    Repeater {
        model: Math.min(list.matchingIndices.length, list.maxListedMaterials)

        LabeledRow {
            id: material

            required property int index
            readonly property int materialIndex: list.matchingIndices[index] ?? -1

            label: list.materials[materialIndex]?.name ?? ""
            labelWidth: 88

            RampSelector {
                editor: list.editor
                name: `materialRamp.${material.label}`
                ramp: list.materials[material.materialIndex]?.value ?? ""
                nearestColors: list.materials[material.materialIndex]?.colors ?? []
                onChosen: ramp => list.editor.assignToMaterial(material.label, ramp)
            }
        }
    }

    CaptionText {
        visible: list.matchingIndices.length > list.maxListedMaterials
        text: qsTr("And %1 more. Type part of a name above.").arg(list.matchingIndices.length - list.maxListedMaterials)
    }
}
