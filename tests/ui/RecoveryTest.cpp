#include "core/io/project/FileValidation.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "tests/ui/StudioTest.h"

#include <QProcess>

class RecoveryTest : public StudioTest {
    Q_OBJECT

    [[nodiscard]] QString getFirstNotificationText() const { return notifications().value(0).text; }
    static QStringList listAutosaves() {
        return QDir(getAppDataDirectory("recovery")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

    void saveTestProject() {
        app().project()->controller()->saveAs(QUrl::fromLocalFile(getTempPath("mine.celsmith")));
        QVERIFY(!app().project()->controller()->modified());
    }

    /// Starts the studio on `project`, which exports on save, and paints and saves repeatedly. Kills the process
    /// `delayMs` milliseconds after the first save and export.
    void paintUntilKilled(const QString& project, int delayMs) {
        QProcess studioProcess;
        studioProcess.start(QCoreApplication::applicationDirPath() + "/celsmith-studio", {project});
        const QStringList environment{"DISPLAY=" + qEnvironmentVariable("DISPLAY")};
        const QString xdotool = requireProgram("xdotool");
        const QString windowId =
            runProgram(xdotool, {"search", "--sync", "--onlyvisible", "--name", "victim.celsmith"}, environment)
                .output.trimmed();
        QString script = "windowfocus --sync ID sleep 0.5 ";
        for (int stroke = 0; stroke < 300; ++stroke)
            script +=
                u"mousemove --window ID %1 %2 mousedown 1 mousemove_relative 9 7 mouseup 1 key ctrl+s sleep 0.03 "_s
                    .arg(330 + (stroke * 37 + delayMs) % 140)
                    .arg(170 + (stroke * 53 + delayMs) % 140);
        const FileStamp before = FileStamp::fromFile(project);
        QProcess inputProcess;
        inputProcess.start(xdotool, script.replace("ID", windowId).split(u' ', Qt::SkipEmptyParts));
        QTRY_VERIFY_WITH_TIMEOUT(before.isOutdated() && QFileInfo::exists(getTempPath("game/sprites/Hero.lookup.png")),
                                 30'000);
        QTest::qWait(delayMs);
        for (QProcess* process : {&studioProcess, &inputProcess}) {
            process->kill();
            QVERIFY(process->waitForFinished());
        }
        runProgram(xdotool, {"mouseup", "1", "keyup", "s", "keyup", "ctrl"}, environment);
    }

private slots:
    void autosaveIsOfferedAndRetainedUntilSave() {
        saveTestProject();
        enterText("pixel.scale", "5");
        QTRY_COMPARE_WITH_TIMEOUT(listAutosaves().size(), 1, 20'000);
        restartStudio({}, ExitMode::Crash);
        clickControl("recovery.later");
        QCOMPARE(getControlText("projectName"), "Sample");
        pressKeys("2");
        QCOMPARE(app().look()->scope()->tab(), InspectorScope::Tab::Colors);
        for (int crashCount = 0; crashCount < 2; ++crashCount) {
            restartStudio({}, ExitMode::Crash);
            clickControl("recovery.recover.0");
            QCOMPARE(getControlText("projectName"), u"mine.celsmith •"_s);
            QCOMPARE(getLookValue("pixel.scale"), 5);
            QCOMPARE(openDocument(getTempPath("mine.celsmith")).document.look().pixel.scale, 3);
        }
        pressKeys("Ctrl+S");
        QCOMPARE(openDocument(getTempPath("mine.celsmith")).document.look().pixel.scale, 5);
        QTRY_VERIFY(listAutosaves().isEmpty());
    }

    void discardedChangesAreNotOffered() {
        enterText("pixel.scale", "5");
        QVERIFY(app().project()->autosave()->flush());
        window()->close();
        clickControl("prompt.discard");
        restartStudio(blocksModelPath, ExitMode::Crash);
        QVERIFY(listAutosaves().isEmpty());
    }

    void recoveredSampleDoesNotReferenceAutosaveFiles() {
        restartStudio(QString(sampleProjectPath));
        enterText("pixel.scale", "5");
        const Scene scene = document().scene;
        restartStudio(blocksModelPath, ExitMode::Crash);
        clickControl("recovery.recover.0");
        QCOMPARE(getControlText("projectName"), u"Sample •"_s);
        QCOMPARE(document().scene.objects.at(0).file, scene.objects.at(0).file);
    }

    void reportsAutosaveWriteFailure() {
        writeTempFile(QDir(getTempPath()).relativeFilePath(getAppDataDirectory("recovery")), "in the way");
        enterText("pixel.scale", "5");
        QVERIFY(!app().project()->autosave()->flush());
        QTRY_VERIFY(getFirstNotificationText().contains("Cannot write the recovery file"));
    }

    void reportsSecondWindowAndExternalSave() {
        saveTestProject();
        const StudioWindow otherWindow(getTempPath("mine.celsmith"));
        QTRY_VERIFY_WITH_TIMEOUT(otherWindow.app().notifications()->items().value(0).text.contains("another window"),
                                 20'000);
        otherWindow.app().store()->edit("Scale", [](Document& edited) { edited.look().pixel.scale = 7; });
        otherWindow.app().project()->controller()->save();
        QTRY_VERIFY(getFirstNotificationText().contains("Another program has changed"));
        app().project()->controller()->save();
        pickFile({});
        QCOMPARE(openDocument(getTempPath("mine.celsmith")).document.look().pixel.scale, 7);
    }

    void projectStaysValidWhenProcessIsKilled() {
        Document game;
        game.sprites = {Sprite::makeBlank("Hero")};
        game.gameExport = {.directory = getTempPath("game"), .exportOnSave = true};
        const QString project = getTempPath("victim.celsmith");
        saveProject(game, project, {.workspace = int(AppContext::Workspace::Skins)});
        window()->hide();
        QRandomGenerator random(9);
        for (int iteration = 0; iteration < std::max(2, qEnvironmentVariableIntValue("CELSMITH_TEST_KILLS"));
             ++iteration) {
            paintUntilKilled(project, random.bounded(600));
            QVERIFY(validateFile(project).empty());
            for (const auto& autosave : Autosave::findAbandoned(getAppDataDirectory("recovery"))) {
                QVERIFY(validateFile(autosave->path()).empty());
                autosave->remove();
            }
            for (const QFileInfo& file : QDir(getTempPath("game/sprites")).entryInfoList({"*.png"}))
                QVERIFY(tryInvoke([&] { return loadStillImage(file.filePath()); }));
        }
        QVERIFY(!openDocument(project).document.sprites[0].skins[0].raster.pixels.isBlank());
    }
};

CEL_TEST(RecoveryTest);
#include "RecoveryTest.moc"
