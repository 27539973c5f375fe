#include "tests/ui/StudioTest.h"

#include <QAccessible>

/// The welcome dialog, command search, tooltips and accessibility.
class DiscoverabilityTest : public StudioTest {
    Q_OBJECT

    static QString describeItem(const QQuickItem* item) {
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(const_cast<QQuickItem*>(item));
        return u"%1 %2 \"%3\""_s.arg(QString(item->metaObject()->className()).section(u'_', 0, 0), item->objectName(),
                                     accessible ? accessible->text(QAccessible::Name) : QString());
    }

    static void collectUnlabeledControls(QQuickItem* item, QStringList& unlabeled) {
        if (!item->isVisible() || item->inherits("QQuickMenuBarItem"))
            return;
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
        const bool isList =
            accessible && (accessible->role() == QAccessible::List || accessible->role() == QAccessible::Tree);
        const bool isControl = item->inherits("QQuickAbstractButton") || item->inherits("QQuickComboBox") ||
                               item->inherits("QQuickSlider") || (item->activeFocusOnTab() && !isList);
        if (isControl && (item->property("toolTipText").toString().isEmpty() || describeItem(item).endsWith("\"\"")))
            unlabeled << describeItem(item);
        for (QQuickItem* child : item->childItems())
            collectUnlabeledControls(child, unlabeled);
    }

    static void expandAllSections(QQuickItem* item) {
        if (item->property("expanded").isValid() && item->inherits("QQuickAbstractButton"))
            item->setProperty("expanded", true);
        for (QQuickItem* child : item->childItems())
            expandAllSections(child);
    }

    void searchCommands(const QString& query, const QString& shortcut = "F3") {
        pressKeys(shortcut);
        waitForControl("commands.search");
        typeText(query);
    }

private slots:
    void welcomeDialogOpensSamplesAndRecentFiles() {
        app().project()->controller()->saveAs(QUrl::fromLocalFile(getTempPath("mine.celsmith")));
        restartStudio({});
        pressKeys("Esc");
        QVERIFY(!isControlVisible("welcome.open"));
        restartStudio({});
        pressKeys("F3");
        waitForControl("commands.search");
        restartStudio({});
        clickControl("welcome.sample.2");
        waitForControl("room.move");
        QVERIFY(!isControlVisible("welcome.open"));
        clickControls({"menu.help", "command.welcome", "welcome.shown", "welcome.recent.0"});
        QCOMPARE(getControlText("projectName"), "mine.celsmith");
        restartStudio({});
        QVERIFY(!isControlVisible("welcome.open"));
    }

    void commandSearchMatchesTextAndShortcut() {
        searchCommands("grid show");
        QCOMPARE(waitForControl("commands.0")->property("detailText"), "G");
        pressKeys("Return");
        QVERIFY(app().look()->displayZoom()->property("gridVisible").toBool());
        searchCommands("ctrl+3", "Ctrl+K");
        clickControl("commands.0");
        QCOMPARE(app().property("workspace").toInt(), 2);
        searchCommands("wand");
        QCOMPARE(getControlText("commands.0"), "Wand");
        QVERIFY(!waitForControl("commands.0")->isEnabled());
    }

    void commandSearchFindsButtonsAndEffects() {
        const auto runCommand = [&](const QString& query, const QString& name) {
            searchCommands(query);
            QCOMPARE(getControlText("commands.0"), name);
            pressKeys("Return");
        };
        runCommand("outline.depth", "Depth lines");
        QVERIFY(waitForControl("section.Depth lines")->property("expanded").toBool());
        pressKeys("Ctrl+2");
        runCommand("add the sample", "Add the sample");
        runCommand("run mud", "Run through mud");
        QTRY_VERIFY(app().skin()->mudController()->property("hasMud").toBool());
    }

    void newRoomShowsHintAndOffersPlaceholderActor() {
        app().room()->editor()->add(Room::fromBackground({Raster(QSize(320, 200))}, "Hall"), "Add");
        VERIFY_CONTAINS(getControlText("statusLine"), "Polygon");
        clickControls({"actors.add", "import.placeholder"});
        QVERIFY(document().rooms[0].getLinkedFiles().empty());
        QCOMPARE_GT(document().rooms[0].actors.at(0).animations.size(), 1);
    }

    void toolTipIsVisibleOnlyWhileHovered() {
        hoverControl("ground");
        QCOMPARE(getControlText("tip"), "An endless floor under the lowest object");
        hoverControl("statusLine");
        QTRY_VERIFY(!isControlVisible("tip"));
    }

    void everyControlHasAccessibleNameAndToolTip() {
        restartStudio(QString(sampleProjectPath));
        app().look()->playback()->setPlaying(false);
        QStringList unlabeled;
        const auto inspectControls = [&] {
            expandAllSections(window()->contentItem());
            waitUntilIdle();
            collectUnlabeledControls(window()->contentItem(), unlabeled);
        };
        app().look()->tree()->selectObjects({document().scene.objects.back().name});
        for (const char* tab : {"tab.1", "tab.0"}) {
            clickControl(tab);
            inspectControls();
        }
        for (const char* shortcut : {"Ctrl+E", "Ctrl+B", "F1", "Ctrl+2", "Ctrl+E", "Ctrl+3", "Ctrl+E"}) {
            pressKeys(shortcut);
            inspectControls();
            pressKeys("Esc");
        }
        app().room()->regions()->selectRow(0);
        inspectControls();
        app().room()->actors()->selectRow(0);
        inspectControls();
        unlabeled.removeDuplicates();
        for (const QString& line : unlabeled)
            qInfo().noquote() << line;
        QVERIFY(unlabeled.isEmpty());
    }

    void tabOrderIsLeftToRightAndKeepsFocusVisible() {
        restartStudio(QString(sampleProjectPath));
        app().look()->playback()->setPlaying(false);
        for (const char* shortcut : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            pressKeysAndWait(shortcut);
            waitForControl("export")->forceActiveFocus(Qt::TabFocusReason);
            QString columns;
            for (pressKeys("Tab"); window()->activeFocusItem()->objectName() != "workspace.0"; pressKeys("Tab")) {
                const QQuickItem* item = window()->activeFocusItem();
                const QPointF center = item->mapToScene(item->boundingRect().center());
                QVERIFY2(QRectF({}, window()->size()).contains(center), qPrintable(describeItem(item)));
                columns += center.x() < 262 ? 'L' : center.x() < 970 ? 'M' : 'R';
                QCOMPARE_LT(columns.size(), 600);
            }
            QVERIFY2(columns.contains(QRegularExpression("^L+M+R+$")), qPrintable(columns));
        }
    }
};

CEL_TEST(DiscoverabilityTest);
#include "DiscoverabilityTest.moc"
