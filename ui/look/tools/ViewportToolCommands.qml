import QtQuick
import Celsmith

// The Actions that select a viewport tool.
ToolCommands {
    required property SceneTree tree
    // Whether a model has been sent to Skin, so that it can be painted.
    required property bool hasSprite

    unavailableToolIds: hasSprite ? [] : ["model"]
    hint: (toolController as ViewportToolController).transforming && !tree.objectSelected ? qsTr("Drag to orbit · Middle-drag or Space-drag to pan · Wheel to zoom · Click to select · Alt-click to probe a pixel · Drop a model, a look or a palette") : toolController.activeDescriptor.hint
}
