#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetFile.h"
#include "tests/support/Test.h"

class SheetTest : public Test {
    Q_OBJECT

    using enum FrameSequence::Direction;

    /// Returns an image in which pixel i, in row-major order, has the value `base` + i, so its blue channel is i.
    static QImage makeIndexImage(int width, int height, QRgb base = 0xff000000) {
        std::vector<QRgb> pixels(size_t(width) * height);
        std::iota(pixels.begin(), pixels.end(), base);
        return makeImage(width, pixels).convertToFormat(QImage::Format_RGBA8888);
    }
    static QList<int> listBlueLevels(const QImage& image) {
        QList<int> blues;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QRgb pixel = image.pixel(i % image.width(), i / image.width());
            blues << (qAlpha(pixel) > 0 ? qBlue(pixel) : -1);
        }
        return blues;
    }
    /// Writes and loads a sheet with the JSON `text` and a 4x3 image.
    FrameSequence makeSheet(const QString& text) {
        writeTempPng("a.png", makeIndexImage(4, 3));
        return loadFrameSequence(writeTempJson("a.json", makeJson(text)));
    }
    static QString makeFrameJson(int x) { return u"{'frame': {'x': %1, 'y': 0, 'w': 1, 'h': 1}}"_s.arg(x); }

private slots:
    void pngPixelValuesRoundTrip_data() {
        addStringRows("name",
                      {"basn0g01", "basn0g08", "basn0g16", "basn2c08", "basn2c16", "basn3p02", "basn3p08", "basn4a08",
                       "basn6a08", "basn6a16", "basi3p04", "basi6a08", "tbbn3p08", "tbrn2c08", "tm3n3p02", "s01n3p01",
                       "s09i3p02", "s33n3p04", "g25n2c08", "f04n2c08", "oi9n2c16", "z00n2c08"});
    }
    void pngPixelValuesRoundTrip() {
        QFETCH(const QString, name);
        const Json expected = loadJson(getTestDataPath("png/expected/" + name + ".json"));
        const FrameSequence loaded = loadFrameSequence(getTestDataPath("png/" + name + ".png"));
        const QImage& image = loaded.frames.at(0).image;
        QCOMPARE(image.format(), QImage::Format_RGBA8888);
        QCOMPARE(size_t(image.sizeInBytes()), expected.size());
        for (size_t i = 0; i < expected.size(); ++i)
            VERIFY_NEAR(double(image.constBits()[i]), expected[i].get<double>() / (name == "basn6a16" ? 257 : 1),
                        name.endsWith("16") ? 1 : 0);
        writeFiles(encodeSheetFiles(loaded, getTempPath("again.png")));
        QCOMPARE(loadFrameSequence(getTempPath("again.png")).frames.at(0).image, image);
    }

    void playOrderFollowsTagDirection() {
        QCOMPARE(getPlaybackOrder({"", 2, 5, Forward}), (std::vector{2, 3, 4, 5}));
        QCOMPARE(getPlaybackOrder({"", 2, 5, Reverse}), (std::vector{5, 4, 3, 2}));
        QCOMPARE(getPlaybackOrder({"", 2, 5, PingPong}), (std::vector{2, 3, 4, 5, 4, 3}));
        QCOMPARE(getPlaybackOrder({"", 2, 5, PingPongReverse}), (std::vector{5, 4, 3, 2, 3, 4}));
        QCOMPARE(getPlaybackOrder({"", 2, 2, PingPong}), std::vector{2});
    }

    void splitsGridAndDropsOnlyTrailingEmptyCells() {
        const QString path = writeTempPng("grid.png", makeImage(3, {0xff000001, 0, 0xff000002, 0xff000003, 0xff, 0}));
        writeTempFile("grid.json", "set aside");
        const FrameSequence grid = loadFrameSequence(path, {1, 1});
        QCOMPARE(grid.frames.size(), 4U);
        QCOMPARE(listBlueLevels(grid.frames[3].image), QList{3});
        QVERIFY(grid.sources ==
                std::vector({FileStamp::fromFile(path), FileStamp::fromFile(getTempPath("grid.json"))}));
        VERIFY_CONTAINS(captureError([&] { loadFrameSequence(path, {2, 2}); }),
                        "grid.png: the image is 3x2, which is not a multiple of the cell size 2x2");
        const QString largePath = writeTempPng("a.png", makeIndexImage(200, 200));
        VERIFY_CONTAINS(captureError([&] { loadFrameSequence(largePath, {1, 1}); }), "40000 frames");
    }

    void detectsJsonCreatedAfterLoading() {
        const FrameSequence imageOnly = loadFrameSequence(writeTempPng("a.b.png", makeIndexImage(4, 3)));
        QVERIFY(!imageOnly.sources.at(1).isOutdated());
        writeTempFile("a.b.json", "{\"from\": \"another tool\"}");
        QVERIFY(imageOnly.sources.at(1).isOutdated());
        VERIFY_CONTAINS(loadFrameSequence(getTempPath("a.b.png")).warnings.at(0).toString(),
                        "a.b.json: the JSON has no \"frames\"");
    }

    void restoresTrimmedRotatedAndPaddedFrames() {
        const QString trimJson =
            "'spriteSourceSize': {'x': 1, 'y': 1, 'w': 2, 'h': 1}, 'sourceSize': {'w': 3, 'h': 2}}";
        const FrameSequence sheet =
            makeSheet("{'frames': [{'frame': {'x': 2, 'y': 2, 'w': 2, 'h': 1}, " + trimJson +
                      ", {'frame': {'x': 3, 'y': 0, 'w': 2, 'h': 1}, 'rotated': true, " + trimJson +
                      ", {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 3}, " + trimJson + "]}");
        QCOMPARE(listBlueLevels(sheet.frames.at(0).image), (QList{-1, -1, -1, -1, 10, 11}));
        QCOMPARE(listBlueLevels(sheet.frames.at(1).image), (QList{-1, -1, -1, -1, 3, 7}));
        QCOMPARE(listBlueLevels(sheet.frames.at(2).image), (QList{-1, -1, -1, -1, 5, 6}));
        const auto rotated = makeSheet("{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true}]}");
        QCOMPARE(listBlueLevels(rotated.frames.at(0).image), (QList{1, 5, 9, 0, 4, 8}));
    }

    void framesAreOrderedByNumberOrFileOrder() {
        const auto getFirstFrameIndex = [&](const QString& a, const QString& b) {
            const QString text = u"{'frames': {'%1': %2, '%3': %4}}"_s.arg(a, makeFrameJson(0), b, makeFrameJson(1));
            return listBlueLevels(makeSheet(text).frames.at(0).image)[0];
        };
        QCOMPARE(getFirstFrameIndex("16x16 10.ase", "16x16 2.ase"), 1);
        QCOMPARE(getFirstFrameIndex("walk 1", "idle 0"), 0);
    }

    void resolvesImagePathFromAnotherMachine() {
        writeTempPng("b.png", makeImage(1, {0xff000063}));
        const FrameSequence sheet =
            makeSheet("{'frames': [" + makeFrameJson(0) + R"(], 'meta': {'image': 'C:\\art\\b.png'}})");
        QCOMPARE(listBlueLevels(sheet.frames.at(0).image), QList{99});
        QCOMPARE(sheet.sources.at(1).path, getTempPath("b.png"));
    }

    void sheetErrorsNameLocationAndCause() {
        const auto captureLoadError = [&](const QString& text) { return captureError([&] { makeSheet(text); }); };
        VERIFY_CONTAINS(captureLoadError("[]"), "a.json: this is not the JSON of a sprite sheet");
        VERIFY_CONTAINS(captureLoadError("{'frames': {}}"), "no frames");
        VERIFY_CONTAINS(captureLoadError("{'frames': {'run': " + makeFrameJson(4) + "}}"),
                        "a.json: frames.run: 1x1 pixels at x 4");
        VERIFY_CONTAINS(captureLoadError("{'frames': [" + makeFrameJson(-1) + "]}"), "frames.0.frame.x");
        VERIFY_CONTAINS(
            captureLoadError("{'frames': [" + makeFrameJson(0) + ", {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}]}"),
            "frames.1: the frame is 2x1, but the first is 1x1");
        VERIFY_CONTAINS(captureLoadError("{'frames': [], 'meta': {'image': 'gone.png'}}"), "gone.png");
        const QString oversizedFrame = makeFrameJson(0).chopped(1) + ", 'sourceSize': {'w': 16384, 'h': 16384}}";
        VERIFY_CONTAINS(captureLoadError("{'frames': [" + oversizedFrame + ", " + oversizedFrame + "]}"),
                        "more than the limit");

        const FrameSequence stale =
            makeSheet("{'frames': [" + makeFrameJson(0) +
                      "], 'meta': {'size': {'w': 8, 'h': 6}, 'frameTags': "
                      "[{'name': 'a', 'from': 0, 'to': 3}, {'name': 'b', 'from': 1, 'to': 1}]}}");
        QVERIFY((stale.tags == std::vector<FrameSequence::Tag>{{"a", 0, 0}}));
        QCOMPARE(stale.warnings.size(), 3U);
    }

    void writesEngineCompatibleJsonThatRoundTrips() {
        FrameSequence frameSequence{.tags = {{"run", 0, 2, PingPong}, {"run", 1, 2, Reverse}},
                                    .anchor = {0.25, 0.75},
                                    .meta = makeJson("{'shades': [{'ink': '#000000'}], 'mine': 1}")};
        for (int i = 0; i < 3; ++i)
            frameSequence.frames.push_back({makeIndexImage(2, 3, 0x00aabb00 + 0x70000000U * i), 50 + i});
        writeFiles(encodeSheetFiles(frameSequence, getTempPath("hero.png")));
        Json written = loadTempJson("hero.json");
        QCOMPARE(written["frames"]["1"],
                 makeJson("{'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 3}, 'rotated': false, 'trimmed': false, "
                          "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 2, 'h': 3}, 'sourceSize': {'w': 2, 'h': 3}, "
                          "'anchor': {'x': 0.25, 'y': 0.75}, 'duration': 51}"));
        QCOMPARE(written["animations"], makeJson("{'run': ['0', '1', '2', '1'], 'run 2': ['2', '1']}"));
        QCOMPARE(written["meta"]["frameTags"][0],
                 makeJson("{'name': 'run', 'from': 0, 'to': 2, 'direction': 'pingpong'}"));
        QCOMPARE(written["meta"]["image"], "hero.png");
        QCOMPARE(written["meta"]["scale"], "1");
        for (const char* name : {"hero.png", "hero.json"}) {
            const FrameSequence loaded = loadFrameSequence(getTempPath(name));
            QVERIFY(loaded.frames == frameSequence.frames && loaded.tags == frameSequence.tags &&
                    loaded.anchor == frameSequence.anchor);
            QCOMPARE(loaded.meta, frameSequence.meta);
        }
    }

    void imageStaysWithinPageSize() {
        FrameSequence frameSequence{.frames = {2, {makeIndexImage(2048, 1)}}};
        QCOMPARE(decodeImage(encodeSheetFiles(frameSequence, "a.png")[0].bytes).size(), QSize(4096, 1));
        frameSequence.frames.push_back({makeIndexImage(2048, 1, 0xff800000)});
        const std::vector<OutputFile> files = encodeSheetFiles(frameSequence, getTempPath("a.png"));
        QCOMPARE(decodeImage(files[0].bytes).size(), QSize(4096, 2));
        QCOMPARE(parseJson(files[1].bytes)["animations"], makeJson("{'default': ['0', '1', '2']}"));
        writeFiles(files);
        QVERIFY(loadFrameSequence(getTempPath("a.png")).frames == frameSequence.frames);
    }

    void pageBreaksOccurOnlyBetweenTags() {
        QImage cell(2049, 1025, QImage::Format_RGBA8888); // Three cells fit on a page.
        cell.fill(Qt::red);
        FrameSequence frameSequence{.frames = {8, {cell}},
                                    .tags = {{"a", 0, 1}, {"b", 2, 3}, {"c", 4, 6}, {"overlaps", 6, 7}}};
        frameSequence.frames[2].duration = 7;
        writeFiles(encodeSheetFiles(frameSequence, getTempPath("a.png")));
        QCOMPARE(loadTempJson("a.json")["meta"]["pages"].size(), 3U);
        const FrameSequence secondPage = loadFrameSequence(getTempPath("a-2.json"));
        QVERIFY(secondPage.tags == std::vector<FrameSequence::Tag>({{"b", 0, 1}}));
        QCOMPARE(secondPage.frames.at(0).duration, 7);
        // The page is enlarged, because overlapping tags cannot be split.
        QCOMPARE(loadFrameSequence(getTempPath("a-3.json")).frames.size(), 4U);
    }

    void truncatedFileFailsOrLoadsCompletely() {
        const FrameSequence frameSequence{.frames = {2, {makeIndexImage(4, 3)}}, .tags = {{"a", 0, 1}}};
        const std::vector<OutputFile> files = encodeSheetFiles(frameSequence, getTempPath("a.png"));
        writeFiles(files);
        for (const OutputFile& file : files) {
            for (qsizetype length = 0; length <= file.bytes.size(); ++length) {
                writeTempFile(QFileInfo(file.path).fileName(), file.bytes.left(length));
                const Result<FrameSequence> loaded = tryInvoke([&] { return loadFrameSequence(getTempPath("a.png")); });
                QVERIFY(loaded ? loaded->frames == frameSequence.frames : loaded.error().file == file.path);
            }
        }
    }
};

CEL_TEST(SheetTest);
#include "SheetTest.moc"
