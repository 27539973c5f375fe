#include "core/image/ImageDiff.h"
#include "core/io/model/ModelLoader.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/GoldenImages.h"
#include "tests/support/Test.h"

class ExportTest : public Test {
    Q_OBJECT

    static QString getGoldenPath(const QString& name) { return QDir(getGoldenDirectory()).filePath(name); }

    ProcessResult exportWeb(const QStringList& extraArguments = {}) {
        return runCelsmith(QStringList{"export", "--target", "web", "-o", getTempPath("game")} + extraArguments);
    }

    QMap<QString, QByteArray> readGameFiles() {
        QMap<QString, QByteArray> files;
        for (const QString& path : listRecursively(getTempPath("game"), {}, QDir::Files | QDir::Hidden))
            files[path] = readContents(path);
        return files;
    }

    static void addFileNames(const Json& json, QStringList& names) {
        for (const auto& [key, value] : json.items())
            if (value.is_structured())
                addFileNames(value, names);
            else if (u"file palette sheet image model"_s.split(' ').contains(key))
                names << asText(value);
    }

private slots:
    void referenceImageMatchesRender() {
        for (const QString name : {"handheld", "storybook"}) {
            const QString look = getGoldenPath(u"%1/%1.look.json"_s.arg(name));
            runWithoutWarnings(
                {"render", "--look", look, "--size", "320x180", "--set", "pixel.scale=1", "-o", getTempPath("a.png")});
            verifyGoldenImage({{"name", name}, {"expected", u"%1/reference/picture.png"_s.arg(name)}},
                              loadImage(getTempPath("a.png")), 100);
        }
    }

    void exportedFilesMatchSchemas() {
        const QString validator = requireProgram("check-jsonschema");
        const auto validate = [&](const QString& schema, const QStringList& files) {
            return runProgram(validator, QStringList{"--schemafile", getGoldenPath("pixel/" + schema)} + files);
        };
        for (const ProcessResult& result :
             {validate("sheet.schema.json",
                       {getGoldenPath("pixel/sprites/Wren.lookup.json"), getGoldenPath("pixel.json"),
                        getGoldenPath("pixel.lookup.json"), getGoldenPath("dusk.lookup.json")}),
              validate("look.schema.json",
                       {getGoldenPath("dusk/dusk.look.json"), getGoldenPath("storybook/storybook.look.json")})})
            QVERIFY2(result.exitCode == 0, result.output + result.errorOutput);
        Json invalidSheet = loadJson(getGoldenPath("pixel.lookup.json"));
        invalidSheet["meta"]["shades"][0] = makeJson("{'ink': 'black'}");
        QCOMPARE(validate("sheet.schema.json", {writeTempJson("broken.json", invalidSheet)}).exitCode, 1);
    }

    void everyPassIsExportedInEveryShaderLanguage() {
        const QDir directory(getGoldenPath("pixel/shaders"));
        const Json shaderManifest = loadJson(directory.filePath("passes.json"));
        for (const char* list : {"passes", "tables"})
            for (const Json& pass : shaderManifest[list])
                QCOMPARE(shaderManifest["shaders"].at(pass["shader"].get<std::string>())["files"].size(), 4U);
        const QString validator = requireProgram("glslangValidator");
        for (const auto& [name, shader] : shaderManifest["shaders"].items()) {
            const auto getShaderPath = [&](const char* language) {
                return directory.filePath(asText(shader["files"][language]));
            };
            const QString stage = QString::fromStdString(name).right(4);
            for (const QStringList& arguments : {QStringList{"-V", "-o", getTempPath("a.spv"), getShaderPath("glsl")},
                                                 QStringList{getShaderPath("essl")},
                                                 QStringList{"-V", "-D", "-e", "main", "-S", stage, "-o",
                                                             getTempPath("a.spv"), getShaderPath("hlsl")}}) {
                const ProcessResult result = runProgram(validator, arguments);
                QVERIFY2(result.exitCode == 0, result.output);
            }
            VERIFY_CONTAINS(readContents(getShaderPath("msl")), "main0(");
            // Direct3D's compiler reserves these words case-insensitively, and glslang does not.
            const QRegularExpression reserved(uR"(\b(asm|decl|pass|technique)\b)"_s,
                                              QRegularExpression::CaseInsensitiveOption);
            QCOMPARE(reserved.match(QString::fromUtf8(readContents(getShaderPath("hlsl")))).captured(), QString());
        }
    }

    void exportedGlbRendersLikeSourceModel_data() {
        addStringRows("model", {"kaykit_knight/Knight.glb", "quaternius_woman/Female_Casual.fbx", "fox/Fox.glb",
                                "kaykit_dungeon/barrel_large.obj", "kenney_platformer/character.glb"});
    }
    void exportedGlbRendersLikeSourceModel() {
        QFETCH(const QString, model);
        const QString source = getTestDataPath("models/" + model);
        QCOMPARE(exportWeb({source}).exitCode, 0);
        const QString copy =
            getTempPath("game/art/" + asText(loadTempJson("game/art/index.json")["scene"]["objects"][0]["model"]));
        const QStringList clips = loadModel(source)->listClipNames();
        QCOMPARE(loadModel(copy)->listClipNames(), clips);
        const auto renderImage = [&](const QString& file) {
            QStringList command{
                "render", file, "--size", "600x600", "--set", "camera.yaw=30", "-o", getTempPath("a.png")};
            runAndVerifySuccess(clips.isEmpty() ? command : command << "--clip" << clips.last() << "--time" << "0.3");
            return loadImage(getTempPath("a.png"));
        };
        QCOMPARE_GE(ImageDiff(renderImage(source), renderImage(copy)).getMatchPercentage(), 99.9);
    }

    void exportRefusesToOverwriteModifiedFiles() {
        const QString look = getTempPath("game/art/pixel.look.json");
        QCOMPARE(exportWeb().exitCode, 0);
        const QByteArray originalBytes = readContents(look);
        writeTempFile("game/art/pixel.look.json", QByteArray(originalBytes).replace("\n", "\r\n"));
        QCOMPARE(exportWeb({"--set", "pixel.scale=2"}).exitCode, 0);
        QCOMPARE(loadJson(look)["pixel"]["scale"], 2);

        writeTempFile("game/art/pixel.look.json", "mine");
        const ProcessResult unchangedResult = exportWeb({"--set", "pixel.scale=2"});
        QCOMPARE(unchangedResult.exitCode, 0);
        VERIFY_CONTAINS(unchangedResult.errorOutput, "stay as they are: art/pixel.look.json");
        const auto filesBefore = readGameFiles();
        const ProcessResult conflictResult = exportWeb();
        QCOMPARE(conflictResult.exitCode, 1);
        VERIFY_CONTAINS(conflictResult.errorOutput, "art/pixel.look.json");
        QCOMPARE(readGameFiles(), filesBefore);
        QCOMPARE(exportWeb({"--edited", "keep"}).exitCode, 0);
        QCOMPARE(readContents(look), "mine");
        QCOMPARE(exportWeb({"--edited", "replace"}).exitCode, 0);
        QCOMPARE(readContents(look), originalBytes);

        QVERIFY(QFile::remove(getTempPath("game/.celsmith-export.json")));
        QCOMPARE(exportWeb({"--set", "pixel.scale=2"}).exitCode, 1);
    }

    void exportOmitsDemoInExistingGame() {
        QVERIFY(QDir(getTempPath()).mkdir("game"));
        writeTempFile("game/index.html", "mine");
        const ProcessResult result = exportWeb();
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.errorOutput, "the demo is left out");
        QCOMPARE(QDir(getTempPath("game")).entryList({"*"}, QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"art", "celsmith", "index.html"}));
        QCOMPARE(readTempFile("game/index.html"), "mine");
        writeTempFile("game/demo/level.mjs", "mine too");
        VERIFY_CONTAINS(exportWeb().errorOutput, "the demo is left out");
    }

    void failedExportPreservesPreviousExport() {
        QCOMPARE(exportWeb().exitCode, 0);
        QVERIFY(QFile::remove(getTempPath("game/art/index.json")) && QDir(getTempPath()).mkdir("game/art/index.json"));
        const auto filesBefore = readGameFiles();
        const ProcessResult result = exportWeb({"--set", "pixel.scale=2"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errorOutput, "index.json");
        QCOMPARE(readGameFiles(), filesBefore);
    }

    void bakeExportsSpecialNamesToUniqueSafePaths() {
        const QString name = u"../<b>\"Ré\\ 雨\"/x"_s;
        Document document = openDocument(sampleProjectPath).document;
        document.looks.push_back(loadBuiltInLook("dusk"));
        document.sprites.push_back(document.sprites[0]);
        document.looks[0].name = document.sprites[0].name = document.rooms[0].name = document.scene.objects[0].name =
            name;
        document.looks[1].name = document.sprites[1].name = document.scene.objects[1].name = name.toUpper();
        document.sprites[0].skins[0].name = name;
        document.gameExport = {"godot", getTempPath("game")};
        saveProject(document, getTempPath("a.celsmith"));
        runAndVerifySuccess({"bake", getTempPath("a.celsmith")});

        const Json index = loadTempJson("game/art/index.json");
        for (const Json& list : {index["looks"], index["sprites"], index["rooms"], index["scene"]["objects"]})
            QCOMPARE(asText(list[0]["name"]), name);
        QCOMPARE(index["looks"].size(), 2U);
        QStringList names;
        addFileNames(index, names);
        QSet<QString> uniqueNames;
        for (const QString& file : names) {
            QVERIFY2(!file.contains("..") && QFileInfo(getTempPath("game/art/" + file)).isFile(), qPrintable(file));
            QCOMPARE(QFileInfo::exists(getTempPath("game/art/" + file + ".import")), !file.endsWith(".json"));
            uniqueNames << file.toCaseFolded();
        }
        QCOMPARE(uniqueNames.size(), names.size());
    }

    void exportPreservesModifiedRoomFile() {
        const auto exportRooms = [&](const QStringList& extraArguments) {
            return runCelsmith(QStringList{"export", "--target", "cutouts", "-o", getTempPath("game")} + extraArguments)
                .exitCode;
        };
        QCOMPARE(exportRooms({}), 0);
        const QString manifestPath = QStringList(readGameFiles().keys()).filter("cutouts.json").at(0);
        writeFiles({{manifestPath, "mine"}});
        QCOMPARE(exportRooms({}), 0);
        QCOMPARE(readContents(manifestPath), "mine");
        QCOMPARE(exportRooms({"--edited", "replace"}), 0);
        QCOMPARE_NE(readContents(manifestPath), "mine");
    }

    void imageNamedPaletteDoesNotCollideWithPalette() {
        const QString image = writeTempPng("palette.png", makeImage(1, {0xff808080}));
        QCOMPARE(exportWeb({"--set", "pixelate.image=" + image}).exitCode, 0);
        const Json look = loadTempJson("game/art/pixel.look.json");
        QCOMPARE(readTempFile("game/art/" + asText(look["pixelate"]["image"])), readContents(image));
    }
};

CEL_TEST(ExportTest);
#include "ExportTest.moc"
