pragma ComponentBehavior: Bound
import QtCore
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// Lists the samples and the recent files. Closes on a click outside, an edit, an opened file or a workspace change.
ModalDialog {
    id: dialog

    required property Action openFile
    required property Action newProject
    // True if the open document is the unmodified sample project.
    property bool sampleLoaded: false

    // Opens the dialog over the sample project, unless the user has turned "Show at start" off.
    function openAtStartup(): void {
        sampleLoaded = true;
        if (welcomeSettings.shown)
            open();
    }

    // Opens the sample project in `workspace`. Its children form the thumbnail.
    component SampleButton: AbstractButton {
        id: sample

        required property int workspace
        property string toolTipText
        default property alias thumbnail: frame.data

        objectName: `welcome.sample.${workspace}`
        implicitWidth: 208
        implicitHeight: 196
        padding: 8
        focusPolicy: Qt.TabFocus
        Accessible.description: toolTipText
        onClicked: {
            dialog.close();
            AppContext.workspace = workspace;
            if (!dialog.sampleLoaded)
                AppContext.project.controller.openSample();
        }
        background: Rectangle {
            radius: 6
            color: sample.hovered ? Theme.hover : Theme.field
            border.color: Theme.accent
            border.width: sample.visualFocus ? 1 : 0
        }
        contentItem: ColumnLayout {
            spacing: Theme.gap

            Rectangle {
                id: frame

                Layout.fillWidth: true
                Layout.preferredHeight: 120
                color: Theme.window
                clip: true
            }
            PlainLabel {
                text: sample.text
                font.bold: true
            }
            HelpText {
                Layout.fillHeight: true
                text: sample.toolTipText
                font.pixelSize: Theme.smallFontSize
                verticalAlignment: Text.AlignTop
            }
        }
    }

    title: qsTr("Welcome to Celsmith")
    width: 3 * 208 + 2 * Theme.margin + 2 * padding
    modal: false
    // With CloseOnEscape, the popup would block all of the window's shortcuts.
    closePolicy: Popup.CloseOnPressOutside

    Shortcut {
        sequence: "Esc"
        enabled: dialog.visible && dialog.activeFocus
        onActivated: dialog.close()
    }
    Settings {
        id: welcomeSettings

        property bool shown: true

        category: "welcome"
    }
    Connections {
        function onUndoStackChanged(): void {
            dialog.sampleLoaded = false;
            dialog.close();
        }

        target: AppContext.store
    }
    Connections {
        function onRecentFilesChanged(): void {
            dialog.sampleLoaded = false;
            dialog.close();
        }

        target: AppContext.project.controller
    }
    Connections {
        function onWorkspaceChanged(): void {
            dialog.close();
        }

        target: AppContext
    }

    RowLayout {
        spacing: Theme.margin

        SampleButton {
            workspace: AppContext.Looks
            text: qsTr("Design a look")
            toolTipText: qsTr("Draw a 3D scene as pixel art, a comic or a painting.")

            Image {
                source: "qrc:/welcome/look.png"
                smooth: false
            }
        }
        SampleButton {
            workspace: AppContext.Skins
            text: qsTr("Paint a skin")
            toolTipText: qsTr("Texture every frame of a sprite from one small image.")

            Row {
                anchors.centerIn: parent

                Repeater {
                    model: ["traveller", "knight", "winter"]

                    Image {
                        required property string modelData

                        width: 60
                        height: 96
                        source: `qrc:/welcome/${modelData}.png`
                        sourceClipRect: Qt.rect(2, 0, 20, 32)
                        smooth: false
                    }
                }
            }
        }
        SampleButton {
            workspace: AppContext.Rooms
            text: qsTr("Give a room depth")
            toolTipText: qsTr("Let characters walk behind painted objects.")

            Image {
                source: "qrc:/welcome/room.png"
                sourceClipRect: Qt.rect(70, 62, 192, 120)
                smooth: false
            }
        }
    }

    PlainLabel {
        visible: AppContext.project.controller.recentFiles.length > 0
        text: qsTr("Recent")
        color: Theme.muted
    }
    ColumnLayout {
        visible: AppContext.project.controller.recentFiles.length > 0
        Layout.topMargin: -8
        spacing: 0

        Repeater {
            model: AppContext.project.controller.recentFiles.slice(0, 4)

            ListRow {
                required property int index
                required property string modelData
                readonly property int separatorIndex: modelData.lastIndexOf("/")

                objectName: `welcome.recent.${index}`
                Layout.fillWidth: true
                text: modelData.slice(separatorIndex + 1)
                detailText: modelData.slice(0, separatorIndex)
                toolTipText: qsTr("Open %1").arg(modelData)
                onClicked: {
                    dialog.close();
                    AppContext.project.controller.open(modelData);
                }
            }
        }
    }
    SeparatorLine {}
    RowLayout {
        spacing: 8

        AppButton {
            objectName: "welcome.open"
            primary: true
            text: qsTr("Open…")
            toolTipText: qsTr("A project or a model (Ctrl+O). Any file can also be dropped on the window")
            onClicked: dialog.openFile.trigger()
        }
        AppButton {
            objectName: "welcome.new"
            text: qsTr("New")
            toolTipText: qsTr("Start an empty project (Ctrl+N)")
            onClicked: {
                dialog.close();
                dialog.sampleLoaded = false;
                dialog.newProject.trigger();
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            leftPadding: 8
            text: qsTr("F3 finds any command.")
            color: Theme.muted
        }
        LabeledSwitch {
            name: "welcome.shown"
            text: qsTr("Show at start")
            toolTipText: qsTr("This page is also in the Help menu")
            on: welcomeSettings.shown
            onSwitched: on => welcomeSettings.shown = on
        }
    }
}
