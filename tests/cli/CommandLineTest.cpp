#include "tests/support/Test.h"

#include <QLibraryInfo>

class CommandLineTest : public Test {
    Q_OBJECT

    QString m_model;

    void setUp() override {
        GltfBuilder gltf(makeSphere({1, 0.5, 0}, 0.5), makeMaterial("#4080e0"), {{"name", "Ball"}});
        gltf.addChannel(gltf.addMesh(makeBox({0, 0.5, 0}, {1, 1, 1}), makeMaterial("#e08040")), "scale", "LINEAR",
                        {0, 2}, {1, 1, 1, 1, 2, 1});
        m_model = writeTempFile("toy ❤.gltf", gltf.toBytes());
    }

    QImage renderImage(const QStringList& options = {}, const QStringList& variables = {}) {
        const QStringList command{"render", m_model, "-o", getTempPath("out.png"), "--size", "96x60"};
        QCOMPARE(runWithoutWarnings(command + options, variables), "");
        return QImage(getTempPath("out.png"));
    }

    Json exportLook(const QStringList& options) {
        const QStringList command{"export", m_model, "--target", "json", "-o", getTempPath("out"), "--size", "96x60"};
        QCOMPARE(runWithoutWarnings(command + options), "");
        return loadTempJson("out/" + QDir(getTempPath("out")).entryList({"*.look.json"}).value(0));
    }

    QString writeLookWithState() {
        const Json look = makeJson("{'format': 'celsmith.look', 'version': 1, 'camera': {'yaw': 10, 'pitch': 20}, "
                                   "'palette': {'colors': ['#111111']}, "
                                   "'states': {'hit': {'set': {'camera.yaw': 50, 'camera.pitch': 60}}}}");
        return writeTempFile("mine.look.json", look.dump().c_str());
    }

private slots:
    void paletteOfDifferentSizeRemovesRamps() {
        const QStringList ramps{"--set", "palette.mode=nearest",          "--set", "palette.colors=000000,ffffff",
                                "--set", R"(palette.ramps={"a": [0, 1]})"};
        const QString look = writeTempJson("pixel.look.json", exportLook(ramps));
        const auto countRamps = [&](const QString& palette) {
            return exportLook({"--look", look, "--palette", palette})["palette"]["ramps"].size();
        };
        QCOMPARE(countRamps(writeTempFile("two.hex", "000040\nffffc0\n")), 1U);
        QCOMPARE(countRamps(writeTempFile("one.hex", "000040\n")), 0U);
    }

    void warnsAboutOverrideOfUnknownObject() {
        const ProcessResult result = runAndVerifySuccess(
            {"export", m_model, "--target", "json", "-o", getTempPath("out"), "--set", "objects.Bal.lines=off"});
        VERIFY_CONTAINS(result.errorOutput, "objects.Ball");
    }

    void convertsAndExtractsPalettes() {
        const QString source = writeTempFile("in.gpl", "GIMP Palette\n255 128 0\n10 20 30\n");
        const QString image = getTempPath("a.png");
        QCOMPARE(runWithoutWarnings({"palette", "convert", source, "-o", image}), "");
        QCOMPARE(runWithoutWarnings({"palette", "extract", image, "-n", "4", "-o", getTempPath("a.hex")}), "");
        QCOMPARE(readTempFile("a.hex"), "0a141e\nff8000\n");
        QCOMPARE(runCelsmith({"palette", "convert", getTempPath("a.hex"), "-o", getTempPath("a.glb")}).exitCode, 2);
    }

    void checkPrintsNothingOrEveryError() {
        QCOMPARE(runWithoutWarnings({"check", getSourcePath("resources/samples/hall/hall.celsmith")}), "");
        // This project loads without errors, but an exported sprite has unmapped pixels, so `bake` would fail.
        const ProcessResult unbakeableResult =
            runCelsmith({"check", getSourcePath("tests/fixtures/version-1/game.celsmith")});
        VERIFY_CONTAINS(unbakeableResult.errorOutput, "do not map to a single texel");
        VERIFY_CONTAINS(unbakeableResult.errorOutput, "1 problem");
        const QString look = writeTempFile(
            "a.look.json", R"({"format": "celsmith.look", "version": 1, "pixl": {"scale": 2}, "cel": {"enabled": 3}})");
        const ProcessResult invalidResult = runCelsmith({"check", look, getTempPath("none.hex")});
        for (const char* fragment :
             {"pixel.scale", "a.look.json: cel.enabled: ", "none.hex: there is no such file", "3 problems"})
            VERIFY_CONTAINS(invalidResult.errorOutput, fragment);
        QCOMPARE(invalidResult.exitCode, 1);
    }

    void renderIsUnaffectedByBomPathsAndLocale() {
        const QString fixturePath = getSourcePath("tests/fixtures/version-1/tent.gltf");
        const QByteArray project =
            R"({"format": "celsmith.project", "version": 1,\n"scene": {"objects": [{"model": "MODEL", "rotation": [0, 12.5, 0]}]}})";
        const auto renderToBytes = [&](const QString& file, const QString& palette, const QString& name,
                                       const QStringList& variables) {
            runWithoutWarnings({"render", file, "--palette", palette, "--set", "camera.pitch=22.5", "--size", "96x54",
                                "-o", getTempPath(name)},
                               variables);
            return readTempFile(name);
        };
        writeTempFile("tent.gltf", readContents(fixturePath));
        writeTempFile(u"模型 files/Палатка.GLTF"_s, "\xef\xbb\xbf" + readContents(fixturePath));
        const QByteArray expected = renderToBytes(
            writeTempFile("a.celsmith", QByteArray(project).replace("\\n", "\n").replace("MODEL", "tent.gltf")),
            writeTempFile("a.hex", "102030\nc03020\nf0e0d0\n"), "a.png", {});
        const QByteArray windowsProject =
            "\xef\xbb\xbf" + QByteArray(project).replace("\\n", "\r\n").replace("MODEL", R"(模型 files\\Палатка.GLTF)");
        for (const char* locale : {"LC_ALL=de_DE.UTF-8", "LC_ALL=C"})
            QCOMPARE(renderToBytes(writeTempFile(u"Mein Spiel ß.CELSMITH"_s, windowsProject),
                                   writeTempFile(u"色.HEX"_s, "\xef\xbb\xbf#102030\r\nC03020\r\nF0E0D0"),
                                   u"Bild ü.PNG"_s, {locale}),
                     expected);
    }

    void commandsRefuseToOverwriteUserArt() {
        renderImage();
        const QByteArray originalBytes = readTempFile("out.png");
        const QString path = writeTempFile("hero.skin.png", originalBytes);
        const QString depth =
            writeTempFile("depth.png", readContents(getSourcePath("tests/fixtures/version-1/Field.depth.png")));
        const QString imagePath = getSourcePath("tests/fixtures/version-1/background0.png");
        VERIFY_CONTAINS(runCelsmith({"palette", "extract", path, "-n", "4", "-o", path}).errorOutput,
                        "overwrite an input");
        VERIFY_CONTAINS(runCelsmith({"stylize", imagePath, "--depth", depth, "-o", depth}).errorOutput,
                        "overwrite an input");
        VERIFY_CONTAINS(
            runCelsmith({"sheet", m_model, "--layers", "lookup", "-o", getTempPath("hero.png")}).errorOutput,
            "hero.lookup.json");
        QCOMPARE(readContents(path), originalBytes);
    }

    void printsHelpAndVersion() {
        QCOMPARE(runWithoutWarnings({"--version"}), "celsmith " CELSMITH_VERSION "\n");
        for (const char* command : {"render", "stylize", "bench", "export", "info", "keys"}) {
            VERIFY_CONTAINS(runWithoutWarnings({"--help"}), command);
            VERIFY_CONTAINS(runWithoutWarnings({command, "--help"}), "--help");
        }
        QCOMPARE(runCelsmith({}).exitCode, 2);
        QCOMPARE(runCelsmith({"paint"}).exitCode, 2);
        QCOMPARE(runCelsmith({"render"}).exitCode, 2);
    }

    void failureReportsCauseAndModifiesNoFiles_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("expectedMessage");
        const auto addFailureRow = [](const char* options, int status, const char* expectedMessage) {
            QTest::newRow(options) << options << status << expectedMessage;
        };
        addFailureRow("--size 0x5", 2, "WxH");
        addFailureRow("--pan 5", 2, "DX,DY");
        addFailureRow("--time nan", 2, "--time");
        addFailureRow("--view colour", 2, "albedo");
        addFailureRow("--set pixel.scale", 2, "KEY=VALUE");
        addFailureRow("--wobble", 2, "--wobble");
        addFailureRow("--set pixel.scale=0", 1, "pixel.scale");
        addFailureRow("--set camera.pich=3", 1, "camera.pitch");
        addFailureRow("--clip Moev", 1, "Move");
        addFailureRow("--hide Bal", 1, "Ball");
        addFailureRow("--look pixle", 1, "pixel");
        addFailureRow("--palette gone.hex", 1, "gone.hex");
        addFailureRow("--state hit", 1, "hit");
#ifdef Q_OS_LINUX
        addFailureRow("--backend metal", 1, "metal");
        addFailureRow("--backend opengl", 1, "needs a display");
#endif
    }
    void failureReportsCauseAndModifiesNoFiles() {
        QFETCH(const QString, options);
        QFETCH(const QString, expectedMessage);
        const QString existingPath = writeTempFile("old/out.png", "old");
        const ProcessResult result =
            runCelsmith(QStringList{"render", m_model, "-o", existingPath} + options.split(u' '));
        QTEST(result.exitCode, "status");
        VERIFY_CONTAINS(result.errorOutput, expectedMessage);
        QCOMPARE(result.output, "");
        QCOMPARE(readContents(existingPath), "old");
        QCOMPARE(QDir(getTempPath("old")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void corruptModelProducesNoOutput() {
        const QString model = writeTempFile("cut.gltf", readContents(m_model).left(500));
        for (const QStringList& command :
             {QStringList{"render", model, "-o", getTempPath("new/out.png")},
              QStringList{"export", model, "--target", "json", "-o", getTempPath("new")}, QStringList{"info", model}}) {
            const ProcessResult result = runCelsmith(command);
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.errorOutput, "cut.gltf");
            QVERIFY(!QFileInfo::exists(getTempPath("new")));
        }
    }

    void renderIsDeterministic() {
        QCOMPARE(renderImage().size(), QSize(96, 60));
        const QByteArray firstBytes = readTempFile("out.png");
        QCOMPARE_GT(collectColors(renderImage()).size(), 4U);
        QVERIFY(readTempFile("out.png") == firstBytes);
    }

    void rendersSampleInFullHdByDefault() {
        runAndVerifySuccess({"render", "-o", getTempPath("sample.png")});
        QCOMPARE(QImage(getTempPath("sample.png")).size(), QSize(1920, 1080));
    }

    void renderOptionsAffectImage() {
        const QImage baseImage = renderImage();
        QCOMPARE(countDifferences(renderImage({"--pan", "5,-2"}).copy(0, 6, 81, 54), baseImage.copy(15, 0, 81, 54)), 0);
        QCOMPARE(renderImage({"--transparent"}).pixel(0, 59), 0U);
        QCOMPARE(countDifferences(renderImage({"--time", "1"}), baseImage), 0);
        QCOMPARE_GT(countDifferences(renderImage({"--clip", "Move", "--time", "1"}), renderImage({"--clip", "Move"})),
                    0);
        QCOMPARE_GT(countPixels(renderImage({"--view", "albedo"}), 0xff4080e0), 0);
        QCOMPARE(countPixels(renderImage({"--view", "albedo", "--hide", "Ball"}), 0xff4080e0), 0);
    }

    void fallsBackToBundledVulkanDriver() {
        if (!QDir(QLibraryInfo::path(QLibraryInfo::PrefixPath)).exists("share/vulkan/last-resort"))
            QSKIP("the Qt prefix has no share/vulkan/last-resort");
        const QImage expected = renderImage();
        QCOMPARE_LE(countDifferences(renderImage({}, {"XDG_DATA_DIRS=" + getTempPath()}), expected), 96 * 60 / 200);
        // The bundled driver crashes on a loop that no pixel enters, which the highlights of "comic" could produce over
        // a character.
        runAndVerifySuccess({"render", "--look", "comic", "--size", "320x180", "-o", getTempPath("a.png")},
                            {"XDG_DATA_DIRS=" + getTempPath()});
    }

    void infoDescribesModel() {
        const Json info = parseJson(runWithoutWarnings({"info", m_model, "--json"}));
        QCOMPARE(info.at("triangles"), 12 + makeSphere({}, 1).indices.size() / 3);
        QCOMPARE(info.at("size"), makeJson("[2, 1, 1]"));
        QCOMPARE(info.at("clips"), makeJson("[{'name': 'Move', 'seconds': 2}]"));
        VERIFY_CONTAINS(runWithoutWarnings({"info", m_model}), "Ball");
    }

    void benchPrintsExpectedJsonKeys() {
        const Json result =
            parseJson(runWithoutWarnings({"bench", m_model, "--json", "--frames", "3", "--size", "64x64"}));
        QCOMPARE(result.size(), 4U);
        QVERIFY(result.at("medianMs").is_number() && result.at("medianMs") <= result.at("p95Ms"));
        QVERIFY(result.at("backend").is_string() && result.at("device").is_string());
    }

    void lookOptionPrecedenceIgnoresArgumentOrder() {
        const Json look = exportLook({"--set", "camera.pitch=5", "--state", "hit=0.5", "--palette",
                                      writeTempFile("two.hex", "102030\n405060\n"), "--look", writeLookWithState()});
        QCOMPARE(look["camera"]["pitch"], 5);
        QCOMPARE(look["camera"]["yaw"], 30);
        QCOMPARE(look["palette"]["colors"], makeJson("['#102030', '#405060']"));
        QCOMPARE(look["palette"]["mode"], "off");
    }

    void renderRefusesToOverwriteModelTexture() {
        writeTempFile("flag.mtl", "newmtl cloth\nmap_Kd flag.png\n");
        const QString model = writeTempFile(
            "flag.obj", "mtllib flag.mtl\nusemtl cloth\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        runWithoutWarnings({"render", m_model, "--size", "6x6", "-o", getTempPath("flag.png")});
        VERIFY_CONTAINS(runCelsmith({"render", model, "--size", "60x60", "-o", getTempPath("flag.png")}).errorOutput,
                        "overwrite an input");
        QCOMPARE(QImage(getTempPath("flag.png")).width(), 6);
    }

    void exportedLookRendersIdenticalImage() {
        for (const QString projection : {"orthographic", "perspective"}) {
            const QStringList options{"--set", "dither.pattern=bayer4", "--set", "camera.projection=" + projection};
            QVERIFY(exportLook(options)["camera"]["pixelsPerUnit"] > 0);
            QCOMPARE(
                countDifferences(renderImage({"--look", getTempPath("out/pixel.look.json")}), renderImage(options)), 0);
        }
    }

    void schemaAcceptsExportAndRejectsInvalidValues() {
        const QString validator = requireProgram("check-jsonschema");
        Json look = exportLook({"--look", writeLookWithState(), "--set", "character.outline.ink=darken", "--set",
                                "objects.Ball.lines=off", "--set", "materials.Material.shade=#102030", "--set",
                                "palette.ramps={\"a\": [0]}", "--set", "pixelate.spare=[[0, 0, 1, 0.5]]"});
        const auto validate = [&] {
            return runProgram(
                validator, {"--schemafile", getTempPath("out/look.schema.json"), writeTempJson("checked.json", look)});
        };
        QCOMPARE(validate().exitCode, 0);
        look["pixel"]["scale"] = 0;
        look["states"]["hit"]["set"]["camera.yaw"] = "left";
        look["character"]["outline"]["ink"] = "dark";
        look["materials"]["Material"]["dither"] = -1;
        const ProcessResult invalidResult = validate();
        VERIFY_CONTAINS(invalidResult.output, "character.outline.ink");
        VERIFY_CONTAINS(invalidResult.output, "Material.dither");
        VERIFY_CONTAINS(invalidResult.output, "pixel.scale");
        VERIFY_CONTAINS(invalidResult.output, "camera.yaw");
    }

    void lookKeyDocsAreUpToDate() {
        QVERIFY2(runWithoutWarnings({"keys"}) == readContents(getSourcePath("docs/look-keys.md")),
                 "Run: celsmith keys > docs/look-keys.md");
    }
};

CEL_TEST(CommandLineTest);
#include "CommandLineTest.moc"
