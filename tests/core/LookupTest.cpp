#include "core/sprite/Lookup.h"
#include "core/sprite/MapGeneration.h"
#include "tests/support/Test.h"

class LookupTest : public Test {
    Q_OBJECT

    static QRgb shadeTexel(QRgb texel, int shade, const QString& meta) {
        return applySkin(makeImage(1, {qRgb(0, 0, shade)}), makeImage(1, {texel}), makeJson(meta)).pixel(0, 0);
    }
    static QImage makeSolidImage(QSize size, QRgb color) {
        return makeImage(size.width(), std::vector<QRgb>(size_t(size.width()) * size.height(), color));
    }
    static int getHueDistance(const QImage& map, QPoint a, QPoint b) {
        const int difference = std::abs(map.pixelColor(a).hsvHue() - map.pixelColor(b).hsvHue());
        return std::min(difference, 360 - difference);
    }
    /// Verifies that `map` has a unique opaque colour at each visible texel of `shape`, and is transparent elsewhere.
    static void verifyMapCoversShape(const QImage& map, const QImage& shape) {
        QCOMPARE(map.size(), shape.size());
        int mismatchCount = 0;
        for (int y = 0; y < map.height(); ++y)
            for (int x = 0; x < map.width(); ++x)
                mismatchCount += qAlpha(map.pixel(x, y)) != (qAlpha(shape.pixel(x, y)) > 0 ? 255 : 0) ? 1 : 0;
        QCOMPARE(mismatchCount, 0);
        QCOMPARE(collectColors(map).size() - collectColors(map).count(0),
                 size_t(map.width() * map.height() - countPixels(map, 0)));
    }

private slots:
    void mapIndexFindsColorsAndDuplicates() {
        const MapIndex index(makeImage(3, {0x00ff0000, 0xff000000, 0xff808080, 0xff808080, 0x80ffffff, 0xff808080}));
        QCOMPARE(index.findTexel({255, 0, 0}), std::nullopt);
        QCOMPARE(index.findTexel({0, 0, 0}), QPoint(1, 0));
        QCOMPARE(index.findTexel({128, 128, 128}), QPoint(2, 0));
        QCOMPARE(index.findNearest({250, 250, 240}), QPoint(1, 1));
        QCOMPARE(index.findNearest({50, 50, 50}), QPoint(2, 0)); // Black would be nearer by RGB distance.
        QCOMPARE(index.duplicateColors().size(), 2U);
        QCOMPARE(index.duplicateColors()[1].first, QPoint(2, 0));
        QCOMPARE(index.duplicateColors()[1].second, QPoint(2, 1));
        QCOMPARE(MapIndex(QImage()).findTexel({}), std::nullopt);
        QCOMPARE(MapIndex(makeSolidImage({2, 2}, 0)).findNearest({}), std::nullopt);
        VERIFY_CONTAINS(captureError([] { MapIndex(makeSolidImage({257, 1}, 0)); }), "the map is 257x1");
    }

    void unmappedPixelsAreListedAndLeftTransparent() {
        using enum UnmappedPixel::Cause;
        const MapIndex index(makeImage(3, {0xff000001, 0xff000001, 0xff000002}));
        const BakedFrame baked =
            bakeFrame(makeImage(5, {0xff000002, 0x00123456, 0xff000003, 0xff000001, 0xfe000002}), index);
        QCOMPARE(countDifferences(baked.lookup, makeImage(5, {0xff020000, 0, 0, 0, 0})), 0);
        QCOMPARE(baked.unmappedPixels.size(), 3U);
        for (int i = 0; const UnmappedPixel::Cause cause : {NotOnMap, Ambiguous, Translucent}) {
            QCOMPARE(baked.unmappedPixels[i].pixel, QPoint(2 + i, 0));
            QVERIFY(baked.unmappedPixels[i++].cause == cause);
        }
    }

    void bakeAndApplyReproduceSourceTexels() {
        QRandomGenerator random(11);
        for (int iteration = 0; iteration < 24; ++iteration) {
            QImage skin = makeSolidImage(
                iteration == 0 ? QSize(256, 256) : QSize(random.bounded(1, 257), random.bounded(1, 40)), 0);
            for (int y = 0; y < skin.height(); ++y)
                for (int x = 0; x < skin.width(); ++x)
                    skin.setPixel(x, y, random.bounded(24) < iteration ? 0 : random.generate() | 0x01000000);
            const QImage map = generateMap(skin);
            verifyMapCoversShape(map, skin);
            std::vector<QRgb> source;
            std::vector<QRgb> expected;
            for (int i = 0; i < 37 * 50; ++i) {
                const QPoint texel(random.bounded(skin.width()), random.bounded(skin.height()));
                source.push_back(map.pixel(texel));
                expected.push_back(skin.pixel(texel));
            }
            const BakedFrame baked = bakeFrame(makeImage(37, source), MapIndex(map));
            QVERIFY(baked.unmappedPixels.empty());
            QCOMPARE(countDifferences(applySkin(baked.lookup, skin), makeImage(37, expected)), 0);
            QCOMPARE(countDifferences(applySkin(baked.lookup, map), makeImage(37, source)), 0);
        }
    }

    void shadesApplyMultiplyAndInk() {
        const QString meta = "{'shades': [{'multiply': '#80ff01'}, {'ink': '#102030'}]}";
        QCOMPARE(shadeTexel(0xff65c880, 0, meta), 0xff65c880);
        QCOMPARE(shadeTexel(0xff65c880, 1, meta), 0xff33c801);
        QCOMPARE(shadeTexel(0x4065c880, 2, meta), 0x40102030U);
        QCOMPARE(shadeTexel(0x0065c880, 2, meta), 0U);
    }

    void shadesStepAlongRamps() {
        for (const QString ramps : {"'ramps': [['#000000'], ['#400000', '#800000', '#c00000']]",
                                    "'palette': ['#c00000', '#400000', '#800000', '#000000'], "
                                    "'ramps': {'ink': [3], 'red': [1, 2, 0]}"}) {
            const QString meta = "{'shades': [{'steps': -1}, {'steps': 5}], " + ramps + "}";
            QCOMPARE(shadeTexel(0xff800000, 1, meta), 0xff400000);
            QCOMPARE(shadeTexel(0xff400000, 1, meta), 0xff400000);
            QCOMPARE(shadeTexel(0xff400000, 2, meta), 0xffc00000);
            QCOMPARE(shadeTexel(0xffb81010, 1, meta), 0xff800000);
            QCOMPARE(shadeTexel(0xff000000, 2, meta), 0xff000000);
        }
    }

    void quantizesAfterShadingAndPrefersLowerIndexOnTies() {
        const QString meta = "{'palette': ['#000020', '#000000', '#ffffff'], 'shades': [{'ink': '#e0e0e0'}]}";
        QCOMPARE(shadeTexel(0xff000010, 0, meta), 0xff000020);
        QCOMPARE(shadeTexel(0xff00000f, 0, meta), 0xff000000);
        QCOMPARE(shadeTexel(0xff000010, 1, meta), 0xffffffff);
    }

    void applyErrorsNamePixelOrKey() {
        const auto captureApplyError = [](QRgb pixel, const QString& meta = "{}") {
            return captureError([&] {
                applySkin(makeImage(2, {0x00ffffff, pixel}), makeSolidImage({2, 3}, 0xffffffff), makeJson(meta));
            });
        };
        VERIFY_CONTAINS(captureApplyError(qRgb(2, 0, 0)),
                        "x 1, y 0: the pixel points at x 2, y 0, outside the skin of 2x3");
        VERIFY_CONTAINS(captureApplyError(qRgb(0, 3, 0)), "outside");
        VERIFY_CONTAINS(captureApplyError(qRgb(0, 0, 1)), "x 1, y 0: the pixel selects shade 1");
        VERIFY_CONTAINS(captureApplyError(0x80000000), "alpha of 128");
        VERIFY_CONTAINS(captureApplyError(0, "{'shades': [{'steps': 1}]}"), "meta.shades.0.steps");
        VERIFY_CONTAINS(captureApplyError(0, "{'shades': [{'tint': '#000000'}]}"), "is not a shade");
        VERIFY_CONTAINS(captureApplyError(0, "{'ramps': [[0]]}"), "no palette");
        VERIFY_CONTAINS(captureApplyError(0, "{'palette': ['#000000'], 'ramps': [[1]]}"), "meta.ramps.0.0");
    }

    void generatedMapGivesBodyPartsDistinctHues() {
        const QImage skin = loadImage(getTestDataPath("sprites/uv_lookup/skin_0.png"));
        const QImage map = generateMap(skin);
        verifyMapCoversShape(map, skin);
        // Hair, face, both thighs, torso, both shins.
        const QList<QPoint> bodyPartTexels{{5, 1}, {5, 3}, {1, 7}, {12, 7}, {7, 7}, {2, 12}, {12, 12}};
        for (const QPoint a : bodyPartTexels)
            for (const QPoint b : bodyPartTexels)
                QVERIFY(a == b || getHueDistance(map, a, b) >= 25);
        QCOMPARE_LE(getHueDistance(map, {0, 5}, {3, 9}), 3);
        for (int y = 10; y < 15; ++y)
            QCOMPARE_GE((map.pixelColor(2, y).value() - map.pixelColor(2, y + 1).value()) * (y % 2 == 0 ? 1 : -1), 30);
    }

    void generatedMapOfUniformSkinHasSeveralHues() {
        const QImage map = generateMap(makeSolidImage({12, 24}, 0xff808080));
        QCOMPARE_GE(getHueDistance(map, {2, 2}, {2, 12}), 50);
        QCOMPARE_GE(getHueDistance(map, {2, 22}, {9, 22}), 50);
        verifyMapCoversShape(generateMap(makeSolidImage({256, 256}, 0xff808080)),
                             makeSolidImage({256, 256}, 0xff808080));
        VERIFY_CONTAINS(captureError([] { generateMap(makeSolidImage({1, 257}, 0)); }), "1x257");
    }

    void completeMapPreservesExistingColors() {
        const QRgb gray = 0xff808080;
        const QImage shape = makeImage(6, {gray, gray, gray, gray, 0, gray});
        const QImage map = completeMap(makeImage(3, {0xffc02020, 0xffc02020, 0xff2020c0}), shape);
        verifyMapCoversShape(map, shape);
        QCOMPARE(map.pixel(0, 0), 0xffc02020);
        QCOMPARE(map.pixel(2, 0), 0xff2020c0);
        VERIFY_NEAR(getLevels(map.pixel(1, 0)), getLevels(0xffc02020), 20);
        VERIFY_NEAR(getLevels(map.pixel(3, 0)), getLevels(0xff2020c0), 20);
        QCOMPARE(completeMap(map, makeSolidImage({1, 1}, 0)), map);

        const QImage fullImage = makeSolidImage({256, 256}, gray);
        verifyMapCoversShape(completeMap(fullImage, fullImage), fullImage);
        verifyMapCoversShape(completeMap(makeSolidImage({1, 1}, gray), fullImage), fullImage);
    }
};

CEL_TEST(LookupTest);
#include "LookupTest.moc"
