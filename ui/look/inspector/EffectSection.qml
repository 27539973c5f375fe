pragma ComponentBehavior: Bound
import QtCore
import QtQuick
import QtQuick.Layouts
import Celsmith

// The inspector section of one effect: a header with its switch, its presets, and a row for each applicable parameter.
ColumnLayout {
    id: root

    required property LookContext lookContext
    required property EffectModel effect
    required property Commands commands
    // Whether the section is on the effect's own tab, which has room for the detailed editors.
    required property bool detailed
    property bool showsAdvanced: false
    // Whether the section has ever been expanded. The parameter rows are created only then.
    property bool wasExpanded: false

    spacing: 0
    visible: effect.applicable
    Component.onCompleted: wasExpanded = sectionHeader.expanded

    Settings {
        property alias expanded: sectionHeader.expanded

        category: `${root.detailed ? "editor" : "effect"} ${root.effect.name}`
    }
    SectionHeader {
        id: sectionHeader

        // Extra search terms for the command search.
        readonly property string keywords: root.effect.toggleParam?.key ?? ""

        objectName: `section.${root.effect.name}`
        expanded: (root.detailed ? ["Palette", "Dither", "Depth lines", "Crease lines", "Colour lines", "Ink", "Objects and materials"] : ["Pixels", "Cel bands", "Palette"]).includes(root.effect.name)
        text: root.effect.label
        summary: root.effect.summary
        toolTipText: root.effect.help
        onExpandedChanged: root.wasExpanded = root.wasExpanded || expanded

        FlatButton {
            objectName: `share.${root.effect.name}`
            visible: root.effect.toggleParam?.isOverride ?? false
            iconName: "reset"
            foregroundColor: Theme.accent
            toolTipText: qsTr("This switch overrides the shared one. Click to use the shared value again.")
            onClicked: root.effect.toggleParam.reset()
        }
        AppSwitch {
            objectName: `switch.${root.effect.name}`
            visible: root.effect.toggleParam !== null
            on: root.effect.on
            Accessible.name: root.effect.label
            toolTipText: root.effect.help
            onSwitched: on => root.effect.on = on
        }
    }
    ColumnLayout {
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        Layout.bottomMargin: 8
        visible: sectionHeader.expanded
        opacity: root.effect.on ? 1 : 0.6
        spacing: Theme.gap

        SegmentedControl {
            objectName: `presets.${root.effect.name}`
            Layout.fillWidth: true
            visible: labels.length > 0
            labels: root.effect.presets
            current: root.effect.presetIndex
            toolTipText: qsTr("Set the values below to this preset")
            onChosen: index => root.effect.presetIndex = index
        }
        HelpText {
            visible: root.effect.params.length === 0
            text: root.effect.help
        }
        Repeater {
            model: root.wasExpanded ? root.effect.params : []

            ParamRow {
                required property ParamModel modelData

                lookContext: root.lookContext
                param: modelData
                commands: root.commands
                detailed: root.detailed
                visible: sectionHeader.expanded && param.applicable && (root.showsAdvanced || !param.advanced)
            }
        }
        FlatButton {
            objectName: `more.${root.effect.name}`
            implicitHeight: 20
            visible: root.effect.hasAdvancedParams
            horizontalPadding: Theme.gap
            Layout.leftMargin: -Theme.gap
            font.pixelSize: Theme.smallFontSize
            text: root.showsAdvanced ? qsTr("Fewer settings") : qsTr("More settings")
            toolTipText: qsTr("Advanced settings")
            onClicked: root.showsAdvanced = !root.showsAdvanced
        }
    }
    SeparatorLine {}
}
