#include "core/io/project/ProjectFile.h"
#include "tests/ui/StudioTest.h"

class FilesTest : public StudioTest {
    Q_OBJECT

private slots:
    void savedProjectReopensFromRecentList() {
        enterText("pixel.scale", "5");
        clickControl("eye.Base");
        QCOMPARE(getControlText("projectName"), u"Untitled •"_s);
        const QImage savedImage = grabViewport();
        saveProjectAs("mine");
        QCOMPARE(getControlText("projectName"), "mine.celsmith");

        restartStudio(blocksModelPath);
        clickControls({"menu.file", "menu.recent", "recent.1"});
        clickControl("scrubber", {0.02, 0.5});
        QCOMPARE(getControlText("projectName"), "mine.celsmith");
        QCOMPARE(countDifferences(grabViewport(), savedImage), 0);
    }

    void saveCommitsPendingTextInput() {
        saveProjectAs("mine.celsmith");
        clickControl("pixel.scale");
        typeText("6");
        pressKeys("Ctrl+S");
        QCOMPARE(loadTempJson("mine.celsmith")["looks"][0]["pixel"]["scale"], 6);
    }

    void largeProjectSavesInBackgroundDuringEdits() {
        store().edit("Add", [](Document& edited) {
            std::vector<SourceFrame>& frames =
                edited.sprites.emplace_back(Sprite::makeBlank("Crowd")).animations[0].frames;
            frames.resize(300, frames[0]);
        });
        ProjectController& projectController = *app().project()->controller();
        const QString path = getTempPath("mine.celsmith");
        projectController.saveAs(QUrl::fromLocalFile(path));
        VERIFY_CONTAINS(app().notifications()->statusMessage(), "Saving");
        store().edit("Scale", [](Document& edited) { edited.look().pixel.scale = 7; });
        QTRY_VERIFY(app().notifications()->statusMessage().startsWith("Saved"));
        QCOMPARE(openDocument(path).document.look().pixel.scale, 3);
        QVERIFY(projectController.modified());

        projectController.save();
        QVERIFY(projectController.requestClose());
        QCOMPARE(openDocument(path).document.look().pixel.scale, 7);

        store().undo();
        projectController.saveAs(QUrl::fromLocalFile(path + "/inside a file"));
        QVERIFY(!projectController.requestClose());
        QVERIFY(notifications().last().error);
    }

    void saveDoesNotOverwriteExternalChanges() {
        saveProjectAs("mine.celsmith");
        QFile file(writeTempFile("mine.celsmith", "edited by hand"));
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        pressKeys("Ctrl+S");
        pickFile({});
        QCOMPARE(readTempFile("mine.celsmith"), "edited by hand");
    }

    void openDialogLoadsFile() {
        pressKeys("Ctrl+N");
        waitForControl("emptyOpenSample");
        pressKeys("Ctrl+O");
        pickFile(blocksModelPath);
        QCOMPARE(document().scene.objects.size(), 1);
    }

    void newProjectPromptsAboutUnsavedChanges() {
        enterText("pixel.scale", "5");
        pressKeys("Ctrl+N");
        clickControl("prompt.cancel");
        QCOMPARE(getLookValue("pixel.scale"), 5);
        pressKeys("Ctrl+N");
        clickControl("prompt.discard");
        QCOMPARE(getLookValue("pixel.scale"), 3);
        QVERIFY(document().scene.objects.empty());
    }

    void closingWindowOffersToSave() {
        enterText("pixel.scale", "5");
        window()->close();
        clickControl("prompt.save");
        pickFile({}); // Cancelling the save dialog must not close the window.
        QVERIFY(window()->isVisible());

        window()->close();
        clickControl("prompt.save");
        pickFile(getTempPath("last.celsmith"));
        QTRY_VERIFY(!window()->isVisible());
        QCOMPARE(loadTempJson("last.celsmith")["looks"][0]["pixel"]["scale"], 5);
    }

    void saveRefusesUnconfirmedOverwrite() {
        writeTempFile("taken.celsmith", "precious");
        saveProjectAs("taken");
        QCOMPARE(readTempFile("taken.celsmith"), "precious");
        VERIFY_CONTAINS(notifications().value(0).text, "exists already");
    }

    void imageExportsAtUpscaledAndNativeSize() {
        const QImage viewportImage = grabViewport();
        pressKeys("Ctrl+E");
        clickControl("exportPicture");
        pickFile(getTempPath("large.png"));
        QCOMPARE(countDifferences(QImage(getTempPath("large.png")), viewportImage), 0);

        pressKeys("Ctrl+E");
        clickControls({"exportEnlarged", "exportPicture"});
        pickFile(getTempPath("small.png"));
        const QImage unscaled(getTempPath("small.png"));
        QCOMPARE(countDifferences(unscaled.scaled(unscaled.size() * 3).copy(viewportImage.rect()), viewportImage), 0);
    }

    void layoutPersistsAcrossRestart() {
        expandSection("Camera");
        restartStudio(blocksModelPath);
        QVERIFY(isControlVisible("camera.yaw"));
    }
};

CEL_TEST(FilesTest);
#include "FilesTest.moc"
