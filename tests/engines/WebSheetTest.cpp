#include "core/image/PixelRows.h"
#include "tests/support/Browser.h"
#include "tests/support/SheetFixtures.h"
#include "tests/support/Test.h"

class WebSheetTest : public Test {
    Q_OBJECT

private slots:
    void enginePlaysEveryAnimation_data() { addStringRows("engine", {"phaser", "pixi"}); }
    void enginePlaysEveryAnimation() {
        QFETCH(const QString, engine);
        const QSize cellSize(12, 16);
        std::map<QString, SheetAnimation> expected;
        for (const auto& [sheet, layout] : {std::pair{u"untrimmed"_s, SheetLayout{}},
                                            {u"trimmed"_s, {.padding = 2, .extrusion = 1, .trim = true}},
                                            {u"paged"_s, {.pageSide = 64}}}) {
            const int seed = int(expected.size());
            // With more than ten frames, the lexicographic order of the keys differs from their numeric order.
            std::vector animations{makeBoxAnimation(sheet + " Walk_0", 12, cellSize, seed),
                                   makeBoxAnimation(sheet + " Pose_1", 1, cellSize, seed + 1),
                                   makeBoxAnimation(sheet + u" Armature|\"Höhe\"_2", 9, cellSize, seed + 2)};
            animations[2].loops = false;
            animations[2].layers[{}][4].fill(0);
            writeFiles(makeSheetFiles(getTempPath(sheet + ".png"), animations, layout, {0.25, 0.75}));
            for (const SheetAnimation& animation : animations)
                expected[animation.name] = animation;
        }
        // The anchor is at (3, 12) in the cell, so the cell's top left corner is drawn at (7, 8).
        writeTempJson("playback.json", makeJson("{'pages': ['untrimmed', 'trimmed', 'paged', 'paged-2'], 'width': 32, "
                                                "'height': 32, 'x': 10, 'y': 20}"));

        const Json playedAnimations = runInBrowser(getSourcePath("tests/engines/" + engine + ".mjs"), getTempPath());
        QCOMPARE(playedAnimations.size(), expected.size());
        for (const auto& [name, animation] : expected) {
            const Json frames = playedAnimations.value(name.toStdString(), Json::array());
            QCOMPARE(frames.size(), animation.durations.size());
            for (size_t i = 0; i < frames.size(); ++i) {
                QImage expectedImage = makeZeroedImage({32, 32});
                copyPixels(animation.layers.at({})[i], expectedImage, {7, 8});
                const QByteArray png = QByteArray::fromBase64(asText(frames[i]["dataUrl"]).section(u',', 1).toLatin1());
                QVERIFY2(countDifferences(decodeImage(png), expectedImage) == 0,
                         qPrintable(u"%1, frame %2"_s.arg(name).arg(i)));
                if (engine == "phaser")
                    QCOMPARE(frames[i]["duration"].get<int>(), animation.durations[i]);
            }
        }
    }
};

CEL_TEST(WebSheetTest);
#include "WebSheetTest.moc"
