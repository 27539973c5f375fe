#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomImport.h"
#include "tests/cli/OutputTest.h"
#include "tests/support/RoomFixtures.h"

class RoomCommandTest : public OutputTest {
    Q_OBJECT

    static constexpr QSize size{64, 48};

    QString writeProject(const std::vector<Room>& rooms, const std::vector<Sprite>& sprites = {}) {
        Document document;
        document.rooms = rooms;
        document.sprites = sprites;
        saveProject(document, getTempPath("game.celsmith"));
        return getTempPath("game.celsmith");
    }
    static Room makeRoomWithPosts(const QString& name, int count) {
        Room room = makeTestRoom(size);
        room.name = name;
        for (int i = 0; i < count; ++i)
            addBoxRegion(room, "Post", {3 * i, 0, 2, 40}, {0, 10 + 2 * i, 0, 10 + 2 * i});
        return room;
    }

private slots:
    void schemaAcceptsExportAndRejectsInvalidValues() {
        const QString validator = requireProgram("check-jsonschema");
        runAndVerifySuccess({"export", "--target", "json", "-o", getTempPath("out")});
        Json room = loadTempJson("out/Dining-room.room.json");
        const auto validate = [&] {
            return runProgram(
                validator, {"--schemafile", getTempPath("out/room.schema.json"), writeTempJson("checked.json", room)});
        };
        QCOMPARE(validate().exitCode, 0);
        room.erase("floorDepth");
        room["actors"][0]["scale"] = 0;
        room["actors"][0]["animations"][0]["frames"][0]["parts"][0]["pivot"] = {1};
        const ProcessResult invalidResult = validate();
        for (const char* fragment : {"actors[0].scale", "frames[0].parts[0].pivot", "actors[1]: 'depth'"})
            VERIFY_CONTAINS(invalidResult.output, fragment);
    }

    void exportPrintsConversionWarningsToStandardError() {
        for (const char* target : {"ags", "cutouts"}) {
            const ProcessResult result = runCelsmith({"export", "--target", target, "-o", getTempPath(target)});
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.output, "");
            VERIFY_CONTAINS(result.errorOutput, R"(Dining room: "Guest" has parts)");
        }
        QCOMPARE(QDir(getTempPath("ags/Dining-room")).entryList(QDir::Files).join(' '),
                 "areas.json areas.txt background0.png walkableareas.png walkbehinds.png");
        QVERIFY(QFileInfo::exists(getTempPath("cutouts/Dining-room/props/Table.png")));
    }

    void warnsWhenFloorDepthIsInferred() {
        exportRoom(makeRoomWithPosts("Hall", 1), "json", getTempPath());
        Json room = loadTempJson("Hall.room.json");
        const auto captureExportErrors = [&] {
            return runCelsmith({"export", writeTempJson("a.json", room), "--target", "ags", "-o", getTempPath()})
                .errorOutput;
        };
        QCOMPARE(captureExportErrors(), "");
        room.erase("floorDepth");
        VERIFY_CONTAINS(captureExportErrors(), "rows from the bottom");
    }

    void oneRoomOverAreaLimitAbortsExport() {
        const QString project = writeProject({makeRoomWithPosts("Hall", 2), makeRoomWithPosts("Forest", 16)});
        const QStringList command{"export", project, "--target", "ags", "-o", getTempPath("out")};
        VERIFY_CONTAINS(captureFailure(command), "Forest: Adventure Game Studio has 15");
        VERIFY_CONTAINS(captureFailure(command + QStringList{"--room", "Hal"}), R"(Did you mean "Hall"?)");
        runAndVerifySuccess(command + QStringList{"--room", "Hall"});
        QCOMPARE(QDir(getTempPath("out")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), QStringList{"Hall"});
    }

    void actorUsesCurrentSpriteSkin() {
        Sprite sprite = Sprite::makeBlank("Hero", {1, 1}, {2, 2});
        sprite.map.pixels.setPixel({}, {9, 9, 9, 255});
        sprite.animations[0].frames[0].raster.pixels.setPixel({}, {9, 9, 9, 255});
        Room room = makeTestRoom(size);
        addActor(room, createActor(sprite, "Skin"));
        sprite.skins[0].raster.pixels.setPixel({}, {255, 0, 255, 255});
        runWithoutWarnings({"room", "render", writeProject({room}, {sprite}), "-o", getTempPath("out.png")});
        QCOMPARE(countPixels(QImage(getTempPath("out.png")), 0xffff00ff), 1);
    }

    void refusesToOverwriteInput() {
        exportRoom(makeRoomWithPosts("Hall", 1), "json", getTempPath());
        const QString room = getTempPath("Hall.room.json");
        VERIFY_CONTAINS(captureFailure({"room", "render", room, "-o", getTempPath("new/../Hall.depth.png")}),
                        "an input");
        VERIFY_CONTAINS(captureFailure({"export", room, "--target", "json", "-o", getTempPath()}), "not overwritten");
        exportRoom(makeRoomWithPosts("Hall", 1), "ags", getTempPath());
        const QString mask = getTempPath("Hall/walkbehinds.png");
        VERIFY_CONTAINS(captureFailure({"room", "render", mask, "-o", getTempPath("Hall/walkableareas.png")}),
                        "an input");
        VERIFY_CONTAINS(captureFailure({"export", mask, "--target", "ags", "-o", getTempPath()}), "not overwritten");
    }

    void invalidInputReportsCauseAndWritesNothing() {
        const auto captureRenderFailure = [&](const QString& input) {
            return captureFailure({"room", "render", input, "-o", getTempPath("out.png")});
        };
        exportRoom(makeRoomWithPosts("Hall", 1), "json", getTempPath());
        writeTempFile("Hall.depth.png", makeGrayPng({32, 24}, 8, [](int, int) { return 0; }));
        VERIFY_CONTAINS(captureRenderFailure(getTempPath("Hall.room.json")), "32x24 pixels, and the background 64x48");
        VERIFY_CONTAINS(captureRenderFailure(getTempPath("Hall.depth.png")), "this is not a room");
        VERIFY_CONTAINS(captureRenderFailure(writeProject({})), "no rooms");
        VERIFY_CONTAINS(
            captureFailure({"export", writeTempFile("cut.json", "{"), "--target", "json", "-o", getTempPath()}),
            "line 1");
        VERIFY_CONTAINS(captureRenderFailure(writeTempFile(
                            "typo.json", R"({"format": "celsmith.room", "version": 1, "backgrund": ""})")),
                        R"(Did you mean "background"?)");
        VERIFY_CONTAINS(captureFailure({"room", "render", "-o", getTempPath("out.png"), "--time", "soon"}, 2),
                        "seconds");
    }
};

CEL_TEST(RoomCommandTest);
#include "RoomCommandTest.moc"
