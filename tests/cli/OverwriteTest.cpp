#include "tests/cli/OutputTest.h"

#include <future>

class OverwriteTest : public OutputTest {
    Q_OBJECT

    /// Each direction fills a page.
    static constexpr auto threePageOptions = "--directions 3 --page 32 ";

    /// Converts the sheets in "out" to the format of version 0.1.0, which has no manifest and no page lists.
    void removeManifestAndPageLists() {
        QVERIFY(QFile::remove(getTempPath("out/.celsmith-export.json")));
        for (const QFileInfo& file : QDir(getTempPath("out")).entryInfoList({"*.json"})) {
            Json sheet = loadJson(file.filePath());
            QCOMPARE(sheet["meta"].erase("pages"), 1U);
            writeTempJson("out/" + file.fileName(), sheet);
        }
    }

    void verifyRefused(const std::function<ProcessResult()>& run, const QString& name) {
        const Snapshot before = takeSnapshot();
        const ProcessResult result = run();
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errorOutput, name);
        QVERIFY(takeSnapshot() == before);
    }

    QString writeProject(const QString& sheetSettings) {
        writeModel("a.gltf");
        return writeTempJson(
            "game.celsmith",
            makeJson("{'format': 'celsmith.project', 'version': 1, 'scene': {'objects': [{'name': 'A', "
                     "'model': 'a.gltf'}]}, 'sheets': [{'object': 'A', 'directions': 1, "
                     "'output': 'out/hero.png', " +
                     sheetSettings + "}]}"));
    }

    static void addManifestRows() {
        QTest::addColumn<bool>("hasManifest");
        QTest::newRow("with a manifest") << true;
        QTest::newRow("as 0.1.0 wrote it") << false;
    }

private slots:
    void refusesToOverwriteInput_data() {
        addStringRows("command",
                      {"stylize IN -o IN", "stylize OTHER --depth IN -o IN", "stylize OTHER --palette IN -o IN",
                       "stylize OTHER --set pixelate.image=IN -o IN", "palette convert IN -o IN",
                       "palette extract IN -n 1 -o IN", "render MODEL --size 8x8 --palette IN -o IN",
                       "sheet MODEL --directions 1 --palette IN -o IN", "room render --palette IN -o IN",
                       "sheet IN -o IN", "skin map IN -o IN", "compare IN OTHER -o IN"});
    }
    void refusesToOverwriteInput() {
        QFETCH(QString, command);
        const QByteArray png = encodePng(makeImage(2, {0xff101010, 0xffe0e0e0}));
        const QString input = writeTempFile("out/in.png", png);
        QStringList arguments = command.split(' ');
        for (QString& argument : arguments)
            argument = argument == "OTHER"   ? writeTempFile("other.png", png)
                       : argument == "MODEL" ? writeModel("a.gltf")
                                             : argument.replace("IN", input);
        verifyRefused([&] { return runCelsmith(arguments); }, "would overwrite an input");
    }

    void refusesToOverwriteUnrelatedJson() {
        writeTempFile("out/hero.json", "{\"hitPoints\": 3}");
        const QString model = writeModel("a.gltf");
        verifyRefused([&] { return runSheet(model); }, "hero.json");
        const QString image = writeTempPng("image.png", makeImage(1, {0xff101010}));
        verifyRefused([&] { return runCelsmith({"sheet", image, "-o", getTempPath("out/hero.png")}); }, "hero.json");
        verifySuccess(runSheet(model, "--edited keep"));
        QCOMPARE(readTempFile("out/hero.json"), "{\"hitPoints\": 3}");
        verifySuccess(runSheet(model, "--edited replace"));
        QVERIFY(loadTempJson("out/hero.json").contains("frames"));
    }

    void refusesToOverwriteSheetOfOtherModel_data() { addManifestRows(); }
    void refusesToOverwriteSheetOfOtherModel() {
        QFETCH(const bool, hasManifest);
        const QString model = writeModel("a.gltf");
        verifySuccess(runSheet(model));
        verifySuccess(runSheet(writeModel("b.gltf", "#4080c0"), {}, "hero-2.png"));
        if (!hasManifest)
            removeManifestAndPageLists();
        verifyRefused([&] { return runSheet(model, threePageOptions); }, "hero-2.png");
        verifySuccess(runSheet(model, "--fps 2"));
        QCOMPARE(listFiles(), "hero-2.json hero-2.png hero.json hero.png");
    }

    void overwritesOnlyUnmodifiedGeneratedFiles_data() { addManifestRows(); }
    void overwritesOnlyUnmodifiedGeneratedFiles() {
        QFETCH(const bool, hasManifest);
        const QString options = threePageOptions + u"--layers normal,depth,lookup --frames --gif --aseprite --trim"_s;
        const QString secondModel = writeModel("b.gltf", "#4080c0", 1);
        verifySuccess(runSheet(writeModel("a.gltf"), options));
        if (!hasManifest)
            removeManifestAndPageLists();
        const Snapshot baked = takeSnapshot();
        const ProcessResult rebakeResult = runSheet(secondModel, options);
        verifySuccess(rebakeResult);
        QVERIFY2(!rebakeResult.errorOutput.contains("edited"), rebakeResult.errorOutput);
        QVERIFY(takeSnapshot().at("hero.aseprite") != baked.at("hero.aseprite"));

        for (const QString name : {"hero.aseprite", "hero.json", "hero.normal.png", "hero/Move_0_001.png"}) {
            restoreSnapshot(baked);
            if (name.endsWith(".png"))
                paintPixel(name);
            else
                writeTempFile("out/" + name, name.endsWith(".json")
                                                 ? QByteArray(baked.at(name)).replace("Move_0\",", "Hop\",")
                                                 : baked.at(name) + "edit");
            verifyRefused([&] { return runSheet(secondModel, options); }, name);
        }
    }

    void overwritesVersion1Sheet() {
        for (const QString name : {"hero.png", "hero.json", "hero.lookup.png", "hero.lookup.json", "hero.aseprite"})
            writeTempFile("out/" + name, readContents(getSourcePath("tests/fixtures/version-1/" + name)));
        verifySuccess(runSheet(writeModel("a.gltf")));
        QCOMPARE(listFiles(), "hero.json hero.png");
    }

    void removesStaleFilesAndReportsModifiedFiles_data() { addManifestRows(); }
    void removesStaleFilesAndReportsModifiedFiles() {
        QFETCH(const bool, hasManifest);
        const QString model = writeModel("a.gltf");
        verifySuccess(runSheet(model, threePageOptions + u"--layers normal,lookup --frames --gif"_s));
        QCOMPARE(loadTempJson("out/hero-2.lookup.json")["meta"]["pages"][2],
                 makeJson("{'image': 'hero-3.lookup.png', 'json': 'hero-3.lookup.json'}"));
        if (!hasManifest)
            removeManifestAndPageLists();
        paintPixel("hero/Move_2_000.png");
        const ProcessResult onePageResult = runSheet(model);
        verifySuccess(onePageResult);
        VERIFY_CONTAINS(onePageResult.errorOutput, "hero/Move_2_000.png");
        QCOMPARE(listFiles(), "hero.json hero.png hero/Move_2_000.png");
        QCOMPARE(loadTempJson("out/hero.json")["meta"]["pages"],
                 makeJson("[{'image': 'hero.png', 'json': 'hero.json'}]"));
    }

    void preservesPaintedSkinAndLayout() {
        const QString model = writeModel("a.gltf");
        verifySuccess(runSheet(model, "--layers lookup"));
        paintPixel("hero.skin.png");
        const QByteArray painted = readTempFile("out/hero.skin.png");
        verifySuccess(runSheet(model, "--layers lookup"));
        VERIFY_CONTAINS(runSheet(model).errorOutput, "hero.skin.png");
        QCOMPARE(listFiles(), "hero.json hero.lookup.json hero.png hero.skin.png");
        verifySuccess(runSheet(model, "--layers lookup"));
        QCOMPARE(readTempFile("out/hero.skin.png"), painted);
    }

    void exportRemovesStaleFiles() {
        const auto exportModel = [&](const QString& name) {
            runAndVerifySuccess({"export", writeModel(name), "--target", "web", "-o", getTempPath("out")});
        };
        exportModel("a.gltf");
        writeTempFile("out/art/scene/mine.glb", "mine");
        exportModel("b.gltf");
        QCOMPARE(QDir(getTempPath("out/art/scene")).entryList(QDir::Files), QStringList({"b.glb", "mine.glb"}));

        QVERIFY(QDir(getTempPath("out/demo")).removeRecursively()); // Without "demo", index.html belongs to the user.
        exportModel("b.gltf");
        QVERIFY(QFileInfo::exists(getTempPath("out/index.html")));
    }

    void concurrentSheetsShareDirectory() {
        const QString model = writeModel("a.gltf");
        std::vector<std::future<ProcessResult>> runs;
        for (const QString name : {"a.png", "b.png", "c.png"})
            runs.push_back(std::async(std::launch::async, [=, this] { return runSheet(model, {}, name); }));
        for (std::future<ProcessResult>& run : runs)
            verifySuccess(run.get());
        QCOMPARE(loadTempJson("out/.celsmith-export.json")["outputs"].size(), 3U);
    }

    void ignoresManifestEntryOutsideDirectory() {
        writeTempFile("keep.txt", "abc");
        writeTempJson("out/.celsmith-export.json",
                      makeJson("{'format': 'celsmith.written', 'version': 2, 'outputs': {'sheet:hero.png': "
                               "['a9993e364706816aba3e25717850c26c9cd0d89d ../keep.txt']}}"));
        verifySuccess(runSheet(writeModel("a.gltf")));
        QCOMPARE(readTempFile("keep.txt"), "abc");
    }

    void bakeFailsWhenAllSelectedClipsAreMissing() {
        runAndVerifySuccess({"bake", writeProject("'clips': ['Move']")});
        const QString project = writeProject("'clips': ['Gone', 'Lost']");
        verifyRefused([&] { return runCelsmith({"bake", project}); }, "Gone, Lost");
    }

    void checkReportsBakeErrors_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("all clips missing") << "'clips': ['Gone']" << "none of the clips";
        QTest::newRow("one clip missing") << "'clips': ['Move', 'Gone']" << "Gone";
        QTest::newRow("cell too large") << "'pixelsPerUnit': 5000" << "a cell would be";
        QTest::newRow("tag too long") << "'fps': 120, 'cell': [512, 512]" << "do not fit a page";
        QTest::newRow("valid") << "'fps': 2" << "";
    }
    void checkReportsBakeErrors() {
        QFETCH(const QString, settings);
        QFETCH(const QString, expectedError);
        const ProcessResult result = runCelsmith({"check", writeProject(settings)});
        VERIFY_CONTAINS(result.errorOutput, expectedError);
        QVERIFY2(result.exitCode == int(!expectedError.isEmpty()), result.errorOutput);
        QVERIFY(!QFileInfo::exists(getTempPath("out")));
    }
};

CEL_TEST(OverwriteTest);
#include "OverwriteTest.moc"
