pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Celsmith

// The inspector row of one parameter: its label, its editor, a reset button and any validation error.
ColumnLayout {
    id: row

    required property LookContext lookContext
    required property ParamModel param
    required property Commands commands
    // Whether there is room for the detailed editors.
    required property bool detailed
    // The EdgeDetector whose threshold this parameter is, or -1.
    readonly property int edgeDetector: lookContext.edgeThresholds.findDetector(param.key)
    readonly property bool spansRow: editor.spansRow
    property bool wasVisible: false

    spacing: 2
    onVisibleChanged: wasVisible = wasVisible || visible
    Component.onCompleted: wasVisible = visible

    Loader {
        Layout.fillWidth: true
        Layout.bottomMargin: 2
        active: row.detailed && row.edgeDetector >= 0
        visible: active

        sourceComponent: Histogram {
            edgeThresholds: row.lookContext.edgeThresholds
            detector: row.edgeDetector
        }
    }

    ParamEditor {
        id: editor

        active: row.wasVisible
        lookContext: row.lookContext
        param: row.param
        commands: row.commands
        detailed: row.detailed
        hovered: rowHover.hovered
    }
    CaptionText {
        objectName: `problem.${row.param.key}`
        text: row.param.validationError
        color: Theme.error
    }
    FlatButton {
        objectName: `overridden.${row.param.key}`
        Layout.leftMargin: row.spansRow ? 0 : Theme.labelWidth
        implicitHeight: 18
        horizontalPadding: 0
        visible: row.param.overridingCategories !== ""
        text: qsTr("Overridden for %1").arg(row.param.overridingCategories)
        toolTipText: qsTr("Go to the overriding value")
        font.pixelSize: Theme.smallFontSize
        font.underline: hovered
        onClicked: row.lookContext.scope.categoryFilter = row.param.overridingCategoryFilter
    }
    HoverHandler {
        id: rowHover
    }
}
