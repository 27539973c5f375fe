import QtQuick
import Celsmith

// Handles the mouse for the Viewport that is its parent. Input that the active tool declines moves the camera.
MouseArea {
    id: input

    required property ViewportModel viewportModel
    required property ViewportToolController toolController
    required property DisplayZoom displayZoom
    // Whether Space is held, which makes a drag pan.
    property bool spaceHeld: false
    property point lastPosition
    // Whether the active tool has accepted the current press.
    property bool toolHasDrag: false
    property bool panning: false
    property bool hasMoved: false

    // Whether the wheel magnifies the image rather than zooming the camera. That is the default with a fixed game
    // resolution; Control inverts it.
    function wheelMagnifies(modifiers: int): bool {
        return input.displayZoom.hasFixedResolution !== ((modifiers & Qt.ControlModifier) !== 0);
    }

    anchors.fill: parent
    acceptedButtons: Qt.AllButtons
    hoverEnabled: true
    cursorShape: pressed && panning && hasMoved ? Qt.ClosedHandCursor : spaceHeld ? Qt.OpenHandCursor : toolController.transforming || toolController.toolId === "sun" ? Qt.ArrowCursor : Qt.CrossCursor
    onPressed: mouse => {
        if (toolHasDrag)
            return;
        lastPosition = Qt.point(mouse.x, mouse.y);
        hasMoved = false;
        panning = mouse.button !== Qt.LeftButton || spaceHeld || (mouse.modifiers & Qt.ShiftModifier) !== 0;
        toolHasDrag = !spaceHeld && toolController.press({ position: lastPosition, button: mouse.button, modifiers: mouse.modifiers });
        panning = panning && !toolHasDrag;
    }
    onPositionChanged: mouse => {
        const point = Qt.point(mouse.x, mouse.y);
        const delta = Qt.point(point.x - lastPosition.x, point.y - lastPosition.y);
        if (!pressed)
            return toolController.hover({ position: point });
        // A movement of less than 4 device pixels still counts as a click.
        hasMoved = hasMoved || Math.hypot(delta.x, delta.y) >= 4;
        if (!hasMoved)
            return;
        lastPosition = point;
        if (toolHasDrag)
            toolController.drag({ position: point, modifiers: mouse.modifiers });
        else if (!panning)
            viewportModel.orbit(-0.4 * delta.x * parent.scale, 0.4 * delta.y * parent.scale);
        else if ((mouse.modifiers & Qt.ControlModifier) !== 0 || !input.displayZoom.pan(delta))
            viewportModel.pan(delta);
    }
    onReleased: mouse => {
        if (toolHasDrag)
            return canceled();
        if (!hasMoved && mouse.button === Qt.LeftButton && !spaceHeld)
            toolController.click({ position: lastPosition, modifiers: mouse.modifiers });
    }
    onCanceled: {
        toolController.release();
        hasMoved = true;
        toolHasDrag = false;
    }
    onWheel: wheel => {
        if (toolHasDrag)
            return;
        // One notch of the wheel is an angleDelta of 120. Four notches double the zoom of the camera.
        if (wheelMagnifies(wheel.modifiers))
            input.displayZoom.zoom(wheel.angleDelta.y / 120, Qt.point(wheel.x, wheel.y));
        else
            viewportModel.zoom(Math.pow(2, wheel.angleDelta.y / 480), Qt.point(wheel.x, wheel.y));
    }
}
