#include "tests/ui/StudioTest.h"

class GameExportTest : public StudioTest {
    Q_OBJECT

    QString getLookPath() { return getTempPath("game/art/pixel.look.json"); }
    int readExportedScale() { return loadJson(getLookPath())["pixel"]["scale"]; }

    void configureGodotExport() {
        QVERIFY(QDir(getTempPath()).mkdir("game"));
        clickAndWait("export");
        QVERIFY(!waitForControl("game.export")->isEnabled());
        clickControls({"game.target.1", "game.choose"});
        pickFile(getTempPath("game"));
        waitUntilIdle();
    }

    void setScaleAndSave(int scale) {
        store().edit("Scale", [&](Document& edited) { edited.look().pixel.scale = scale; });
        pressKeysAndWait("Ctrl+S");
    }

private slots:
    void exportWritesPreviewedFilesAndPersistsSettings() {
        configureGodotExport();
        const QVariantList previewRows = app().exports()->gameExporter()->files();
        QCOMPARE(previewRows.at(0).toMap()["name"], "art/pixel.look.json");
        VERIFY_CONTAINS(getControlText("game.summary"), u"%1 new"_s.arg(previewRows.size()));
        QVERIFY(QDir(getTempPath("game")).isEmpty());
        clickAndWait("game.export");
        for (const QVariant& row : previewRows)
            QVERIFY(QFileInfo::exists(getTempPath("game/" + row.toMap()["name"].toString())));
        const QImage rendered = renderLookFile(blocksModelPath, getLookPath(), "Move", grabViewport().size());
        QCOMPARE(rendered.convertToFormat(QImage::Format_ARGB32), grabViewport());

        saveProjectAs("a.celsmith");
        restartStudio(getTempPath("a.celsmith"));
        clickAndWait("export");
        QCOMPARE(getControlText("game.folder"), getTempPath("game"));
        VERIFY_CONTAINS(getControlText("game.summary"), "0 new and 0 updated");
    }

    void exportOnSavePromptsAboutModifiedFiles() {
        configureGodotExport();
        clickControl("game.onSave");
        pressKeys("Escape");
        saveProjectAs("a.celsmith");
        setScaleAndSave(2);
        QCOMPARE(readExportedScale(), 2);

        writeTempFile("game/art/pixel.look.json", "mine");
        setScaleAndSave(4);
        QCOMPARE(getControlText("edited.names"), "art/pixel.look.json");
        clickAndWait("edited.keep");
        QCOMPARE(readContents(getLookPath()), "mine");
        setScaleAndSave(5);
        clickAndWait("edited.replace");
        QCOMPARE(readExportedScale(), 5);
    }
};

CEL_TEST(GameExportTest);
#include "GameExportTest.moc"
