#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetFile.h"
#include "tests/cli/OutputTest.h"
#include "tests/support/AsepriteBuilder.h"

class SkinCommandTest : public OutputTest {
    Q_OBJECT

    QString m_map;

    void setUp() override { m_map = writePng("map.png", 2, {red, green}); }

    QString writePng(const QString& name, int width, const std::vector<QRgb>& pixels) {
        return writeTempPng(name, makeImage(width, pixels));
    }
    /// Writes an Aseprite file with two 1x1 frames and a tag, and returns its path.
    QString writeSprite(const QString& name, QRgb secondColor = green) {
        AsepriteBuilder builder({1, 1});
        builder.addImageLayer({}, makeImage(1, {red}));
        builder.addTag("run", 0, 1, 1);
        builder.addFrame(70);
        builder.addCel({}, makeImage(1, {secondColor}));
        return writeTempFile(name, builder.toBytes());
    }
    QStringList makeBakeArguments(const QStringList& sources, const QString& output = "out.png") {
        return QStringList{"skin", "bake", "--source"} + sources +
               QStringList{"--map", m_map, "-o", getTempPath(output)};
    }
    static void verifyCommandSucceeds(const QStringList& arguments) { QCOMPARE(runWithoutWarnings(arguments), ""); }

private slots:
    void artistDataProducesExpectedImages() {
        const auto getDataPath = [](const QString& name, int i) {
            return getTestDataPath("sprites/uv_lookup/" + name.arg(i));
        };
        m_map = getTestDataPath("sprites/uv_lookup/map.png");
        QStringList sources;
        for (int i = 0; i < 4; ++i)
            sources << getDataPath("source_%1.png", i);
        verifyCommandSucceeds(makeBakeArguments(sources));
        for (int i = 0; i < 3; ++i) {
            verifyCommandSucceeds({"skin", "apply", getTempPath("out.png"), "--skin", getDataPath("skin_%1.png", i),
                                   "-o", getTempPath("a.png")});
            QCOMPARE(loadImage(getTempPath("a.png")), loadImage(getDataPath("expected_skin_%1.png", i)));
        }
    }

    void bakePreservesTagsAndDurations() {
        verifyCommandSucceeds(makeBakeArguments(
            {writePng("strip ❤.png", 3, {green, red, 0}), writeSprite("run.aseprite"), "--cell", "1x1"}));
        QCOMPARE(countDifferences(QImage(getTempPath("out.png")),
                                  makeImage(4, {0xff010000, 0xff000000, 0xff000000, 0xff010000})),
                 0);
        const FrameSequence baked = loadFrameSequence(getTempPath("out.json"));
        QCOMPARE(baked.frames.at(3).duration, 70);
        QVERIFY((baked.tags == std::vector<FrameSequence::Tag>{{"run", 2, 3, FrameSequence::Direction::Reverse}}));
    }

    void unmappedPixelsAreListedAndCounted() {
        writeTempFile("out.png", "old");
        VERIFY_CONTAINS(captureFailure(makeBakeArguments(
                            {writePng("a.png", 2, {0, 0, 0, 0}), writePng("b.png", 2, {0, red, 0xfffe0000, 0})})),
                        "b.png: frame 1, x 0, y 1: #fe0000 is not on the map. The nearest map colour is #ff0000");
        VERIFY_CONTAINS(
            captureFailure(makeBakeArguments({writePng("a.png", 1, {red}), writeSprite("b.ase", 0x80ff0000)})),
            "b.ase: frame 2 (1 of this file), x 0, y 0: #ff0000 is partly transparent");
        std::vector tallPixels(300, red);
        tallPixels.back() = blue;
        VERIFY_CONTAINS(captureFailure(makeBakeArguments({writePng("a.png", 1, tallPixels)})), "frame 0, x 0, y 299");
        const QString message = captureFailure(makeBakeArguments({writePng("a.png", 10, std::vector(100, blue))}));
        VERIFY_CONTAINS(message, "100 source pixels");
        QCOMPARE(message.count("is not on the map"), 8);
    }

    void duplicateMapColorFailsOnlyWhenUsed() {
        m_map = writePng("map.png", 2, {red, green, 0, red});
        const QString expectedMessage = "#ff0000 occurs twice on the map, at x 0, y 0 and at x 1, y 1";
        VERIFY_CONTAINS(captureFailure(makeBakeArguments({writePng("a.png", 1, {red})})), expectedMessage);
        const ProcessResult unusedResult = runCelsmith(makeBakeArguments({writePng("a.png", 1, {green})}));
        QCOMPARE(unusedResult.exitCode, 0);
        VERIFY_CONTAINS(unusedResult.errorOutput, expectedMessage);
    }

    void rejectsMismatchedSizes() {
        VERIFY_CONTAINS(
            captureFailure(makeBakeArguments({writePng("a.png", 1, {red}), writePng("b.png", 2, {red, red})})),
            "b.png: its frames are 2x1, but those of " + getTempPath("a.png") + " are 1x1");
        VERIFY_CONTAINS(captureFailure(makeBakeArguments({getTempPath("b.png"), "--cell", "3x1"})),
                        "2x1, which is not a multiple of the cell size 3x1");
        VERIFY_CONTAINS(captureFailure(makeBakeArguments({getTempPath("b.png"), "--cell", "16"}), 2), "WxH");
        VERIFY_CONTAINS(captureFailure({"skin", "map", writePng("wide.png", 257, std::vector(257, red)), "-o",
                                        getTempPath("m.png")}),
                        "wide.png: the skin is 257x1");
    }

    void appliesShadesFromSheetJson() {
        const QString lookup = writePng("a.lookup.png", 1, {0xff010000, 0xff000001});
        const QStringList applyArguments{"skin", "apply", lookup, "--skin", m_map, "-o", getTempPath("out.png")};
        VERIFY_CONTAINS(runCelsmith(applyArguments).errorOutput, "unshaded");
        QCOMPARE(countDifferences(QImage(getTempPath("out.png")), makeImage(1, {green, red})), 0);
        writeTempJson("a.lookup.json", makeJson("{'meta': {'shades': [{'ink': '#0000ff'}]}}"));
        verifyCommandSucceeds(applyArguments);
        QCOMPARE(countDifferences(QImage(getTempPath("out.png")), makeImage(1, {green, blue})), 0);
        writeTempJson("a.lookup.json", makeJson("{'meta': {'shades': [{'ink': 'blue'}]}}"));
        VERIFY_CONTAINS(captureFailure(applyArguments), "a.lookup.json: meta.shades.0.ink");
        writeTempJson("a.lookup.json", makeJson("{'meta': {}}"));
        VERIFY_CONTAINS(captureFailure(applyArguments), "a.lookup.png: x 0, y 1");
    }

    void generatedMapRoundTripsSkin() {
        const QString skin = writePng("skin.png", 2, {red, 0, red, red});
        verifyCommandSucceeds({"skin", "map", skin, "-o", m_map});
        verifyCommandSucceeds(makeBakeArguments({m_map}));
        verifyCommandSucceeds(
            {"skin", "apply", getTempPath("out.png"), "--skin", skin, "-o", getTempPath("again.png")});
        QCOMPARE(loadImage(getTempPath("again.png")), loadImage(skin));
        VERIFY_CONTAINS(captureFailure({"skin", "map", writePng("clear.png", 1, {0}), "-o", m_map}), "transparent");
    }

    void sheetCommandFlattensAsepriteFile() {
        verifyCommandSucceeds({"sheet", writeSprite("hero.aseprite"), "-o", getTempPath("hero.png")});
        QCOMPARE(countDifferences(QImage(getTempPath("hero.png")), makeImage(2, {red, green})), 0);
        QCOMPARE(loadTempJson("hero.json")["animations"], makeJson("{'run': ['1', '0']}"));
    }

    void refusesToOverwriteInput() {
        const QString source = writePng("a.png", 1, {red});
        writeFiles(encodeSheetFiles(loadFrameSequence(source), getTempPath("b.png")));
        QVERIFY(QFile::copy(getTempPath("b.json"), getTempPath("c.json")));
        QList<QStringList> commands{
            makeBakeArguments({source}, "a.png"),
            makeBakeArguments({source}, "new/../map.png"),
            makeBakeArguments({getTempPath("c.json")}, "c.png"),
            makeBakeArguments({getTempPath("c.json")}, "b.png"),
            makeBakeArguments({getTempPath("b.png")}, "b.PNG"),
            {"skin", "apply", writePng("l.png", 1, {0}), "--skin", m_map, "-o", m_map},
            {"skin", "apply", getTempPath("l.png"), "--skin", m_map, "-o", getTempPath("l.png")},
            {"skin", "map", m_map, "-o", m_map},
            {"sheet", getTempPath("b.json"), "-o", getTempPath("b.png")}};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(source, getTempPath("link.png")));
        commands << makeBakeArguments({source}, "link.png");
#endif
        for (const QStringList& command : commands)
            VERIFY_CONTAINS(captureFailure(command), "would overwrite an input");
        VERIFY_CONTAINS(captureFailure(makeBakeArguments({writePng("d.dat", 1, {red})}, "d.png")),
                        "d.json: this output would be read as");
    }
};

CEL_TEST(SkinCommandTest);
#include "SkinCommandTest.moc"
