import QtQuick

// The state and signals through which one workspace implements the shared commands: play, step, fit and export.
QtObject {
    property bool playing: false
    property bool canPlay: true
    property bool canExport: true
    // The label of the fit command.
    property string fitText

    signal playRequested
    signal stepRequested(int frameDelta)
    signal fitRequested
    signal exportRequested
}
