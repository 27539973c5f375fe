import QtQuick

// Creates its single child when it first becomes visible, and keeps it. Loading is synchronous, because Qt reorders the
// items of a menu when they are created asynchronously.
Loader {
    default property Component content

    active: false
    sourceComponent: content
    onVisibleChanged: active = active || visible
    Component.onCompleted: active = visible
}
