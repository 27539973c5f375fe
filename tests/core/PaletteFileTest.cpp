#include "core/io/palette/PaletteFile.h"
#include "core/image/PaletteExtraction.h"
#include "tests/support/Test.h"

class PaletteFileTest : public Test {
    Q_OBJECT

    static Json loadHexColors(const QString& path) {
        Json colors;
        for (const Rgb color : loadPalette(path))
            colors.push_back(color.toHex());
        return colors;
    }

private slots:
    void readsRealFiles_data() {
        addStringRows("name", {"pear36-sep-rn.gpl", "atari-800xl-palette.gpl", "pyxel.gpl", "pear36.hex",
                               "pear36-transparency.hex", "DB16.pal", "jasc256.pal", "lospec500.txt",
                               "eb-gb-strawberry-flavour.txt", "rustic-gb.json", "sweetie-16-32x.png",
                               "midnight-ablaze-1x.png", "arne-v20-16.pal", "arne-v20-16.act", "iconworkshop.act",
                               "wisteric-17.ase", "zenit-241.ase", "sampler.ase", "palette.aseprite"});
    }
    void readsRealFiles() {
        QFETCH(const QString, name);
        const Json expected = loadJson(getTestDataPath("palettes/expected.json"));
        QCOMPARE(loadHexColors(getTestDataPath("palettes/" + name)), expected.at(name.toStdString()));
    }

    void readsHandWrittenTextFormats() {
        for (const QByteArray text :
             {"ff8000\n0a141e", "\xef\xbb\xbf#FF8000\r\n\r\n  #0A141E ; dark\r\n", "ff8000\r0a141e\r",
              "GIMP Palette\nName: x\n# note\n255 128   0\tOrange\n 10  20  30\n",
              "JASC-PAL\n0100\n2\n255 128 0\n10 20 30\n", ";paint.net\nFFff8000\nFF0a141e\n"})
            QCOMPARE(loadHexColors(writeTempFile("colors.hex", text)), makeJson("['#ff8000', '#0a141e']"));
    }

    void everyWritableFormatRoundTrips() {
        QRandomGenerator random(4);
        for (const int count : {1, 96, 256}) {
            Palette palette;
            for (int i = 0; i < count; ++i) // Includes duplicates, and a final black entry that is not padding.
                palette.push_back(i % 19 == 0 ? Rgb() : Rgb::fromPacked(random.generate()));
            for (const QString& extension : listWritablePaletteExtensions()) {
                const QString name = "a \"name\"." + extension;
                QVERIFY2(loadPalette(writeTempFile(name, encodePalette(palette, name))) == palette, qPrintable(name));
            }
        }
    }

    void convertsLabAndCmykSwatches() {
        QByteArray bytes("ASEF\0\1\0\0\0\0\0\2", 12);
        QDataStream stream(&bytes, QIODevice::Append);
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        // sRGB red in Lab under D50, from CSS Color 4.
        stream << quint16(1) << quint32(18) << quint16(0) << quint32(0x4c414220) << 0.5429 << 80.80 << 69.89;
        stream << quint16(1) << quint32(22) << quint16(0) << quint32(0x434d594b) << 1.0 << 0.0 << 0.5 << 0.2;
        QCOMPARE(loadHexColors(writeTempFile("a.ase", bytes)), makeJson("['#ff0000', '#00cc66']"));
        for (const qsizetype length : {5, 13, 30, 50})
            VERIFY_CONTAINS(captureError([&] { loadPalette(writeTempFile("cut.ase", bytes.left(length))); }),
                            "cut.ase: byte");
    }

    void extractsClusterMeansAndSkipsTransparentPixels() {
        const QImage image = makeImage(5, {0xff101010, 0xff121212, 0xffc82020, 0xffca2020, 0x0000ff00})
                                 .convertToFormat(QImage::Format_RGBA8888);
        QVERIFY((extractPalette(image, 2) == Palette{{0x11, 0x11, 0x11}, {0xc9, 0x20, 0x20}}));
        QVERIFY((extractPalette(image, 9) == Palette{{16, 16, 16}, {18, 18, 18}, {200, 32, 32}, {202, 32, 32}}));
    }

    void errorsNameFileAndLine() {
        const auto captureLoadError = [&](const QByteArray& text) {
            return captureError([&] { loadPalette(writeTempFile("bad.hex", text)); });
        };
        VERIFY_CONTAINS(captureLoadError("ff8000\n\n#12345g\n"), "bad.hex: line 3");
        VERIFY_CONTAINS(captureLoadError("GIMP Palette\n0 0 256\n"), "bad.hex: line 2");
        VERIFY_CONTAINS(captureLoadError("JASC-PAL\n0100\n2\n0 0 0\n"), "bad.hex");
        VERIFY_CONTAINS(captureLoadError(""), "no colours");
        VERIFY_CONTAINS(captureLoadError(QByteArray("000000\n").repeated(257)), "256");
    }
};

CEL_TEST(PaletteFileTest);
#include "PaletteFileTest.moc"
