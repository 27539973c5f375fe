pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The PropertyRow of a look parameter, with a reset button and the controls for the look's own value types.
PropertyRow {
    id: paramEditor

    required property LookContext lookContext
    required property ParamModel param
    required property Commands commands
    // Whether there is room for the detailed editors.
    required property bool detailed
    // Whether the parameter is `palette.matched`, a colour list that is edited as a switch.
    readonly property bool isIndexSwap: param.key === "palette.matched"
    // Whether the parameter is the palette itself, as opposed to another list of colours.
    readonly property bool isPalette: param.key === "palette.colors"
    // Whether the pointer is over the row.
    required property bool hovered
    // Whether an integer has at most four values, so that it is edited with a SegmentedControl.
    readonly property bool hasFewValues: param.sliderMaximum - param.sliderMinimum <= 3

    readonly property Component colorEditor: ColorField {
        param: paramEditor.param
    }
    readonly property Component colorSourceEditor: ColumnLayout {
        spacing: Theme.gap

        Loader {
            Layout.fillWidth: true
            sourceComponent: paramEditor.standardControl
        }
        ColorField {
            visible: paramEditor.param.number === paramEditor.param.options.length - 1
            param: paramEditor.param
        }
    }
    readonly property Component paletteGridEditor: PaletteGrid {
        lookContext: paramEditor.lookContext
        commands: paramEditor.commands
        detailed: paramEditor.detailed
    }
    readonly property Component colorListEditor: ColorListField {
        param: paramEditor.param
        paletteEditor: paramEditor.lookContext.paletteEditor
    }
    readonly property Component indexSwapEditor: AppSwitch {
        objectName: paramEditor.param.key
        on: paramEditor.lookContext.paletteEditor.swapsByIndex
        toolTipText: qsTr("Each pixel keeps its index. A palette that you load, or a colour that you edit, then recolours the image without moving any pixel.")
        Accessible.name: paramEditor.param.label
        onSwitched: on => paramEditor.lookContext.paletteEditor.swapsByIndex = on
    }
    readonly property Component celBandEditor: CelBandBar {
        bandEditor: paramEditor.lookContext.bandEditor
        param: paramEditor.param
    }
    readonly property Component segmentedEditor: SegmentedControl {
        objectName: paramEditor.param.key
        labels: Array.from({ length: paramEditor.param.sliderMaximum - paramEditor.param.sliderMinimum + 1 }, (_, i) => String(paramEditor.param.sliderMinimum + i))
        current: paramEditor.param.number - paramEditor.param.sliderMinimum
        toolTipText: paramEditor.param.help
        Accessible.name: paramEditor.param.label
        onChosen: index => paramEditor.param.number = paramEditor.param.sliderMinimum + index
    }
    readonly property Component rampSelector: RampSelector {
        editor: paramEditor.lookContext.ramps
        name: paramEditor.param.key
        ramp: paramEditor.param.text
        onChosen: ramp => paramEditor.lookContext.ramps.assignToSelection(ramp)
    }
    readonly property Component textEditor: CommitTextField {
        objectName: paramEditor.param.key
        committedText: paramEditor.param.text
        placeholderText: qsTr("Automatic")
        Accessible.name: paramEditor.param.label
        onCommitted: text => paramEditor.param.setFromText(text)
    }
    readonly property Component fileEditor: FileField {
        fileCommands: paramEditor.commands.file
        param: paramEditor.param
    }
    readonly property Component rectListEditor: RectListEditor {
        overlay: paramEditor.commands.viewportOverlay
        param: paramEditor.param
    }
    readonly property Component rampListEditor: RampList {
        editor: paramEditor.lookContext.ramps
        detailed: paramEditor.detailed
        param: paramEditor.param
    }
    readonly property Component viewListEditor: SavedViewList {
        viewportModel: paramEditor.lookContext.viewportModel
        objectName: paramEditor.param.key
    }

    propertyModel: param
    spansRow: isPalette || [ParamModel.Bands, ParamModel.RampList].includes(param.valueType)
    labelColor: param.isOverride ? Theme.accent : Theme.muted
    labelToolTipText: qsTr("%1\n\nIn a look's file: %2").arg(param.help).arg(param.key)
    labelButtons: FlatButton {
        objectName: `reset.${paramEditor.param.key}`
        visible: !paramEditor.param.isDefault && paramEditor.hovered
        iconName: "reset"
        toolTipText: paramEditor.param.isOverride ? qsTr("Remove this override (Backspace)") : qsTr("Reset to the default (Backspace)")
        onClicked: paramEditor.param.reset()
    }
    // Indexed by ParamModel.ValueType.
    control: [standardControl, hasFewValues ? segmentedEditor : standardControl, standardControl, colorEditor, standardControl, colorSourceEditor, isIndexSwap ? indexSwapEditor : isPalette ? paletteGridEditor : colorListEditor, celBandEditor, param.key === "ramp" ? rampSelector : textEditor, fileEditor, rectListEditor, rampListEditor, viewListEditor][param.valueType]
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Backspace && !spansRow;
        if (event.accepted)
            param.reset();
    }
}
