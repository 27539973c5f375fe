#include "core/image/ImageDiff.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/project/RoomFields.h"
#include "core/io/sheet/SpriteImport.h"
#include "core/look/LookKey.h"
#include "tests/support/Conformance.h"
#include "tests/support/GoldenImages.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

/// All tests share one export of the sample as their Godot project, and run the scripts of tests/engines/godot in it.
class GodotTest : public Test {
    Q_OBJECT

    [[nodiscard]] QString getProjectPath(const QString& path = {}) const {
        return m_homeDirectory.filePath("a game/" + path);
    }

    void setUp() override {
        m_godotPath = requireProgram(qEnvironmentVariable("GODOT", "godot"));
        if (QFile::exists(getProjectPath("project.godot")))
            return;
        runAndVerifySuccess({"export", "--target", "godot", "-o", getProjectPath()});
        QDir(getProjectPath()).mkpath("checks");
        for (const QFileInfo& script : QDir(getSourcePath("tests/engines/godot")).entryInfoList({"*.gd"}))
            QVERIFY(QFile::copy(script.filePath(), getProjectPath("checks/" + script.fileName())));
    }

    /// Godot may bundle its own Mesa, which must not share a shader cache with concurrently running tests.
    ProcessResult runGodot(QStringList arguments) {
        arguments =
            QStringList{"--path", getProjectPath(), "--audio-driver", "Dummy", "--resolution", "64x64"} + arguments;
        QStringList environment;
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "MESA_SHADER_CACHE_DIR"})
            environment << u"%1=%2"_s.arg(name, m_homeDirectory.filePath(name));
        const ProcessResult result =
            arguments.contains("--headless")
                ? runProgram(m_godotPath, arguments, environment)
                : runProgram(requireProgram("xvfb-run"),
                             QStringList{"-a", "-s", "-screen 0 1920x1080x24", m_godotPath} + arguments, environment);
        QVERIFY2(result.exitCode == 0, result.output + result.errorOutput);
        return result;
    }

    static void verifyDiagnosticCount(const ProcessResult& result, int expectedCount) {
        const QString text = result.output + result.errorOutput;
        QVERIFY2(text.count(QRegularExpression("(ERROR|WARNING):")) == expectedCount, qPrintable(text));
    }

    /// Runs `script` to completion and verifies all expectations that it records. The script must print exactly
    /// `expectedDiagnostics` errors and warnings.
    Json runCheckScript(const QString& script, const QStringList& arguments = {}, int expectedDiagnostics = 0,
                        const QStringList& flags = {}) {
        verifyDiagnosticCount(runGodot(flags + QStringList{"-s", "checks/" + script, "--", getTempPath()} + arguments),
                              expectedDiagnostics);
        Json results = loadTempJson("results.json");
        QVERIFY(results.contains("finished"));
        for (const auto& [title, checkResult] : results.items())
            if (checkResult.contains("expected"))
                QVERIFY2(checkResult["actual"] == checkResult["expected"], (title + ": " + checkResult.dump()).c_str());
        return results;
    }

    /// Exports `scene` for demo.gd, and renders the expected image with the command line.
    void exportAndRenderExpected(const QString& title, const QStringList& scene, const QStringList& settings = {}) {
        runAndVerifySuccess(QStringList{"export", "--target", "godot", "-o", getTempPath(title)} + scene + settings);
        const Json index = loadTempJson(title + "/art/index.json");
        const QString look = getTempPath(title + "/art/" + asText(index["looks"][0]["file"]));
        runAndVerifySuccess(QStringList{"render", "--look", look, "-o", getTempPath(title + ".expected.png")} + scene);
    }

    void verifyScreenshot(const QString& title, double minPercent) {
        const double percentIdentical =
            ImageDiff(loadImage(getTempPath(title + ".expected.png")), loadImage(getTempPath(title + ".png")))
                .getMatchPercentage();
        qInfo("%s: %.2f%% identical", qPrintable(title), percentIdentical);
        QCOMPARE_GE(percentIdentical, minPercent);
    }

    QString saveTestProject(const Document& document, const QString& title) {
        saveProject(document, getTempPath(title + ".celsmith"));
        return getTempPath(title + ".celsmith");
    }

    /// Returns a document in which every item has `name` in its name. The scene has a box that its clip displaces from
    /// the first frame, and a sphere; the look overrides both by name.
    Document makeDocumentWithName(const QString& name) {
        GltfBuilder gltf;
        const int block =
            gltf.addMesh(makeBox({0, 0.5, 0}, {1, 1, 1}), makeMaterial("#ffffff"), {{"name", QString(name + " node")}});
        gltf.addMesh(makeSphere({0, 0.6, 0}, 0.6F), makeMaterial("#ffffff", {{"name", name}}));
        gltf.addChannel(block, "translation", "LINEAR", {0, 1}, {1.5, 0, 0, 1.5, 0, 0});
        gltf.root["animations"][0]["name"] = name;
        Document document;
        document.scene.objects.push_back({.name = name,
                                          .file = writeTempFile("model.gltf", gltf.toBytes()),
                                          .model = gltf.loadAsModel(),
                                          .clip = name});
        Look& look = document.look();
        look.name = look.states[0].name = name;
        LookKey("light.azimuth").write(look, 180);
        LookKey("objects." + name + " node.shade").write(look, "#ff0000");
        LookKey("materials." + name + ".shade").write(look, "#00ff00");
        document.looks.push_back(loadBuiltInLook("plain"));
        document.sprites = {loadSampleSprite()};
        document.rooms = {loadSampleRoom()};
        document.sprites[0].name = document.sprites[0].skins[0].name = document.sprites[0].animations[0].name = name;
        document.rooms[0].name = document.rooms[0].actors[1].name = name;
        return document;
    }

    QTemporaryDir m_homeDirectory;
    QString m_godotPath;

private slots:
    void scriptsAreFullyTyped() {
        QFile overrideFile(getProjectPath("override.cfg"));
        QVERIFY(QFile::copy(getSourcePath("tests/engines/godot/strict.cfg"), overrideFile.fileName()));
        const auto cleanupGuard = qScopeGuard([&] { overrideFile.remove(); });
        const ProcessResult result = runGodot({"--headless", "-s", "checks/compile.gd"});
        verifyDiagnosticCount(result, 0);
        const qsizetype scriptCount = listRecursively(getProjectPath(), {"*.gd"}).size();
        VERIFY_CONTAINS(result.output, u"scripts %1\n"_s.arg(scriptCount));

        QFile untyped(getProjectPath("addons/celsmith/untyped.gd"));
        const auto removalGuard = qScopeGuard([&] { untyped.remove(); });
        writeFiles({{untyped.fileName(), "var anything\n"}});
        VERIFY_CONTAINS(runGodot({"--headless", "--quit", "-s", "checks/compile.gd"}).errorOutput,
                        "has no static type");
    }

    void outputMatchesAllGoldenImages() {
        runCheckScript("golden_images.gd", {getGoldenDirectory()});
        for (const auto& [category, minPercent] : {std::pair("looks", 99.9), {"skins", 100}, {"rooms", 100}}) {
            double minIdentical = 100;
            for (const Json& goldenImage : loadGoldenImages(category)) {
                const QImage image = loadImage(getTempPath(asText(goldenImage["name"]) + ".actual.png"));
                minIdentical = std::min(minIdentical, verifyGoldenImage(goldenImage, image, minPercent));
            }
            qInfo("%s: at least %.2f%% identical", category, minIdentical);
        }
    }

    void runtimeMatchesConformanceVectors() {
        const ConformanceVectors vectors(getTempPath());
        vectors.verifyOutputs(runCheckScript("conformance.gd", {}, 0, {"--headless"}));
    }

    void demoDisplaysExportedContent() {
        const QString name = u"../[b]\"a/b\":%s\\ <i>雨"_s;
        Document spriteDocument;
        spriteDocument.sprites = {loadSampleSprite()};
        exportAndRenderExpected("sample", {"--size", "1920x1080"});
        const Json nearestColorLook = makeJson(
            "{'format': 'celsmith.look', 'version': 1, 'pixel': {'scale': 3}, 'lights': {'enabled': true}, "
            "'light': {'azimuth': -38, 'elevation': 44}, 'shadow': {'enabled': true}, 'cel': {'enabled': true}, "
            "'palette': {'mode': 'nearest'}, 'outline': {'depth': {'enabled': true}}, 'backdrop': {'sky': '#3d2857'}}");
        exportAndRenderExpected("nearest", {"--size", "1920x1080"},
                                {"--look", writeTempJson("nearest.look.json", nearestColorLook)});
        exportAndRenderExpected("names", {saveTestProject(makeDocumentWithName(name), "names"), "--size", "481x271"});
        exportAndRenderExpected("flat", {saveTestProject(spriteDocument, "flat"), "--size", "640x360"});
        exportAndRenderExpected("empty", {saveTestProject({}, "empty"), "--size", "96x96"});
        const Json pages = runCheckScript("demo.gd", {"sample", "nearest", "names", "flat", "empty"});
        verifyScreenshot("sample", 98);
        verifyScreenshot("nearest", 98.5);
        verifyScreenshot("names", 99);
        verifyScreenshot("empty", 100);
        QCOMPARE(pages["sample"].size(), 3);
        QVERIFY(pages["flat"].size() == 1 && pages["flat"].contains("Sprites"));
        QCOMPARE(std::ranges::count(pages["names"]["Scene"], Json(name)), 2); // The look and its state.
        // The sprite, its skin and its animation.
        QCOMPARE(std::ranges::count(pages["names"]["Sprites"], Json(name)), 3);
        QCOMPARE(std::ranges::count(pages["names"]["Rooms"], Json(name)), 2); // The room and its actor.
    }

    void demoRendersRealModels() {
        exportAndRenderExpected("knight", {getTestDataPath("models/kaykit_knight/Knight.glb"), "--size", "961x541"},
                                {"--set", "objects.Knight_Helmet.shade=#ff0000", "--set", "dither.pattern=bayer4",
                                 "--set", "outline.object.enabled=true"});
        exportAndRenderExpected("fox", {getTestDataPath("models/fox/Fox.glb"), "--size", "960x540"},
                                {"--set", "camera.projection=perspective", "--set", "camera.yaw=50"});
        runCheckScript("demo.gd", {"knight", "fox"});
        verifyScreenshot("knight", 99.4);
        verifyScreenshot("fox", 99.4);
    }

    void demoRespondsToMouseAndKeyboard() { runCheckScript("input.gd"); }

    void lookLoadsAndPlaysStatesWhenHeadless() {
        // Expected diagnostics: no rendering device, six invalid files, one invalid value and one invalid trigger.
        runCheckScript("look.gd", {}, 9, {"--headless"});
    }

    void lookTracksSceneChanges() { runCheckScript("world.gd"); }

    void runtimePaintsSpritesAndMovesActors() {
        QImage grayscale16Image(4, 1, QImage::Format_Grayscale16);
        std::iota(reinterpret_cast<uint16_t*>(grayscale16Image.bits()),
                  reinterpret_cast<uint16_t*>(grayscale16Image.bits()) + 4, 39998);
        QVERIFY(grayscale16Image.save(getTempPath("gray16.png")));
        runCheckScript("sprites_and_rooms.gd", {}, 1); // One diagnostic, for the missing skin.
    }

    void compatibilityRendererWarnsOnceAboutLook() {
        const ProcessResult result =
            runGodot({"--rendering-method", "gl_compatibility", "--disable-vsync", "--quit-after", "3"});
        const QString text = result.output + result.errorOutput;
        QVERIFY2(text.count("needs the Forward+ renderer") == 1 && !text.contains("ERROR"), qPrintable(text));
    }

    void projectRunsWithoutErrorsBeforeAndAfterImport() {
        verifyDiagnosticCount(runGodot({"--quit-after", "3"}), 0);
        verifyDiagnosticCount(runGodot({"--headless", "--import"}), 0);
        VERIFY_CONTAINS(readContents(getProjectPath(".godot/global_script_class_cache.cfg")), "CelsmithLook");
        verifyDiagnosticCount(runGodot({"--quit-after", "3"}), 0);
    }
};

CEL_TEST(GodotTest);
#include "GodotTest.moc"
