#include "core/io/image/ImageRowReader.h"
#include "core/io/project/FileValidation.h"
#include "core/io/room/RoomFile.h"
#include "core/io/room/RoomImport.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/GifFile.h"
#include "tests/support/AsepriteBuilder.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

#include <QColorSpace>

/// Tests the import of images, sheets and palettes from other programs, and the warnings about discarded data.
class ImageInputTest : public Test {
    Q_OBJECT

    QString writeImageWithColorSpace(const QString& name, QRgb color, const QColorSpace& colorSpace) {
        QImage image = makeImage(1, {color});
        image.setColorSpace(colorSpace);
        QVERIFY(image.save(getTempPath(name)));
        return getTempPath(name);
    }

    static QString joinDiagnostics(const QString& path) {
        QStringList texts;
        for (const Diagnostic& diagnostic : validateFile(path))
            texts << diagnostic.toString();
        return texts.join('\n');
    }

private slots:
    /// Each file is 2x2, with a red top left pixel and three blue ones. The layout is that of the TGA 2.0
    /// specification.
    void decodesEveryTgaType_data() {
        QTest::addColumn<QByteArray>("hex");
        const QByteArray size = "00000000 02000200";
        QTest::newRow("raw, bottom up") << "000002 0000000000" + size + "1800 ff0000 ff0000 0000ff ff0000";
        QTest::newRow("run-length, across rows") << "01000a 0000000000" + size + "1820 77 00 0000ff 82 ff0000";
        QTest::newRow("right to left") << "000002 0000000000" + size + "1830 ff0000 0000ff ff0000 ff0000";
        QTest::newRow("unused alpha") << "00000a 0000000000" + size + "2020 00 0000ff00 82 ff000000";
        QTest::newRow("16 bits") << "000002 0000000000" + size + "1020 007c 1f00 1f00 1f00";
        QTest::newRow("colour-mapped") << "000109 0500020018" + size + "0820 0000ff ff0000 00 05 82 06";
    }
    void decodesEveryTgaType() {
        QFETCH(const QByteArray, hex);
        const QByteArray bytes = QByteArray::fromHex(hex);
        QCOMPARE(countDifferences(decodeImage(bytes, "TGA"), makeImage(2, {red, blue, blue, blue})), 0);
        VERIFY_CONTAINS(captureError([&] { decodeImage(bytes.chopped(1), "tga"); }), "cut short");
    }

    void readsEveryGifFrame() {
        SheetAnimation animation{.durations = {100, 100, 200, 300}};
        for (int frame = 0; frame < 4; ++frame) {
            std::vector<QRgb> pixels(4);
            pixels[frame] = red;
            animation.layers[{}].push_back(makeImage(4, pixels).convertToFormat(QImage::Format_RGBA8888));
        }
        const FrameSequence frameSequence = loadFrameSequence(writeTempFile("a.gif", encodeGif(animation)));
        QCOMPARE(frameSequence.frames.size(), 4U);
        for (int frame = 0; frame < 4; ++frame) {
            QCOMPARE(frameSequence.frames[frame].duration, animation.durations[frame]);
            QCOMPARE(measureBounds(frameSequence.frames[frame].image, red), QRect(frame, 0, 1, 1));
        }
    }

    void restoresFramesThatAsepriteOmitted_data() {
        QTest::addColumn<QList<int>>("numbers");
        QTest::addColumn<int>("lastTagged");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("in the middle") << QList{0, 1, 3} << 3 << "xx.x" << ".png";
        QTest::newRow("at the start") << QList{1, 2, 3} << 3 << ".xxx" << ".png";
        QTest::newRow("before untagged frames") << QList{1, 3, 4} << 2 << ".x.xx" << ".aseprite";
        QTest::newRow("counted from 1") << QList{1, 2, 4} << 3 << "xx.x" << ".png";
        QTest::newRow("none, counted from 1") << QList{1, 2, 3} << 2 << "xxx" << ".png";
        QTest::newRow("none, counted in tens") << QList{0, 10, 20} << 2 << "xxx" << ".png";
    }
    void restoresFramesThatAsepriteOmitted() {
        QFETCH(const QList<int>, numbers);
        QFETCH(const int, lastTagged);
        QFETCH(const QString, suffix);
        writeTempPng("a.png", makeImage(1, {red}));
        for (const bool arrayForm : {false, true}) {
            Json sheet =
                makeJson(u"{'meta': {'frameTags': [{'name': 'blink', 'from': 0, 'to': %1}]}}"_s.arg(lastTagged));
            for (const int number : numbers) {
                const std::string name = "hero " + std::to_string(number) + suffix.toStdString();
                Json& frame = arrayForm ? sheet["frames"][sheet["frames"].size()] : sheet["frames"][name];
                frame = {{"filename", name}, {"frame", makeJson("{'x': 0, 'y': 0, 'w': 1, 'h': 1}")}};
            }
            const FrameSequence frameSequence = loadFrameSequence(writeTempJson("a.json", sheet));
            QString framePattern;
            for (const FrameSequence::Frame& frame : frameSequence.frames)
                framePattern += frame.image.pixel(0, 0) == red ? 'x' : '.';
            QTEST(framePattern, "expected");
            QVERIFY(frameSequence.warnings.empty());
        }
    }

    void zIndexCountsLayersInHiddenGroups() {
        const auto getTopColor = [&](int zIndex) {
            AsepriteBuilder sprite({1, 1});
            sprite.addImageLayer({}, makeImage(1, {red}), zIndex);
            sprite.addLayer({.flags = 0, .type = 1});
            sprite.addLayer({.depth = 1});
            sprite.addImageLayer({}, makeImage(1, {blue}));
            return loadStillImage(writeTempFile("a.aseprite", sprite.toBytes())).pixel(0, 0);
        };
        QCOMPARE(getTopColor(2), blue);
        QCOMPARE(getTopColor(3), red);
    }

    void convertsColorImagesToSrgbButNotDataImages() {
        const QRgb stored = qRgb(200, 100, 60);
        // The matrix from linear Display P3 to linear sRGB, from their primaries.
        const glm::dvec3 linear =
            computeLinearRgb(stored) * glm::dmat3(1.2249, -0.2249, 0, -0.0421, 1.0421, 0, -0.0196, -0.0786, 1.0983);
        const glm::dvec3 expected = computeSrgbLevels(linear);
        const QString png = writeImageWithColorSpace("wide.png", stored, QColorSpace::DisplayP3);
        AsepriteBuilder sprite({1, 1});
        const QByteArray profile = QColorSpace(QColorSpace::DisplayP3).iccProfile();
        sprite.addChunk(0x2007, QByteArray::fromHex("0200") + QByteArray(14, 0) +
                                    encodeLittleEndian(quint32(profile.size())) + profile);
        sprite.addImageLayer({}, makeImage(1, {stored}));
        for (const QString& path : {png, writeTempFile("wide.aseprite", sprite.toBytes())}) {
            VERIFY_NEAR(getLevels(loadBackground(path).pixels.toImage().pixel(0, 0)), expected, 1.5);
            QCOMPARE(loadFrameSequence(path).frames[0].image.pixel(0, 0), stored);
        }
        VERIFY_NEAR(getLevels(ImageRowReader(png).readRows(1).pixel(0, 0)), expected, 1.5);
    }

    void preservesColorsOfNearlySrgbImages() {
        for (const QColorSpace& colorSpace :
             {QColorSpace(QColorSpace::SRgb), QColorSpace(QColorSpace::Primaries::SRgb, 2.2F)})
            QCOMPARE(loadSrgbImage(writeImageWithColorSpace("a.png", 0xff140c1c, colorSpace)).pixel(0, 0), 0xff140c1c);
    }

    void floorDepthOfTallRoomFitsEightBitMask() {
        writeTempPng("back.png", makePattern({4, 1080}));
        writeTempFile("mask.png", makeGrayPng({4, 1080}, 8, [](int, int) { return 255; }));
        Warnings warnings;
        const Json json =
            makeJson("{'format': 'celsmith.room', 'version': 1, 'background': 'back.png', 'depthMask': 'mask.png'}");
        const Room room = loadRoom(writeTempJson("a.room.json", json), warnings);
        QCOMPARE(room.depthBits, 8);
        QCOMPARE(room.floor.getRowDepth(540, 255), 127);
        QCOMPARE(room.floor.getRowDepth(0, 255), 254);
    }

    void checkReportsNonSquarePixels() {
        QByteArray sprite = AsepriteBuilder({1, 1}).toBytes();
        QCOMPARE(joinDiagnostics(writeTempFile("a.aseprite", sprite.replace(34, 2, "\x01\x01"))), "");
        VERIFY_CONTAINS(joinDiagnostics(writeTempFile("a.aseprite", sprite.replace(34, 2, "\x02\x01"))),
                        "aspect ratio of 2:1");
        QImage image = makeImage(1, {red});
        image.setDotsPerMeterX(1000);
        image.setDotsPerMeterY(2000);
        QVERIFY(image.save(getTempPath("a.png")));
        VERIFY_CONTAINS(joinDiagnostics(getTempPath("a.png")), "aspect ratio of 2:1");
    }

    void checkReportsTransparentPaletteEntry() {
        for (const auto& [name, text] : {std::pair("a.hex", "00000000\nff0000ff\n"),
                                         {"a.txt", "00000000\nFFFF0000\n"},
                                         {"a.gpl", "GIMP Palette\nChannels: RGBA\n0 0 0 0 Clear\n"}})
            VERIFY_CONTAINS(joinDiagnostics(writeTempFile(name, text)), "has no alpha");
        QCOMPARE(joinDiagnostics(writeTempFile("b.hex", "000000ff\n")), "");
        QCOMPARE(joinDiagnostics(writeTempFile("b.gpl", "GIMP Palette\n0 0 0 0\n")), "");
    }

    void checkReportsMoreThanSixteenLights() {
        GltfBuilder gltf(makeWall({}, {1, 1}));
        gltf.root["extensions"] = makeJson("{'KHR_lights_punctual': {'lights': [{'type': 'point'}]}}");
        for (int lightCount = 1; lightCount <= 17; ++lightCount) {
            gltf.addNode(makeJson("{'extensions': {'KHR_lights_punctual': {'light': 0}}}"));
            if (lightCount >= 16)
                QCOMPARE(joinDiagnostics(writeTempFile("a.gltf", gltf.toBytes())).contains("point lights"),
                         lightCount == 17);
        }
    }

    void checkReportsSkippedAgsObjects() {
        writeTempPng("background0.png", makePattern({4, 4}));
        VERIFY_CONTAINS(joinDiagnostics(writeTempFile("data.xml", "<Room><Objects><RoomObject/></Objects></Room>")),
                        "objects were skipped");
        QVERIFY(!joinDiagnostics(writeTempFile("data.xml", "<Room><Objects/></Room>")).contains("objects"));
    }
};

CEL_TEST(ImageInputTest);
#include "ImageInputTest.moc"
