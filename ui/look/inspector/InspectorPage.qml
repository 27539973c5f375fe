pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// One tab of the inspector: its children, followed by its effect sections, which are created when it is first visible.
Flickable {
    id: page

    required property LookContext lookContext
    // An InspectorScope.Tab.
    required property int tab
    required property Commands commands
    default property alias headerItems: column.data
    property bool wasVisible: false

    objectName: "inspector"
    anchors.fill: parent
    visible: lookContext.scope.tab === tab
    contentHeight: column.height + sections.height
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: AppScrollBar {}
    onVisibleChanged: wasVisible = wasVisible || visible
    Component.onCompleted: wasVisible = visible

    flickableData: [
        ColumnLayout {
            id: column

            width: page.width
            spacing: 0
        },
        ColumnLayout {
            id: sections

            y: column.height
            width: page.width
            spacing: 0

            Repeater {
                // The Palette tab is reversed, so that the palette editor comes first.
                model: {
                    const allEffects = page.wasVisible ? Array.from(page.lookContext.effectModels) : [];
                    if (page.tab === InspectorScope.Effects)
                        return allEffects.filter(effect => effect.tab !== InspectorScope.Selection);
                    const tabEffects = allEffects.filter(effect => effect.tab === page.tab);
                    return page.tab === InspectorScope.Colors ? tabEffects.reverse() : tabEffects;
                }

                EffectSection {
                    required property EffectModel modelData

                    lookContext: page.lookContext
                    effect: modelData
                    commands: page.commands
                    detailed: page.tab !== InspectorScope.Effects
                }
            }
        }
    ]
}
