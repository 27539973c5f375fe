#include "core/io/project/RoomFields.h"
#include "core/io/room/RoomFile.h"
#include "core/room/RoomMaps.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

class AgsTest : public Test {
    Q_OBJECT

    static constexpr QSize size{64, 48};
    Warnings m_warnings;
    QString m_exportWarnings;
    Json m_areaTable;
    QImage m_walkBehinds;
    QImage m_walkable;

    void setUp() override {
        m_warnings.clear();
        writeTempPng("7/background0.png", makePattern(size));
    }
    QString writeRoomXml(const QByteArray& innerXml) {
        return writeTempFile("7/data.xml", "<Room Version=\"1\">" + innerXml + "</Room>");
    }
    static QByteArray makeBaselinesXml(const std::vector<int>& rows) {
        QByteArray xml = "<WalkBehinds>";
        for (const int row : rows)
            xml += "<RoomWalkBehind><Baseline>" + QByteArray::number(row) + "</Baseline></RoomWalkBehind>";
        return xml + "</WalkBehinds>";
    }

    /// Exports `room` for AGS, and returns the largest error of the engine's occlusion rule, in rows.
    int exportAndMeasure(Room room) {
        room.name = "out";
        m_exportWarnings = exportRoom(room, "ags", getTempPath());
        m_areaTable = loadTempJson("out/areas.json");
        m_walkBehinds = QImage(getTempPath("out/walkbehinds.png"));
        m_walkable = QImage(getTempPath("out/walkableareas.png"));
        std::vector rows(16, INT_MIN);
        for (const Json& area : m_areaTable["walkBehinds"])
            rows.at(area["area"].get<size_t>()) = area["baseline"].get<int>();
        return measureBaselineError(room, [&](int x, int y) { return rows.at(m_walkBehinds.pixelIndex(x, y)); });
    }
    static void compareIndices(const QImage& actual, const QString& path) {
        const QImage expected(path);
        QCOMPARE(actual.size(), expected.size());
        for (int y = 0; y < actual.height(); ++y)
            for (int x = 0; x < actual.width(); ++x)
                QCOMPARE(actual.pixelIndex(x, y), expected.pixelIndex(x, y));
    }
    static Room makeRoomWithPosts(int count) {
        Room room = makeTestRoom(size);
        for (int i = 0; i < count; ++i)
            addBoxRegion(room, u"Post %1"_s.arg(i), {3 * i, 0, 2, 40}, {0, 10 + 2 * i, 0, 10 + 2 * i});
        return room;
    }
    /// Returns a room with the same depths as `room`, stored as a single painted region.
    Room flattenRoom(const Room& room) {
        exportRoom(room, "json", getTempPath("json"));
        return loadRoom(QDir(getTempPath("json")).entryInfoList({"*.room.json"})[0].filePath(), m_warnings);
    }

private slots:
    void spaceshipRoomRoundTrips() {
        const Room room = loadRoom(getTestDataPath("rooms/spaceship/data.xml"), m_warnings);
        QCOMPARE(m_warnings.size(), 2U);
        VERIFY_CONTAINS(m_warnings[0].cause, "objects were skipped");
        VERIFY_CONTAINS(m_warnings[1].cause, "hotspots were skipped");
        QVERIFY(loadRoom(getTestDataPath("rooms/spaceship/walkableareas.png"), m_warnings) == room);
        QCOMPARE(exportAndMeasure(room), 0);
        QCOMPARE(m_exportWarnings, "");
        compareIndices(m_walkBehinds, getTestDataPath("rooms/spaceship/walkbehinds.png"));
        compareIndices(m_walkable, getTestDataPath("rooms/spaceship/walkableareas.png"));
        QCOMPARE(m_areaTable["walkBehinds"][0]["area"], 1);
        QCOMPARE(m_areaTable["walkBehinds"][0]["baseline"], 197);
    }

    void importedAreasPreserveOcclusionNumbersAndBaselines() {
        const std::vector rows{0, 30, 0, 30, 48, 0, 500, 1};
        const auto getAreaAt = [](int x, int) { return x / 8 == 2 ? 0 : x / 8; };
        const QString mask = writeTempFile("7/walkbehinds.png", makeIndexedPng(size, getAreaAt));
        const Room room = loadRoom(writeRoomXml(makeBaselinesXml(rows)), m_warnings);
        QCOMPARE(room.name, "Room 7");
        QCOMPARE(room.regions.size(), 6U);
        QCOMPARE(measureBaselineError(room, [&](int x, int y) { return rows[getAreaAt(x, y)]; }), 0);
        QCOMPARE(exportAndMeasure(room), 0);
        compareIndices(m_walkBehinds, mask);
        for (const Json& area : m_areaTable["walkBehinds"])
            QCOMPARE(area["baseline"], rows[area["area"].get<size_t>()]);
        VERIFY_CONTAINS(readTempFile("out/areas.txt"), "SetWalkBehindBase(6, 500);");
    }

    void importAppliesScalingAndMaskResolution() {
        const auto getAreaAt = [](int x, int y) { return y < 4 ? 0 : x < 16 ? 1 : 2; };
        writeTempFile("7/walkableareas.png", makeIndexedPng(size / 2, getAreaAt));
        const Room room = loadRoom(
            writeRoomXml("<MaskResolution>2</MaskResolution><WalkableAreas><RoomWalkableArea/><RoomWalkableArea>"
                         "<ScalingLevel>70</ScalingLevel><MinScalingLevel>10</MinScalingLevel></RoomWalkableArea>"
                         "<RoomWalkableArea><MaxScalingLevel>118</MaxScalingLevel><MinScalingLevel>40</MinScalingLevel>"
                         "<UseContinuousScaling>True</UseContinuousScaling></RoomWalkableArea></WalkableAreas>"),
            m_warnings);
        const RoomMaps maps(room);
        QCOMPARE(maps.walkable().getPixel({31, 7}).a, 0);
        QCOMPARE(getNumberAt(maps.walkable(), {31, 8}), 1);
        QCOMPARE(getNumberAt(maps.walkable(), {32, 47}), 2);
        QCOMPARE(maps.floor().getScaleAt({31, 20}), 0.7);
        QCOMPARE(maps.floor().getScaleAt({32, 18}), 0.6);
        exportAndMeasure(room);
        QCOMPARE(m_exportWarnings, "");
        QCOMPARE(m_areaTable["walkableAreas"], makeJson("[{'area': 1, 'minScaling': 70, 'maxScaling': 70},"
                                                        " {'area': 2, 'minScaling': 40, 'maxScaling': 118}]"));
    }

    void maskWithoutXmlGetsBaselinesAtAreaBottoms() {
        const QImage mask =
            QImage::fromData(makeIndexedPng(size, [](int x, int y) { return y < 20 && x > 9 ? 3 : 0; }));
        QVERIFY(mask.save(getTempPath("7/WalkBehinds.bmp")));
        QVERIFY(isRoomFile(getTempPath("7/WalkBehinds.bmp")));
        const Room room = loadRoom(getTempPath("7/WalkBehinds.bmp"), m_warnings);
        QCOMPARE(room.regions.at(0).areaNumber, 3);
        QCOMPARE(room.regions[0].baseline, QLine(10, 20, 64, 20));
        VERIFY_CONTAINS(m_warnings.at(0).toString(), "at the bottom of its area");
    }

    void importErrorsNameFileAndCause() {
        const auto captureLoadError = [&](const QByteArray& innerXml) {
            return captureError([&] { loadRoom(writeRoomXml(innerXml), m_warnings); });
        };
        VERIFY_CONTAINS(captureLoadError("\n<Width>wide</Width>"), R"(data.xml: line 2: <Width> is "wide")");
        VERIFY_CONTAINS(captureLoadError("<WalkBehinds>"), "not valid XML");
        for (const char* name : {"walkableareas.png", "walkbehinds.png"}) {
            writeTempFile(u"7/"_s + name, makeIndexedPng({30, 20}, [](int, int) { return 1; }));
            VERIFY_CONTAINS(captureLoadError({}), name + u": the mask is 30x20 pixels, and the background 64x48"_s);
        }
        writeTempPng("7/walkbehinds.png", makePattern(size));
        VERIFY_CONTAINS(captureLoadError({}), "no palette");
    }

    void masksHaveFullPaletteAndNoTransparency() {
        exportAndMeasure(makeRoomWithPosts(1));
        for (const char* name : {"out/walkbehinds.png", "out/walkableareas.png"}) {
            const QByteArray png = readTempFile(name);
            QCOMPARE(png.mid(24, 2), "\x08\x03");
            QVERIFY(png.contains(QByteArray("\0\0\3\0PLTE", 8)) && !png.contains("tRNS"));
            QCOMPARE(QImage::fromData(png).size(), size);
        }
    }

    void horizontalBaselinesExportExactlyOnAnyFloor() {
        Room room = makeRoomWithPosts(14);
        addBoxRegion(room, "Twin", {60, 0, 2, 5}, {0, 10, 0, 10});
        Region& fixedDepthRegion = addBoxRegion(room, "Numbered", {50, 0, 2, 5}, {});
        fixedDepthRegion.depthSource = Region::DepthSource::Number;
        fixedDepthRegion.depth = 3;
        for (const int farDepth : {48, 17, 250}) {
            room.floor.farDepthReference = {0, farDepth};
            QCOMPARE(exportAndMeasure(room), 0);
            QCOMPARE(m_exportWarnings, "");
            QCOMPARE(m_walkBehinds.pixelIndex(60, 0), m_walkBehinds.pixelIndex(0, 0));
        }
    }

    void exportRejectsMoreThanFifteenDistinguishableBaselines() {
        Room room = makeRoomWithPosts(16);
        const QString message = captureError([&] { exportAndMeasure(room); });
        for (const char* fragment : {"has 15", "need 16", R"("Post 0" (y 10))", R"("Post 15" (y 40))"})
            VERIFY_CONTAINS(message, fragment);
        const Room flattenedRoom = flattenRoom(room);
        VERIFY_CONTAINS(captureError([&] { exportAndMeasure(flattenedRoom); }), "need 16");
        setWalkable(room, {0, 0, 64, 36});
        QCOMPARE(exportAndMeasure(room), 0);
        QCOMPARE(m_areaTable["walkBehinds"].size(), 14U);
    }

    void slopedBaselinesUseRemainingAreasWithMinimalError() {
        // The sloped regions need one baseline for each of the rows 101 to 170. A band with an error of at most e
        // covers 2e + 1 rows, so e is 2 with 14 bands, and 3 with 13 bands.
        Room room = makeTestRoom({80, 200});
        addBoxRegion(room, "Left", {0, 0, 35, 90}, {0, 100, 35, 135});
        addBoxRegion(room, "Right", {35, 0, 35, 90}, {35, 135, 70, 170});
        addBoxRegion(room, "Post", {72, 0, 2, 90}, {0, 50, 0, 50});
        QCOMPARE(exportAndMeasure(room), 2);
        QCOMPARE(parseReportedError(m_exportWarnings), 2);
        addBoxRegion(room, "Pole", {76, 0, 2, 90}, {0, 190, 0, 190});
        QCOMPARE(exportAndMeasure(room), 3);
        QCOMPARE(parseReportedError(m_exportWarnings), 3);
        QVERIFY(!m_exportWarnings.contains("Post"));
        QCOMPARE(exportAndMeasure(flattenRoom(room)), 3);
    }

    void depthRampExportsWithReportedError() {
        Room room = makeTestRoom(size);
        Region& tableTop = addBoxRegion(room, "Table top", {0, 0, 20, 40}, {});
        tableTop.depthSource = Region::DepthSource::Ramp;
        tableTop.ramp = {{0, 0, 0, 39}, 44, 5};
        QCOMPARE(exportAndMeasure(room), 1);
        QCOMPARE(parseReportedError(m_exportWarnings), 1);
    }

    void sampleRoomExportsWithinReportedError() {
        for (const Room& room : {loadSampleRoom(), flattenRoom(loadSampleRoom())}) {
            const int error = exportAndMeasure(room);
            QCOMPARE_LE(error, parseReportedError(m_exportWarnings));
            QCOMPARE_LE(parseReportedError(m_exportWarnings), 2);
            QCOMPARE(m_areaTable["walkBehinds"].size(), 15U);
            VERIFY_CONTAINS(m_exportWarnings, R"("Guest" has parts up to 10)");
            VERIFY_CONTAINS(m_exportWarnings, R"("Guest" is at depth 150)");
        }
    }

    void exportReportsUnsupportedFloorDepthAndScale() {
        Room room = makeTestRoom(size);
        room.floor.farScaleReference = {{0, 0}, 0.5};
        room.floor.nearScaleReference = {{0, 47}, 3};
        room.floor.depthImage = Raster(size);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                room.floor.depthImage.setPixel({x, y}, encodeNumber(100 - y + x / 8));
        room.walkable.depth = 40;
        setWalkable(room, room.rect());
        exportAndMeasure(room);
        VERIFY_CONTAINS(m_exportWarnings, "changes by up to 7 along a row");
        VERIFY_CONTAINS(m_exportWarnings, "from 50 to 300 percent");
        QCOMPARE(m_areaTable["walkableAreas"], makeJson("[{'area': 1, 'minScaling': 50, 'maxScaling': 200}]"));
    }
};

CEL_TEST(AgsTest);
#include "AgsTest.moc"
