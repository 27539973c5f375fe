#include "core/io/project/Autosave.h"
#include "core/io/project/FileValidation.h"
#include "core/io/room/RoomFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetRecognition.h"
#include "core/look/LookKey.h"
#include "core/room/RoomEdits.h"
#include "tests/support/Test.h"

#include <csignal>
#include <filesystem>
#include <sys/resource.h>

/// tests/fixtures/version-1 holds a saved file of each format. These files never change, and must load without loss.
class SavedFilesTest : public Test {
    Q_OBJECT

    void setUp() override {
        std::filesystem::copy(getSourcePath("tests/fixtures/version-1").toStdString(), getTempPath().toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] Document openProject() const {
        Warnings warnings;
        return openWithoutModels(getTempPath("game.celsmith"), warnings);
    }

    QString writeAndCheck(const QString& name, const Json& json) {
        QFile file(getTempPath(name));
        [&] { QVERIFY(file.open(QIODevice::WriteOnly) && file.write(json.dump().c_str()) > 0 && file.flush()); }();
        QStringList lines;
        for (Diagnostic diagnostic : validateFile(file.fileName())) {
            diagnostic.file = QFileInfo(diagnostic.file).fileName();
            lines << diagnostic.toString();
        }
        return lines.join(u'\n');
    }

    /// Verifies that `updated` contains every value of `original`. Asset images are compared by content, not by name.
    void verifyValuesPreserved(const Json& original, const Json& updated) {
        const Json values = updated.flatten();
        const Json originalValues = original.flatten();
        for (const auto& [pointer, value] : originalValues.items()) {
            if (value.is_null() || pointer.starts_with("/derived") || pointer == "/$schema")
                continue;
            QVERIFY2(values.contains(pointer), pointer.c_str());
            if (value.is_string() && asText(value).contains(".assets/"))
                QVERIFY2(loadImage(getTempPath(asText(value))) == loadImage(getTempPath(asText(values[pointer]))),
                         pointer.c_str());
            else
                QVERIFY2(values[pointer] == value, pointer.c_str());
        }
    }

    static void applyRandomEdits(Document& document, QRandomGenerator& random) {
        const auto makeRandomPoint = [&](QSize size) {
            return QPoint(random.bounded(size.width()), random.bounded(size.height()));
        };
        const auto setRandomPixel = [&](Raster& raster) {
            raster.setPixel(makeRandomPoint(raster.size()), std::bit_cast<Rgba>(random.generate()));
        };
        const Param& param = *getLookParams()[random.bounded(int(getLookParams().size()))];
        const double number = std::lerp(param.range.min, param.range.max, random.generateDouble());
        const Json value = std::holds_alternative<bool*>(param.field)     ? Json(random.bounded(2) == 0)
                           : std::holds_alternative<int*>(param.field)    ? Json(std::round(number))
                           : std::holds_alternative<double*>(param.field) ? Json(number)
                           : param.options.empty()
                               ? readParam(document.look(), param)
                               : Json(param.options[random.bounded(int(param.options.size()))].name);
        LookKey(param.perCategory && random.bounded(2) == 0 ? u"character"_s : QString(), param)
            .write(document.look(), value);
        SceneObject& object = document.scene.objects[0];
        object.position = {random.generateDouble() * 1e4, -random.generateDouble() / 1e4, random.bounded(9)};
        object.name = QString::fromUcs4(std::array{char32_t(0x1f600), char32_t(random.bounded(1, 0xd000))}.data(), 2);
        Sprite& sprite = document.sprites[0];
        setRandomPixel(sprite.layers[0].raster.pixels);
        setRandomPixel(sprite.animations[0].frames[random.bounded(2)].raster.pixels);
        sprite.anchor.x = random.generateDouble();
        Room& room = document.rooms[0];
        setRandomPixel(room.regions[0].cutOutImage);
        addPolygon(room.regions[1],
                   {{makeRandomPoint(room.size()), makeRandomPoint(room.size()), makeRandomPoint(room.size())},
                    random.bounded(2) == 0});
        room.actors[0].stops.push_back(makeRandomPoint(room.size()));
    }

private slots:
    void sheetWithOutOfRangeFrameIsNotRecognized() {
        Json sheet = loadTempJson("hero.json");
        QVERIFY(recognizeSheetFiles(getTempPath("hero.png")).contains(getTempPath("hero.json")));
        sheet["frames"]["0"]["spriteSourceSize"]["w"] = INT_MAX;
        writeTempJson("hero.json", sheet);
        QVERIFY(recognizeSheetFiles(getTempPath("hero.png")).empty());
    }

    void eachFixtureOpensWithoutDiagnostics() {
        for (const QFileInfo& file : QDir(getTempPath()).entryInfoList(QDir::Files))
            for (const Diagnostic& diagnostic : validateFile(file.filePath()))
                QFAIL(qPrintable(diagnostic.toString()));
    }

    void projectAndLookPreserveEveryValue() {
        const OpenedDocument opened = openDocument(getTempPath("game.celsmith"));
        saveProject(opened.document, getTempPath("again.celsmith"), opened.session);
        Json original = loadTempJson("game.celsmith");
        original.erase("version");
        verifyValuesPreserved(original, loadTempJson("again.celsmith"));
        Warnings warnings;
        verifyValuesPreserved(loadTempJson("Camp.look.json"),
                              lookToJson(loadLook(getTempPath("Camp.look.json"), warnings), QDir(getTempPath())));
    }

    void bakesOfVersion1KeepOneSample() {
        Json project = loadTempJson("game.celsmith");
        project["sheets"] = makeJson("[{'object': 'Tent'}]");
        project["rooms"][0]["view"] =
            makeJson("{'yaw': 0, 'pitch': 30, 'pixelsPerUnit': 8, 'centre': [0, 0, 0], 'nearest': -1, 'farthest': 1}");
        for (const auto& [version, expectedCount] : {std::pair(1, 1), {2, 0}}) {
            project["version"] = version;
            writeTempJson("game.celsmith", project);
            QCOMPARE(openProject().sheets.at(0).samplesPerSide, expectedCount);
            QCOMPARE(openProject().rooms.at(0).camera.value_or(RoomCamera{.samplesPerSide = -1}).samplesPerSide,
                     expectedCount);
        }
    }

    void roomAndSheetPreserveContent() {
        Warnings warnings;
        const Room room = loadRoom(getTempPath("Field.room.json"), warnings);
        QCOMPARE(room.actors.size(), 3U);
        QCOMPARE(room.actors[0].position, QPoint(16, 18));
        QCOMPARE(room.actors[0].scale, 1.5);
        QCOMPARE(RoomMaps(room).floor().getDepthAt({3, 20}), 20);
        const FrameSequence sheet = loadFrameSequence(getTempPath("hero.json"));
        QCOMPARE(sheet.tags.at(1), (FrameSequence::Tag{"Rise_1", 2, 3}));
        QVERIFY(sheet.frames == loadFrameSequence(getTempPath("hero.aseprite")).frames);
    }

    void randomlyEditedProjectRoundTrips() {
        QRandomGenerator random(10);
        Document document = openProject();
        for (int iteration = 0; iteration < 25; ++iteration) {
            for (int edit = 0; edit < 6; ++edit)
                applyRandomEdits(document, random);
            saveProject(document, getTempPath("game.celsmith"));
            QVERIFY2(openProject() == document, qPrintable(QString::number(iteration)));
        }
    }

    void everyMisspelledKeyIsReportedWithSuggestion() {
        for (const char* name : {"game.celsmith", "Field.room.json"}) {
            Json original = loadTempJson(name);
            original.erase("$schema");
            if (original.contains("scene")) // Avoids starting the importer process.
                original["scene"]["objects"][0]["model"] = "none.gltf";
            std::set<QString> testedKeyPaths;
            const Json values = original.flatten();
            for (const auto& item : values.items())
                for (Json::json_pointer pointer(item.key()); !pointer.empty(); pointer.pop_back()) {
                    const QString keyPath =
                        QString::fromStdString(pointer.to_string()).remove(QRegularExpression("/\\d+"));
                    const QString key = QString::fromStdString(pointer.back());
                    if (!original[pointer.parent_pointer()].is_object() || !testedKeyPaths.insert(keyPath).second ||
                        keyPath.contains(QRegularExpression("^/(looks/.|format|version)|/shading/")))
                        continue;
                    Json changed = original;
                    changed[pointer.parent_pointer()][pointer.back() + "x"] = original[pointer];
                    changed[pointer.parent_pointer()].erase(pointer.back());
                    const QString diagnostics = writeAndCheck(name, changed);
                    VERIFY_CONTAINS(diagnostics, u"\"%1x\" is unknown"_s.arg(key));
                    VERIFY_CONTAINS(diagnostics, u"Did you mean \"%1\"?"_s.arg(key));
                }
            QCOMPARE_GT(testedKeyPaths.size(), 20U);
        }
    }

    void misspelledRequiredKeyErrorHasSuggestion() {
        writeTempFile("game.celsmith", readTempFile("game.celsmith").replace("\"radius\"", "\"raduis\""));
        VERIFY_CONTAINS(captureError([&] { std::ignore = openProject(); }),
                        "marks.0: the key \"raduis\" is unknown. Did you mean \"radius\"?");
    }

    void checkListsEveryErrorWithLocation() {
        Json game = loadTempJson("game.celsmith");
        game["frameRate"] = -1;
        game["scene"]["objects"][0]["position"] = {1, "two", 3};
        game["scene"]["objects"][1]["light"]["range"] = "far";
        game["looks"][0]["pixel"]["scale"] = 0;
        game["looks"][0]["cel"]["enabeld"] = true;
        game["looks"][0]["materials"]["a.b"] = {{"dither", 99}};
        game["rooms"][0]["actors"][0].erase("position");
        game["rooms"][0]["actors"][2]["speed"] = 0;
        QVERIFY(QFile::remove(getTempPath("tent.gltf")));
        const QString diagnostics = writeAndCheck("game.celsmith", game);
        for (const char* location : {": frameRate: ", ": scene.objects.0.position: ", ": scene.objects.1.light.range: ",
                                     ": looks.0.pixel.scale: ", "enabeld",
                                     ": looks.0.materials.a.b.dither: ", ": rooms.0.actors.0: \"position\" is missing",
                                     ": rooms.0.actors.2.speed: ", "tent.gltf: "})
            VERIFY_CONTAINS(diagnostics, location);
        QVERIFY2(diagnostics.count(u'\n') == 8, qPrintable(diagnostics));

        const Warnings diagnosticList =
            validateFile(writeTempFile("bad.gpl", "GIMP Palette\r\n1 2 3\r\n1 2\r\n4 5 6\r\n300 0 0\r\n"));
        QCOMPARE(diagnosticList.size(), 2U);
        QCOMPARE(diagnosticList[0].location + diagnosticList[1].location, "line 3line 5");
    }

    void saveRefusesToOverwriteNewerVersion() {
        const QByteArray newerBytes = readTempFile("game.celsmith").replace("\"version\": 1", "\"version\": 3");
        const Document document = openProject();
        writeTempFile("game.celsmith", newerBytes);
        VERIFY_CONTAINS(captureError([&] { saveProject(document, getTempPath("game.celsmith")); }), "newer Celsmith");
        QCOMPARE(readTempFile("game.celsmith"), newerBytes);
    }

    void saveOnFullDiskPreservesExistingProject() {
        const Document original = openProject();
        Document edited = original;
        QRandomGenerator random(3);
        applyRandomEdits(edited, random);
        const auto listFiles = [&] {
            return QDir(getTempPath()).entryList(QDir::Files | QDir::Hidden) +
                   QDir(getTempPath("game.assets")).entryList(QDir::Files | QDir::Hidden);
        };
        const QStringList filesBefore = listFiles();
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const auto handler = signal(SIGXFSZ, SIG_IGN);
        // The asset images are below this size limit, and the JSON is above it.
        const rlimit reducedLimit{4000, originalLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        const Result<void> saveResult = tryInvoke([&] { saveProject(edited, getTempPath("game.celsmith")); });
        const Result<void> writeResult =
            tryInvoke([&] { writeFiles({{getTempPath("large"), QByteArray(100'000, 'x')}}); });
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        std::ignore = signal(SIGXFSZ, handler);
        QVERIFY(!saveResult && !writeResult);
        VERIFY_CONTAINS(writeResult.error().cause, qt_error_string(EFBIG));
        VERIFY_CONTAINS(saveResult.error().toString(), "game.celsmith: the file cannot be written");
        QCOMPARE(listFiles(), filesBefore);
        QVERIFY(openProject() == original);
    }

    void autosaveIsRecoverableOnlyAfterOwnerExits() {
        Document document = openProject();
        const QString root = getTempPath("private/recovery");
        const Autosave::Origin origin{"game.celsmith", FileStamp::fromFile(getTempPath("game.celsmith")), true};
        QRandomGenerator random(5);
        {
            Autosave autosave(root);
            qsizetype fileCount = 0;
            for (int iteration = 0; iteration < 5; ++iteration) {
                applyRandomEdits(document, random);
                autosave.write(document, {}, origin);
                fileCount = QDir(autosave.path().replace(".celsmith", ".assets")).entryList(QDir::Files).size();
            }
            QCOMPARE_LE(fileCount, QDir(getTempPath("game.assets")).entryList(QDir::Files).size() + 2);
            QVERIFY(Autosave::findAbandoned(root).empty());
        }
        const auto abandoned = Autosave::findAbandoned(root);
        QCOMPARE(abandoned.size(), 1U);
        QVERIFY(Autosave::findAbandoned(root).empty());
        QCOMPARE(abandoned[0]->origin().file, origin.file);
        Warnings warnings;
        QVERIFY(openWithoutModels(abandoned[0]->path(), warnings) == document);
        abandoned[0]->remove();
        QVERIFY(QDir(root).isEmpty());
    }
};

CEL_TEST(SavedFilesTest);
#include "SavedFilesTest.moc"
