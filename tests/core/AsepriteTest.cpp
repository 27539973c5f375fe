#include "core/io/aseprite/AsepriteBlend.h"
#include "core/io/aseprite/AsepriteFlattening.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "tests/support/AsepriteBuilder.h"
#include "tests/support/Test.h"

class AsepriteTest : public Test {
    Q_OBJECT

    static QImage makePixel(QRgb color) { return makeImage(1, {color}); }
    static QImage getFrame(const AsepriteBuilder& sprite, int frame = 0) {
        return flattenAseprite(sprite.toBytes()).frames.at(frame).image;
    }
    static FrameSequence loadTestSprite(const QString& name) {
        return loadFrameSequence(getTestDataPath("sprites/" + name));
    }

    /// Returns the largest difference in any channel. Ignores pixels that are transparent in both `a` and `b`.
    static int computeMaxDifference(const QImage& a, const QImage& b) {
        QCOMPARE(a.size(), b.size());
        int maxDifference = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                if (const QRgb p = a.pixel(x, y), q = b.pixel(x, y); qAlpha(p | q) > 0)
                    for (int shift = 0; shift < 32; shift += 8)
                        maxDifference =
                            std::max(maxDifference, std::abs(int(p >> shift & 255) - int(q >> shift & 255)));
        return maxDifference;
    }

    static QRgb blendColors(AsepriteBlend mode, QRgb backdrop, QRgb source) {
        AsepriteBuilder sprite({1, 1});
        sprite.addImageLayer({}, makePixel(backdrop));
        sprite.addImageLayer({.blend = int(mode)}, makePixel(source));
        return getFrame(sprite).pixel(0, 0);
    }

    /// Returns a sprite that has a chunk of every type.
    static AsepriteBuilder makeSpriteWithAllChunks() {
        AsepriteBuilder sprite({4, 4});
        sprite.flags = 3;
        sprite.addPalette({red, green});
        sprite.addTileset(makeImage(2, {0, 0, 0, 0, red, green, blue, white}), 2);
        sprite.addLayer({.type = 1, .opacity = 200});
        sprite.addTiles({.layer = sprite.addLayer({.type = 2, .depth = 1})}, 2, {1, 0, 0x20000001, 1});
        sprite.addImageLayer({.blend = 12}, makeImage(2, {red, 0x80336699}));
        sprite.addTag("all", 0, 1, 2);
        sprite.addFrame();
        sprite.addCel({.layer = 1}, 1, encodeLittleEndian(quint16(0)));
        return sprite;
    }

private slots:
    void framesMatchAsepriteReferenceImages_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("numberedFrameCount");
        for (const char* name :
             {"basic-16x16", "grayscale", "background", "tilemap", "256_color_old_palette_chunk", "blend_multiply"})
            QTest::newRow(name) << name << 0;
        for (const auto& [name, count] :
             {std::pair("layers_and_tags", 4), {"linked_cels", 3}, {"transparency", 2}, {"indexed", 1}})
            QTest::newRow(name) << name << count;
    }
    void framesMatchAsepriteReferenceImages() {
        QFETCH(const QString, name);
        QFETCH(const int, numberedFrameCount);
        const FrameSequence sprite = loadTestSprite("asefile/" + name + ".aseprite");
        for (int i = 0; i < std::max(numberedFrameCount, 1); ++i) {
            const QString imageName = name + (numberedFrameCount > 0 ? u"_0%1.png"_s.arg(i + 1) : u".png"_s);
            const QImage expected(getTestDataPath("sprites/asefile/" + imageName));
            QCOMPARE(computeMaxDifference(sprite.frames.at(i).image, expected), 0);
        }
    }

    void framesMatchExportedSheet() {
        for (const QString name : {"deliveryman/16x16Deliveryman.aseprite", "boonga/boonga.ase"}) {
            const FrameSequence sprite = loadTestSprite(name);
            for (const char* extension : {".png", ".json"}) {
                const FrameSequence sheet = loadTestSprite(name.section(u'.', 0, 0) + extension);
                QCOMPARE(sheet.frames.size(), sprite.frames.size());
                for (size_t i = 0; i < sheet.frames.size(); ++i) {
                    QCOMPARE(computeMaxDifference(sprite.frames[i].image, sheet.frames[i].image), 0);
                    QCOMPARE(sprite.frames[i].duration, sheet.frames[i].duration);
                }
                QVERIFY(sprite.tags == sheet.tags && sheet.warnings.empty() && sheet.meta.empty());
            }
        }
    }

    void readsRealFilesWithoutReferenceImages() {
        using enum FrameSequence::Direction;
        const std::vector<FrameSequence::Tag> tags{
            {"forward", 0, 3, Forward}, {"reverse", 4, 7, Reverse}, {"pingpong", 8, 11, PingPong}};
        QVERIFY(loadTestSprite("aseprite_tests/tags3.aseprite").tags == tags);
        QCOMPARE(loadTestSprite("asefile/slice_advanced.aseprite").frames.size(), 4U);

        // Three rows of three letters. The centre letter is hidden, and so is the group of the last row.
        const QImage groups = loadTestSprite("aseprite_tests/groups3abc.aseprite").frames[0].image;
        for (int i = 0; i < 9; ++i)
            QCOMPARE(countPixels(groups.copy(i % 3 * 3, i / 3 * 4, 3, 3), 0) < 9, i < 6 && i != 4);

        const QImage indexed = loadTestSprite("aseprite_tests/bg-index-3.aseprite").frames[0].image;
        QCOMPARE(indexed.pixel(0, 0), 0U);
        QCOMPARE(indexed.pixel(1, 0), 0xff9bbc0f);

        const QImage stacked = loadTestSprite("aseprite_tests/z-order.aseprite").frames[0].image;
        QCOMPARE(stacked.pixel(0, 0), 0xff404040);
        QCOMPARE(stacked.pixel(2, 14), 0xff000000);
    }

    void separableBlendModesMatchFormulas() {
        using enum AsepriteBlend;
        const auto hardLight = [](double b, double s) { return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s); };
        const std::map<AsepriteBlend, std::function<double(double, double)>> definitions{
            {Normal, [](double, double s) { return s; }},
            {Multiply, [](double b, double s) { return b * s; }},
            {Screen, [](double b, double s) { return b + s - b * s; }},
            {Overlay, [&](double b, double s) { return hardLight(s, b); }},
            {Darken, [](double b, double s) { return std::min(b, s); }},
            {Lighten, [](double b, double s) { return std::max(b, s); }},
            {ColorDodge, [](double b, double s) { return b == 0 ? 0 : b / (1 - s); }},
            {ColorBurn, [](double b, double s) { return b == 1 ? 1 : 1 - (1 - b) / s; }},
            {HardLight, hardLight},
            {SoftLight,
             [](double b, double s) {
                 const double d = b <= 0.25 ? 16 * b * b * b - 12 * b * b + 4 * b : std::sqrt(b);
                 return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
             }},
            {Difference, [](double b, double s) { return std::abs(b - s); }},
            {Exclusion, [](double b, double s) { return b + s - 2 * b * s; }},
            {Addition, [](double b, double s) { return b + s; }},
            {Subtract, [](double b, double s) { return b - s; }},
            {Divide, [](double b, double s) { return b == 0 ? 0 : b / s; }}};
        for (const auto& [mode, formula] : definitions)
            for (int b = 0; b < 256; b += 5)
                for (int s = 0; s < 256; s += 3)
                    VERIFY_NEAR(double(blendAsepritePixel(mode, {0, b, 0, 255}, {0, s, 0, 255}, 255).g),
                                255 * std::clamp(formula(b / 255.0, s / 255.0), 0.0, 1.0), 1);
    }

    void nonSeparableBlendModesMatchAseprite() {
        using enum AsepriteBlend;
        // The luminosities are 113.6 and 111.48, and the channel ranges (maximum minus minimum) are 100 and 40.
        const QRgb backdrop = qRgb(160, 100, 60);
        const QRgb source = qRgb(100, 112, 140);
        const auto verifyBlend = [&](AsepriteBlend mode, QRgb backdropColor, glm::dvec3 expected) {
            VERIFY_NEAR(getLevels(blendColors(mode, backdropColor, source)), expected, 1.8);
        };
        verifyBlend(Hue, backdrop, glm::dvec3(0, 30, 100) + 113.6 - 28.7);
        verifyBlend(Saturation, backdrop, glm::dvec3(40, 16, 0) + 113.6 - 21.44);
        verifyBlend(Color, backdrop, getLevels(source) + 113.6 - 111.48);
        verifyBlend(Luminosity, backdrop, getLevels(backdrop) + 111.48 - 113.6);
        // The standard formula would give (0, 0, 40) and (40, 0, 0) before the luminosity adjustment.
        verifyBlend(Saturation, qRgb(100, 100, 200), glm::dvec3(100, 0, 40) + 111.0 - 34.4);
        verifyBlend(Saturation, qRgb(200, 100, 100), glm::dvec3(40, 100, 0) + 130.0 - 71.0);
        QCOMPARE(blendColors(Multiply, 0, source), source);
    }

    void zIndexReordersCelAmongLayers() {
        const auto getTopColor = [](int bottomZIndex, int topZIndex) {
            AsepriteBuilder sprite({1, 1});
            sprite.addImageLayer({}, makePixel(red), bottomZIndex);
            sprite.addLayer({.type = 1});
            sprite.addImageLayer({.depth = 1}, makePixel(green));
            sprite.addImageLayer({}, makePixel(blue), topZIndex);
            return getFrame(sprite).pixel(0, 0);
        };
        QCOMPARE(getTopColor(0, 0), blue);
        QCOMPARE(getTopColor(2, 0), blue);
        QCOMPARE(getTopColor(3, 0), red);
        QCOMPARE(getTopColor(1, -1), green);
    }

    void groupOpacityAppliesOnlyWithHeaderFlag() {
        AsepriteBuilder sprite({1, 1});
        sprite.addLayer({.type = 1, .opacity = 128});
        sprite.addImageLayer({.depth = 1}, makePixel(red));
        sprite.addImageLayer({.depth = 1, .opacity = 0}, makePixel(green));
        sprite.addImageLayer({.depth = 1}, makePixel(blue));
        sprite.addImageLayer({.flags = 65}, makePixel(white));
        QCOMPARE(getFrame(sprite).pixel(0, 0), blue);
        sprite.flags = 3;
        QCOMPARE(getFrame(sprite).pixel(0, 0), 0x800000ff);
    }

    void tileFlagsFlipAndTransposeTiles() {
        AsepriteBuilder sprite({12, 2});
        sprite.addTileset(makeImage(2, {white, white, white, white, red, green, blue, white}), 2);
        sprite.addTiles({.layer = sprite.addLayer({.type = 2}), .position = {-2, 0}}, 7,
                        {1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001, 0, 9});
        QCOMPARE(countDifferences(getFrame(sprite),
                                  makeImage(12, {green, red,  blue, white, red,   blue,  blue,  red,   0, 0, 0, 0, //
                                                 white, blue, red,  green, green, white, white, green, 0, 0, 0, 0})),
                 0);
    }

    void indexedFramesUsePerFramePalettes() {
        AsepriteBuilder sprite({3, 1});
        sprite.bitsPerPixel = 8;
        sprite.transparentIndex = 1;
        sprite.addPalette({0x80ff0000, green});
        const QByteArray rawCel = encodeLittleEndian(quint16(3), quint16(1)) + QByteArray("\0\1\7", 3);
        sprite.addCel({.layer = sprite.addLayer({})}, 0, rawCel);
        const int background = sprite.addLayer({.flags = 9});
        sprite.addFrame(40);
        sprite.addPalette(std::vector<QRgb>(300, blue));
        sprite.addCel({.layer = background}, 0, rawCel);
        QCOMPARE(countDifferences(getFrame(sprite), makeImage(3, {0x80ff0000, 0, 0})), 0);
        QCOMPARE(countPixels(getFrame(sprite, 1), blue), 3);
    }

    void oversizedPaletteFailsOnlyPaletteLoading() {
        AsepriteBuilder sprite({1, 1});
        sprite.addPalette(std::vector<QRgb>(300, blue));
        const QString path = writeTempFile("many.aseprite", sprite.toBytes());
        QCOMPARE(loadFrameSequence(path).frames.size(), 1U);
        VERIFY_CONTAINS(captureError([&] { loadPalette(path); }), "more than 256 colours");
    }

    void rejectsOversizedOrMalformedFiles() {
        const auto captureLoadError = [&](const std::function<void(AsepriteBuilder&)>& modify, QSize size = {1, 1}) {
            AsepriteBuilder sprite(size);
            sprite.addLayer({});
            modify(sprite);
            return captureError([&] { loadFrameSequence(writeTempFile("bad.ase", sprite.toBytes())); });
        };
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder&) {}, {20000, 1}), "bad.ase: the frame size is 20000x1");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addFrame(); }, {16384, 16384}),
                        "2 frames of 16384x16384");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addCel({}, 2, "\xff\xff\xff\xff????"); }),
                        "damaged");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addCel({}, 2, encodeLittleEndian(0x10001, 7)); }),
                        "compressed");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addCel({}, 1, encodeLittleEndian(0)); }), "linked");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addCel({.layer = 1}, makePixel(red)); }), "layer");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addLayer({.blend = 19}); }), "blend mode 19");
        VERIFY_CONTAINS(captureLoadError([](AsepriteBuilder& s) { s.addTiles({}, 1, {1}); }), "tileset");
        const auto addLargeLinkedCels = [](AsepriteBuilder& s) {
            s.addCel({}, 2, encodeLittleEndian(0x10001000) + QByteArray(70'000, '?'));
            for (int i = 0; i < 64; ++i) {
                s.addFrame();
                s.addCel({}, 1, encodeLittleEndian(0));
            }
        };
        VERIFY_CONTAINS(captureLoadError(addLargeLinkedCels), "the layers have more than");
        VERIFY_CONTAINS(captureError([&] { loadFrameSequence(writeTempFile("swatches.ase", "ASEF....")); }),
                        "Adobe swatches");
    }

    void rejectsEveryTruncation() {
        const auto verifyTruncations = [](const QByteArray& bytes) {
            flattenAseprite(bytes);
            for (qsizetype length = 0; length < bytes.size(); ++length)
                VERIFY_CONTAINS(captureError([&] { flattenAseprite(bytes.left(length)); }), "cut short");
        };
        verifyTruncations(makeSpriteWithAllChunks().toBytes());
        for (const QString name : {"layers_and_tags", "indexed", "tilemap"})
            verifyTruncations(readContents(getTestDataPath("sprites/asefile/" + name + ".aseprite")));
    }

    void handlesRandomByteMutations() {
        const QByteArray original = makeSpriteWithAllChunks().toBytes();
        QRandomGenerator random(5);
        int parsedCount = 0;
        for (int iteration = 0; iteration < 20'000; ++iteration) {
            QByteArray bytes = original;
            for (int i = 0; i < 2; ++i) // Skips the canvas size, whose mutation would only slow the test.
                bytes[random.bounded(12, int(bytes.size()))] =
                    char(iteration % 2 == 0 ? random.generate() : iteration % 5);
            parsedCount += tryInvoke([&] { return flattenAseprite(bytes); }) ? 1 : 0;
        }
        QCOMPARE_GT(parsedCount, 1000);
    }
};

CEL_TEST(AsepriteTest);
#include "AsepriteTest.moc"
