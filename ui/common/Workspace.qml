import QtQuick
import Celsmith

// Base of the workspaces. A tap on Space toggles playback; holding Space makes a drag pan.
FocusScope {
    required property Commands commands
    required property ProjectContext projectContext
    required property PaintController paintController
    required property NotificationModel notifications
    required property JobQueue jobQueue
    // This workspace's handlers of the shared commands.
    readonly property WorkspaceCommandHandlers commandHandlers: WorkspaceCommandHandlers {}
    // The text of the status bar.
    property string hint
    // Whether Space is held.
    property bool spaceHeld: false
    // Whether the current press of Space has been used to pan, in which case its release does not toggle playback.
    property bool spaceUsed: false

    Keys.onSpacePressed: event => {
        if (event.isAutoRepeat)
            return;
        spaceHeld = true;
        spaceUsed = false;
    }
    Keys.onReleased: event => {
        if (event.key !== Qt.Key_Space || event.isAutoRepeat || !spaceHeld)
            return;
        spaceHeld = false;
        if (!spaceUsed)
            commands.play.trigger();
    }
    onActiveFocusChanged: spaceHeld = false
}
