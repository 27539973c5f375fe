#include "core/io/room/RoomFile.h"
#include "core/io/project/FileInfo.h"
#include "core/io/project/FileType.h"
#include "core/io/project/RoomFields.h"
#include "core/room/RoomComposition.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

class RoomFileTest : public Test {
    Q_OBJECT

    static constexpr QSize size{40, 30};
    Json m_json;
    Warnings m_warnings;

    void setUp() override {
        m_warnings.clear();
        writeTempPng("art/hall.png", makePattern(size));
        writeTempFile("depth.png", makeGrayPng(size, 8, [](int x, int) { return x < 20 ? 144 : 255; }));
        writeTempPng("body.png", makePattern({4, 6}));
        writeTempPng("arm.png", makePattern({3, 2}));
        m_json = makeJson(
            R"({'format': 'celsmith.room', 'version': 1, 'background': 'art/hall.png', 'depthMask': 'depth.png',
            'actors': [{'name': 'guest', 'position': [10, 20], 'depth': 150, 'parts': [
                {'image': 'body.png', 'pivot': [2, 6]}, {'image': 'arm.png', 'pivot': [0, 4], 'depthOffset': -10}]}]})");
    }
    Room loadTestRoom() { return loadRoom(writeTempJson("hall.room.json", m_json), m_warnings); }
    QString captureLoadError() {
        return captureError([&] { loadTestRoom(); });
    }
    static void compareBillboards(const std::vector<ActorBillboard>& actual,
                                  const std::vector<ActorBillboard>& expected) {
        QCOMPARE(actual.size(), expected.size());
        for (size_t i = 0; i < actual.size(); ++i) {
            QVERIFY(actual[i].image == expected[i].image);
            QVERIFY(actual[i].transform == expected[i].transform);
            QCOMPARE(actual[i].depth, expected[i].depth);
        }
    }

private slots:
    void loadsDepthMaskAndActorParts() {
        const Room room = loadTestRoom();
        QVERIFY(m_warnings.empty());
        QCOMPARE(room.name, "hall");
        QCOMPARE(room.background.source.file, getTempPath("art/hall.png"));
        const RoomMaps maps(room);
        QCOMPARE(maps.getDepthAt({19, 5}), 144);
        QCOMPARE(maps.getRegionIndexAt({20, 5}), -1);
        const std::vector<ActorBillboard> billboards = makeRoomBillboards(room, maps);
        QCOMPARE(billboards.size(), 2U);
        QCOMPARE(billboards[0].depth, 150);
        QCOMPARE(billboards[0].bounds(), QRect(8, 14, 4, 6));
        QCOMPARE(billboards[1].depth, 140);
        QCOMPARE(billboards[1].bounds(), QRect(10, 16, 3, 2));
    }

    void acceptsBomCrlfAndBackslashPaths() {
        const Room expected = loadTestRoom();
        m_json["background"] = "art\\hall.png";
        const QString path = writeTempFile("hall.room.json", "\xef\xbb\xbf" + formatJson(m_json).replace("\n", "\r\n"));
        QVERIFY(loadRoom(path, m_warnings) == expected);
    }

    void actorPlaysNamedAnimationWhoseFirstFrameDiffersFromParts() {
        Json& actor = m_json["actors"][0];
        const Json frame{{"parts", Json::array({actor["parts"][0]})}, {"duration", 100}};
        actor["animations"] = Json::array({{{"name", "wave"}, {"frames", Json::array({frame})}}});
        QCOMPARE(loadTestRoom().actors[0].idleAnimation, "idle");
        actor["animation"] = "wave";
        QCOMPARE(loadTestRoom().actors[0].idleAnimation, "wave");
    }

    void actorDepthAndScaleDefaultToFloor() {
        m_json["actors"][0].erase("depth");
        VERIFY_CONTAINS(captureLoadError(), R"(actors.0: the actor has no "depth", and the room no "floorDepth")");
        m_json["floorDepth"] =
            writeTempFile("floor.png", makeGrayPng(size, 16, [](int x, int y) { return 900 - x * y; }));
        m_json["scaleMap"] =
            writeTempFile("scale.png", makeGrayPng(size, 16, [](int x, int y) { return 1000 + 10 * x + y; }));
        const Room room = loadTestRoom();
        const ActorBillboard body = makeRoomBillboards(room, RoomMaps(room))[0];
        QCOMPARE(body.depth, 700);
        QCOMPARE(body.transform.scale, 1.12);

        exportRoom(room, "json", getTempPath("out"));
        QCOMPARE(getStoredValueAt(QImage(getTempPath("out/hall.floor.png")), 10, 20), 700);
    }

    void linearFloorMapsBecomeDepthAndScaleReferences() {
        const auto getDepth = [](int, int y) { return std::clamp(300 - 11 * y, 0, 255); };
        const auto getScale = [](int, int y) { return 400 + 25 * y; };
        m_json["floorDepth"] = writeTempFile("floor.png", makeGrayPng(size, 8, getDepth));
        m_json["scaleMap"] = writeTempFile("scale.png", makeGrayPng(size, 16, getScale));
        const Room room = loadTestRoom();
        QVERIFY(room.floor.depthImage.size().isEmpty() && room.floor.scaleImage.size().isEmpty());
        const RoomMaps maps(room);
        for (int y = 0; y < size.height(); ++y) {
            QCOMPARE(maps.floor().getDepthAt({3, y}), getDepth(3, y));
            QCOMPARE(maps.floor().getScaleAt({3, y}), getScale(3, y) / 1000.0);
        }
    }

    void sizeMismatchErrorNamesBothSizes() {
        const Json validJson = m_json;
        for (const char* key : {"depthMask", "floorDepth", "scaleMap", "walkable"}) {
            m_json = validJson;
            m_json[key] = writeTempFile("small.png", makeGrayPng({20, 15}, 16, [](int, int) { return 1; }));
            const QString message = captureLoadError();
            for (const char* fragment : {"20x15", "40x30", "small.png", key})
                VERIFY_CONTAINS(message, fragment);
        }
    }

    void reportsUnknownKeysAndInvalidValues() {
        m_json["actors"][0]["parts"][1]["depthOfset"] = 1;
        m_json["walkible"] = "none.png";
        loadTestRoom();
        QCOMPARE(m_warnings.size(), 2U);
        VERIFY_CONTAINS(m_warnings[0].toString(), R"(Did you mean "walkable"?)");
        VERIFY_CONTAINS(m_warnings[1].toString(), R"(hall.room.json: actors.0.parts.1: the key "depthOfset")");
        m_json["scaleMap"] = "depth.png";
        VERIFY_CONTAINS(captureLoadError(), "16-bit");
        m_json["version"] = 2;
        VERIFY_CONTAINS(captureLoadError(), "newer");
    }

    void restPoseUsesPartsRegardlessOfAnimations() {
        const Room staticRoom = loadTestRoom();
        m_json["actors"][0]["animations"] = makeJson(
            "[{'name': 'idle', 'frames': [{'duration': 70, 'parts': [{'image': 'arm.png', 'pivot': [1, 1]}]}]}]");
        const Room room = loadTestRoom();
        const RoomMaps maps(room);
        compareBillboards(makeRoomBillboards(room, maps), makeRoomBillboards(staticRoom, maps));
        QCOMPARE(makeBillboards(room.actors[0], {{5, 5}, "idle"}, maps).back().bounds(), QRect(4, 4, 3, 2));
    }

    void sampleRoomRoundTripsFramesAndWalkPaths() {
        Room sample = loadSampleRoom();
        sample.floor.speedFollowsScale = false;
        sample.actors[0].mirrored = true;
        sample.actors[0].depthOffset = 2;
        QCOMPARE(exportRoom(sample, "json", getTempPath("out")), "");
        const Room room = loadRoom(getTempPath("out/Dining-room.room.json"), m_warnings);
        QVERIFY(m_warnings.empty());
        QCOMPARE(room.name, "Dining room");
        QVERIFY(room.floor.depthImage.size().isEmpty() && room.floor.scaleImage.size().isEmpty());
        const RoomMaps originalMaps(sample);
        const RoomMaps loadedMaps(room);
        QVERIFY(loadedMaps.floor().depths() == originalMaps.floor().depths() &&
                loadedMaps.floor().scales() == originalMaps.floor().scales());
        const std::vector<WalkPath> originalPaths = planWalkPaths(sample, originalMaps);
        const std::vector<WalkPath> loadedPaths = planWalkPaths(room, loadedMaps);
        QCOMPARE_GT(originalPaths[1].duration(), 1);
        for (size_t i = 0; i < sample.actors.size(); ++i) {
            for (qint64 ms = 0; ms < 20000; ms += 70) {
                const ActorPose actorPose =
                    ActorPose::fromWalkPath(originalPaths[i], sample.actors[i], ms / 1000.0, ms);
                QVERIFY(ActorPose::fromWalkPath(loadedPaths[i], room.actors[i], ms / 1000.0, ms) == actorPose);
                compareBillboards(makeBillboards(room.actors[i], actorPose, loadedMaps),
                                  makeBillboards(sample.actors[i], actorPose, originalMaps));
            }
        }
    }

    void exportedDepthPngIsLossless() {
        for (const int bits : {8, 16}) {
            const auto getDepth = [&](int x, int y) { return (x * 1637 + y * 31) % (1 << bits); };
            writeTempFile("depth.png", makeGrayPng(size, bits, getDepth));
            exportRoom(loadTestRoom(), "json", getTempPath("out"));
            const QByteArray png = readTempFile("out/hall.depth.png");
            QCOMPARE(int(png[24]), bits);
            QCOMPARE(int(png[25]), 0); // PNG colour type 0 is greyscale.
            const QImage image = QImage::fromData(png);
            for (int y = 0; y < size.height(); ++y)
                for (int x = 0; x < size.width(); ++x)
                    QCOMPARE(getStoredValueAt(image, x, y), getDepth(x, y));
        }
    }

    void identicalPartsAreWrittenOnce() {
        m_json["actors"].push_back(Json(m_json["actors"][0]));
        exportRoom(loadTestRoom(), "json", getTempPath("out"));
        QCOMPARE(QDir(getTempPath("out")).entryList({"hall.guest*"}).size(), 2);
    }

    void namesArePreservedAndMapToUniqueSafePaths() {
        std::vector<Room> rooms;
        for (const QString& name : QStringList{"../../up", "up", "UP", "up-2", "", "con", "a\"%1\n\\b",
                                               QString(300, u'\u5ba4'), QString(301, u'\u5ba4')}) {
            Room& room = rooms.emplace_back(loadTestRoom());
            room.name = room.actors[0].name = name;
            addBoxRegion(room, name, {25, 0, 5, 5}, {0, 9, 0, 9});
        }
        for (const char* target : {"ags", "cutouts", "json"}) {
            const std::vector<OutputFile> files = encodeRoomFiles(rooms, target, QDir(getTempPath("out")), m_warnings);
            writeFiles(files);
            QSet<QString> paths;
            QStringList names;
            for (const OutputFile& file : files) {
                QVERIFY(QDir::cleanPath(file.path).startsWith(getTempPath("out/")));
                paths << file.path.toLower();
                if (file.path.endsWith(".json") && !file.path.endsWith("schema.json"))
                    names << asText(parseJson(file.bytes)["name"]);
            }
            QCOMPARE(paths.size(), std::ssize(files));
            QVERIFY(std::ranges::equal(names, rooms, {}, {}, &Room::name));
        }
    }

    void exportRefusesToOverwriteLinkedFile() {
        m_json["background"] = writeTempPng("hall.background.png", makePattern(size));
        const Room room = loadTestRoom();
        VERIFY_CONTAINS(captureError([&] { exportRoom(room, "json", getTempPath()); }), "not overwritten");
    }

    void formatKeyDistinguishesRoomFromLook() {
        const QString path = writeTempJson("hall.json", m_json);
        QVERIFY(detectFileType(path) == FileType::Room);
        QCOMPARE(describeFile(path)["actors"][0]["name"], "guest");
        QVERIFY(!isRoomFile(writeTempFile("look.json", R"({"format": "celsmith.look"})")));
        QVERIFY(!isRoomFile(getTempPath("depth.png")));
    }
};

CEL_TEST(RoomFileTest);
#include "RoomFileTest.moc"
