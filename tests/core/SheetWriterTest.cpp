#include "core/io/sheet/SheetWriter.h"
#include "core/image/PixelRows.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/sprite/FrameSequence.h"
#include "tests/support/SheetFixtures.h"
#include "tests/support/Test.h"

class SheetWriterTest : public Test {
    Q_OBJECT

    static constexpr QSize cell{8, 10};

    static std::vector<SheetAnimation> makeAnimations(const std::vector<int>& frameCounts,
                                                      const QStringList& layers = {}) {
        std::vector<SheetAnimation> animations;
        animations.reserve(frameCounts.size());
        for (const int frameCount : frameCounts)
            animations.push_back(makeBoxAnimation(u"Walk_%1"_s.arg(animations.size()), frameCount, cell,
                                                  int(animations.size()), layers));
        return animations;
    }
    /// Writes the sheet "a.png", and returns the JSON of its first page.
    Json writeSheet(const std::vector<SheetAnimation>& animations, const SheetLayout& layout = {}) {
        writeFiles(makeSheetFiles(getTempPath("a.png"), animations, layout, {0.25, 0.9}));
        return loadTempJson("a.json");
    }
    static QRect getRect(const Json& json) {
        return {json["x"].get<int>(), json["y"].get<int>(), json["w"].get<int>(), json["h"].get<int>()};
    }
    static QRect getFrameRect(const Json& sheet, int frame) {
        return getRect(sheet["frames"][std::to_string(frame)]["frame"]);
    }
    QSize loadPageSize() { return loadImage(getTempPath("a.png")).size(); }

private slots:
    void startsNewRowForEachTag() {
        const Json sheet = writeSheet(makeAnimations({5, 4, 5}));
        QCOMPARE(loadPageSize(), QSize(40, 30));
        QCOMPARE(getFrameRect(sheet, 5), QRect({0, 10}, cell));
        QCOMPARE(getFrameRect(sheet, 9), QRect({0, 20}, cell));
    }

    void packsUnevenTagsDensely() {
        writeSheet(makeAnimations({17, 1, 1, 1}));
        QCOMPARE(loadPageSize(), QSize(40, 40));
    }

    void usesRequestedColumnCount() {
        const Json sheet = writeSheet(makeAnimations({4, 3}), {.padding = 3, .extrusion = 2, .columns = 3});
        QCOMPARE(loadPageSize(), QSize(3 * 12 + 2 * 3, 3 * 14 + 2 * 3));
        for (int i = 0; i < 7; ++i)
            QCOMPARE(getFrameRect(sheet, i), QRect({2 + i % 3 * 15, 2 + i / 3 * 17}, cell));
    }

    void storesEveryPixelOfEveryLayer_data() {
        QTest::addColumn<bool>("trim");
        QTest::addColumn<int>("border");
        QTest::newRow("whole") << false << 0;
        QTest::newRow("padded and extruded") << false << 2;
        QTest::newRow("trimmed") << true << 0;
        QTest::newRow("trimmed, padded and extruded") << true << 2;
    }
    void storesEveryPixelOfEveryLayer() {
        QFETCH(const bool, trim);
        QFETCH(const int, border);
        const std::vector animations = makeAnimations({6, 2, 7}, {"normal"});
        const Json sheet = writeSheet(animations, {.padding = border, .extrusion = border, .trim = trim});
        for (const QString& layer : {QString(), u"normal"_s}) {
            QImage expected = makeZeroedImage(loadPageSize());
            QList<QRect> occupiedRects;
            for (const SheetAnimation& animation : animations)
                for (const QImage& image : animation.layers.at(layer)) {
                    const Json& frame = sheet["frames"][std::to_string(occupiedRects.size())];
                    const QRect trimmedRect = getRect(frame["spriteSourceSize"]);
                    const QRect storedRect = getRect(frame["frame"]);
                    QCOMPARE(countPixels(image.copy(trimmedRect), 0), trim ? 0 : countPixels(image, 0));
                    QCOMPARE(countPixels(image, 0) - countPixels(image.copy(trimmedRect), 0),
                             80 - trimmedRect.width() * trimmedRect.height());
                    QCOMPARE(frame["trimmed"].get<bool>(), trimmedRect.size() != cell);
                    QVERIFY(frame["sourceSize"] == makeJson("{'w': 8, 'h': 10}"));
                    QVERIFY(frame["anchor"] == makeJson("{'x': 0.25, 'y': 0.9}"));
                    const QRect extruded = storedRect + (QMargins() + border);
                    for (const QRect occupied : std::as_const(occupiedRects))
                        QVERIFY(!occupied.intersects(extruded + (QMargins() + border)));
                    occupiedRects << extruded;
                    for (int y = -border; y < trimmedRect.height() + border; ++y)
                        for (int x = -border; x < trimmedRect.width() + border; ++x)
                            expected.setPixel(
                                storedRect.topLeft() + QPoint(x, y),
                                image.pixel(std::clamp(trimmedRect.x() + x, trimmedRect.left(), trimmedRect.right()),
                                            std::clamp(trimmedRect.y() + y, trimmedRect.top(), trimmedRect.bottom())));
                }
            QCOMPARE(loadImage(getTempPath(layer.isEmpty() ? "a.png" : "a.normal.png")), expected);
        }
    }

    void trimsEmptyFrameToOnePixel() {
        std::vector animations = makeAnimations({2});
        animations[0].layers[{}][1].fill(0);
        QCOMPARE(getFrameRect(writeSheet(animations, {.trim = true}), 1).size(), QSize(1, 1));
        QCOMPARE(loadFrameSequence(getTempPath("a.png")).frames.at(1).image, makeZeroedImage(cell));
    }

    void keepsEachTagOnOnePage() {
        const std::vector animations = makeAnimations({7, 5, 1, 12}, {"depth", "lookup"});
        writeSheet(animations, {.pageSide = 32}); // A page holds 4x3 cells.
        QCOMPARE(QDir(getTempPath()).entryList(QDir::Files).size(), 3 * 5);
        auto animation = animations.begin();
        for (const QString& page : {u"a"_s, u"a-2"_s, u"a-3"_s}) {
            const FrameSequence colors = loadFrameSequence(getTempPath(page + ".json"));
            const FrameSequence lookup = loadFrameSequence(getTempPath(page + ".lookup.json"));
            QVERIFY(colors.warnings.empty());
            QVERIFY(colors.meta == makeJson("{'pixelsPerUnit': 16}"));
            QVERIFY(lookup.meta == makeJson("{'pixelsPerUnit': 16, 'shades': [{'ink': '#102030'}]}"));
            QCOMPARE(loadTempJson(page + ".json")["frames"].begin().key(), "0");
            QCOMPARE(loadImage(getTempPath(page + ".depth.png")).size(), loadImage(getTempPath(page + ".png")).size());
            for (const FrameSequence::Tag& tag : colors.tags) {
                QCOMPARE(tag.name, animation->name);
                QCOMPARE(tag.to - tag.from + 1, std::ssize(animation->durations));
                for (int i = 0; i <= tag.to - tag.from; ++i) {
                    QCOMPARE(colors.frames[tag.from + i].image, animation->layers.at({})[i]);
                    QCOMPARE(colors.frames[tag.from + i].duration, animation->durations[i]);
                    QCOMPARE(lookup.frames[tag.from + i].image, animation->layers.at("lookup")[i]);
                }
                ++animation;
            }
        }
        QVERIFY(animation == animations.end());
    }

    void releasesImagesOfCompletedPages() {
        const std::vector animations = makeAnimations({12, 12, 12, 12});
        SheetWriter writer({getTempPath("a.png"), {.pageSide = 32}, cell, {}, {12, 12, 12, 12}});
        for (const SheetAnimation& animation : animations)
            writer.addAnimation(animation);
        QVERIFY(std::ranges::all_of(animations[0].layers.at({}), &QImage::isDetached));
    }

    void marksOneShotsAndNumbersDuplicateNames() {
        std::vector animations = makeAnimations({1, 2});
        animations[1].loops = false;
        animations[1].name = "Walk_0";
        const Json sheet = writeSheet(animations);
        QVERIFY(sheet["meta"]["frameTags"] ==
                makeJson("[{'name': 'Walk_0', 'from': 0, 'to': 0, 'direction': 'forward'},"
                         " {'name': 'Walk_0 2', 'from': 1, 'to': 2, 'direction': 'forward', 'repeat': '1'}]"));
        QVERIFY(sheet["animations"] == makeJson("{'Walk_0': ['0'], 'Walk_0 2': ['1', '2']}"));
    }

    void rejectsLayoutsThatDoNotFit() {
        const auto captureWriterError = [&](const SheetLayout& layout, const std::vector<int>& frameCounts) {
            const SheetWriter::Options options{"a.png", layout, cell, {}, frameCounts};
            return captureError([&] { const SheetWriter writer(options); });
        };
        VERIFY_CONTAINS(captureWriterError({.pageSide = 32}, {2, 13}), "13 frames of 8x10 do not fit a page of 32");
        VERIFY_CONTAINS(captureWriterError({.extrusion = 12, .pageSide = 32}, {1}), "do not fit");
        VERIFY_CONTAINS(captureWriterError({.columns = 5, .pageSide = 32}, {6}), "at most 4 in a row");
        VERIFY_CONTAINS(captureWriterError({.padding = -1}, {1}), "out of range");
        VERIFY_CONTAINS(captureWriterError({.aseprite = true}, {9000, 9000}), "too many for one Aseprite file");
        VERIFY_CONTAINS(captureWriterError({}, {}), "no frames");
        VERIFY_CONTAINS(captureError([] { makeSheetFiles(".png", makeAnimations({1}), {}); }), "has no name");
    }

    void rejectsMismatchedAnimations() {
        std::vector animations = makeAnimations({2, 2});
        animations[1].layers["normal"] = animations[1].layers[{}];
        VERIFY_CONTAINS(captureError([&] { writeSheet(animations); }), "different layers");
        animations[0].layers[{}][1] = makeZeroedImage({3, 3});
        VERIFY_CONTAINS(captureError([&] { writeSheet(animations); }), "lacks an RGBA image of 8x10");
    }
};

CEL_TEST(SheetWriterTest);
#include "SheetWriterTest.moc"
