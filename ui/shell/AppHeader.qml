pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Celsmith

// The window's header: menu bar, workspace selector, project name and Export button.
Rectangle {
    id: appHeader

    required property Commands commands

    // A menu item that is visible only in the Look workspace.
    component LookMenuItem: CommandMenuItem {
        visible: AppContext.workspace === AppContext.Looks
        height: visible ? implicitHeight : 0
    }

    implicitHeight: 40
    color: Theme.panel

    SegmentedControl {
        objectName: "workspace"
        anchors.centerIn: parent
        z: 1
        buttonPadding: 18
        labels: [qsTr("Look"), qsTr("Skin"), qsTr("Room")]
        toolTipTexts: [qsTr("Design how a 3D scene is drawn (Ctrl+1)"), qsTr("Paint skins for 2D sprites (Ctrl+2)"), qsTr("Paint depth for 2D rooms, and walk characters through them (Ctrl+3)")]
        current: AppContext.workspace
        onChosen: index => AppContext.workspace = index
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: 8

        PlainLabel {
            text: "Celsmith"
            font.bold: true
        }
        MenuBar {
            background: null
            delegate: MenuBarItem {
                id: item

                objectName: menu?.objectName ?? ""
                implicitHeight: Theme.rowHeight
                leftPadding: 8
                rightPadding: 8
                verticalPadding: 0
                focusPolicy: Qt.NoFocus
                palette.buttonText: highlighted ? Theme.text : Theme.muted
                background: Rectangle {
                    radius: Theme.radius
                    color: item.highlighted ? Theme.hover : "transparent"
                }
            }

            CommandMenu {
                objectName: "menu.file"
                title: qsTr("&File")

                CommandMenuItem { action: appHeader.commands.file.newProject }
                CommandMenuItem { action: appHeader.commands.file.open }
                CommandMenu {
                    id: recentMenu

                    objectName: "menu.recent"
                    title: qsTr("Open recent")
                    enabled: count > 0
                    width: 440

                    Instantiator {
                        model: AppContext.project.controller.recentFiles
                        onObjectAdded: (index, object) => recentMenu.insertItem(index, object as MenuItem)
                        onObjectRemoved: (index, object) => recentMenu.removeItem(object as MenuItem)

                        CommandMenuItem {
                            required property int index
                            required property string modelData

                            objectName: `recent.${index}`
                            text: modelData
                            onTriggered: AppContext.project.controller.open(modelData)
                        }
                    }
                }
                CommandMenuItem { action: appHeader.commands.file.openSample }
                CommandMenuItem { action: appHeader.commands.file.recover }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.file.save }
                CommandMenuItem { action: appHeader.commands.file.saveAs }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.file.addModel }
                CommandMenuItem { action: appHeader.commands.file.loadLook }
                CommandMenuItem { action: appHeader.commands.file.loadPalette }
                CommandMenuItem { action: appHeader.commands.file.savePalette }
                CommandMenuItem { action: appHeader.commands.exportFiles }
                CommandMenuItem { action: appHeader.commands.exportGame }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.file.quit }
            }
            CommandMenu {
                objectName: "menu.edit"
                title: qsTr("&Edit")

                CommandMenuItem { action: appHeader.commands.undo }
                CommandMenuItem { action: appHeader.commands.redo }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.paint.cut }
                CommandMenuItem { action: appHeader.commands.paint.copy }
                CommandMenuItem { action: appHeader.commands.paint.paste }
                CommandMenuItem { action: appHeader.commands.paint.selectAll }
                CommandMenuItem { action: appHeader.commands.paint.deselect }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.paint.flipHorizontal }
                CommandMenuItem { action: appHeader.commands.paint.flipVertical }
                AppMenuSeparator { visible: appHeader.commands.inLookWorkspace }
                LookMenuItem { action: appHeader.commands.scene.selectAll }
                LookMenuItem { action: appHeader.commands.scene.duplicate }
                LookMenuItem { action: appHeader.commands.scene.addLight }
                LookMenuItem { action: appHeader.commands.scene.toggleVisibility }
                LookMenuItem { action: appHeader.commands.scene.removeObject }
            }
            CommandMenu {
                objectName: "menu.view"
                title: qsTr("&View")

                CommandMenuItem { action: appHeader.commands.frameScene }
                CommandMenuItem { action: appHeader.commands.scene.resetView }
                CommandMenuItem { action: appHeader.commands.scene.storeView }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.scene.compare }
                CommandMenuItem { action: appHeader.commands.scene.pixelGrid }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.play }
                CommandMenuItem { action: appHeader.commands.previousFrame }
                CommandMenuItem { action: appHeader.commands.nextFrame }
                CommandMenuItem { action: appHeader.commands.scene.walk }
            }
            CommandMenu {
                objectName: "menu.bake"
                title: qsTr("&Bake")

                CommandMenuItem { action: appHeader.commands.bake.bakeSheet }
                CommandMenuItem { action: appHeader.commands.bake.sendToSkin }
                CommandMenuItem { action: appHeader.commands.bake.toggleSkin }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.bake.sendToRoom }
                AppMenuSeparator {}
                CommandMenuItem { action: appHeader.commands.bake.rebakeAll }
            }

            CommandMenu {
                objectName: "menu.help"
                title: qsTr("&Help")

                CommandMenuItem { action: appHeader.commands.help.search }
                CommandMenuItem { action: appHeader.commands.help.welcome }
                CommandMenuItem { action: appHeader.commands.help.manual }
                CommandMenuItem { action: appHeader.commands.help.about }
            }
        }
        PlainLabel {
            objectName: "projectName"
            Layout.fillWidth: true
            rightPadding: 8
            horizontalAlignment: Text.AlignRight
            color: Theme.muted
            text: AppContext.project.controller.title + (AppContext.project.controller.modified ? " •" : "")
        }
        AppButton {
            objectName: "export"
            implicitHeight: Theme.rowHeight
            primary: true
            text: qsTr("Export…")
            toolTipText: qsTr("Write files for a game (Ctrl+E)")
            enabled: appHeader.commands.exportFiles.enabled
            onClicked: appHeader.commands.exportFiles.trigger()
        }
    }
}
