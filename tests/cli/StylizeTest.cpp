#include "tests/support/Test.h"

class StylizeTest : public Test {
    Q_OBJECT

    static constexpr int width = 45;
    static constexpr int height = 30;
    static constexpr QRgb ink = 0xff010203;
    static constexpr std::array<QRgb, 5> palette{0xfff0e0d0, 0xff102030, 0xffc03020, 0xff2030c0, 0xff60a060};
    static constexpr auto paletteSetting = "palette.colors=#f0e0d0,#102030,#c03020,#2030c0,#60a060 ";

    QImage m_noise;

    static QImage generateImage(const std::function<QRgb(int, int)>& getColor) {
        std::vector<QRgb> pixels(size_t(width) * height);
        for (int i = 0; i < width * height; ++i)
            pixels[i] = getColor(i % width, i / width);
        return makeImage(width, pixels);
    }

    void setUp() override {
        QRandomGenerator random(1);
        m_noise = generateImage([&](int, int) { return random.generate() | 0xff000000; });
        writeTempPng("in.png", m_noise);
    }

    /// Runs `stylize` with the look "plain" and `settings`, a space-separated list of KEY=VALUE.
    QImage stylize(const QString& settings, QStringList options = {}, const QString& input = {}) {
        for (const QString& value : settings.split(u' ', Qt::SkipEmptyParts))
            options << "--set" << value;
        const QString inputPath = input.isEmpty() ? getTempPath("in.png") : input;
        runWithoutWarnings(QStringList{"stylize", inputPath, "-o", getTempPath("out.png"), "--look", "plain"} +
                           options);
        return QImage(getTempPath("out.png"));
    }

    void verifyPixels(const QImage& actual, const std::function<QRgb(int, int)>& expected) {
        QCOMPARE(countDifferences(actual, generateImage(expected)), 0);
    }

    [[nodiscard]] QRgb getNoiseAt(int x, int y) const {
        return m_noise.pixel(std::min(x, width - 1), std::min(y, height - 1));
    }

    [[nodiscard]] QRgb getQuantizedAt(int x, int y) const {
        return std::ranges::min(
            palette, {}, [&](QRgb color) { return glm::distance(getLevels(color), getLevels(getNoiseAt(x, y))); });
    }

    /// Writes a depth image and returns its path. `getDepth` returns values from 0 to 1.
    QString writeDepthImage(QImage::Format format, const std::function<double(int, int)>& getDepth) {
        QImage image(width, height, format);
        for (int i = 0; i < width * height; ++i) {
            const double value = getDepth(i % width, i / width);
            uchar* row = image.scanLine(i / width);
            if (format == QImage::Format_Grayscale8)
                row[i % width] = uchar(std::lround(value * 255));
            else
                reinterpret_cast<quint16*>(row)[i % width] = quint16(std::lround(value * 65535));
        }
        return writeTempPng("depth.png", image);
    }

    static int sumChannels(QRgb color) { return qRed(color) + qGreen(color) + qBlue(color); }
    static bool isInRect(int x, int y) { return QRect(10, 8, 20, 12).contains(x, y); }
    static bool isOnRectEdge(int x, int y) { return isInRect(x, y) && !QRect(11, 9, 18, 10).contains(x, y); }

    [[nodiscard]] QRgb getBlendedAt(int x, int y, double strength) const {
        const auto blendCoordinate = [&](int coordinate) {
            return int(std::floor(std::lerp(coordinate + 0.5, int(coordinate / 8) * 8 + 4.0, strength) + 1e-9));
        };
        return getNoiseAt(blendCoordinate(x), blendCoordinate(y));
    }

private slots:
    void plainLookIsIdentity() {
        QRandomGenerator random(2);
        const QImage translucent =
            generateImage([&](int x, int) { return random.generate() & (x % 2 == 0 ? 0xffffffff : 0xffffff); });
        QCOMPARE(countDifferences(stylize("", {}, writeTempPng("clear.png", translucent)), translucent), 0);
    }

    void plainLookIsIdentityOnRealFiles() {
        for (const char* name : {"png/basn6a08.png", "png/basi3p04.png", "png/tbrn2c08.png", "png/basn4a08.png",
                                 "png/g25n2c08.png", "png/s01n3p01.png", "rooms/actors/goddiu.png"})
            QVERIFY2(countDifferences(stylize("", {}, getTestDataPath(name)),
                                      QImage(getTestDataPath(name)).convertToFormat(QImage::Format_ARGB32)) == 0,
                     name);
    }

    void painterlyIgnoresTransparentPixels() {
        const QImage rectImage = generateImage([](int x, int y) { return isInRect(x, y) ? 0xffc08040 : 0; });
        const QString file = writeTempPng("card.png", rectImage);
        QCOMPARE(countDifferences(stylize("painterly.enabled=true painterly.variation=0", {}, file), rectImage), 0);
    }

    void nearestQuantizationIsIdempotent() {
        QRandomGenerator random(6);
        for (const int count : {2, 37, 256}) {
            QStringList hexColors;
            while (hexColors.size() < count)
                hexColors << QColor(random.generate()).name();
            const QString quantization = u"palette.mode=nearest palette.metric=%1 palette.colors=%2"_s.arg(
                count == 37 ? "rgb" : "oklab", hexColors.join(u','));
            const QImage quantized = stylize(quantization);
            QCOMPARE(countDifferences(stylize(quantization, {}, writeTempPng("once.png", quantized)), quantized), 0);
        }
    }

    void bandedQuantizationMatchesSinglePass() {
        QRandomGenerator random(8);
        QImage image(4000, 150, QImage::Format_RGBA8888);
        random.fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
        const QString path = writeTempPng("tall.png", image);
        image.fill(Qt::black); // A depth image forces rendering in a single pass.
        const QStringList singlePassOptions{"--depth", writeTempPng("flat.png", image)};
        const QString quantization =
            u"palette.mode=nearest dither.pattern=bayer8 grade.enabled=true rim.enabled=true "
            "outline.depth.enabled=true outline.crease.enabled=true highlights.enabled=true "_s +
            paletteSetting;
        const QImage banded = stylize(quantization, {}, path);
        QCOMPARE(countDifferences(banded, stylize(quantization, singlePassOptions, path)), 0);
    }

    void grayModeMatchesFormula() {
        std::array sorted = palette;
        std::ranges::stable_sort(sorted, {}, sumChannels);
        verifyPixels(stylize(paletteSetting + u"palette.mode=gray"_s),
                     [&](int x, int y) { return sorted[sumChannels(getNoiseAt(x, y)) * 5 / 768]; });
    }

    void reducedShadesUseLeastSaturatedColorPerRange() {
        const QImage image =
            stylize("palette.colors=#400000,#303030,#c0c0c0,#ffffa0 palette.mode=gray palette.shades=2");
        verifyPixels(image,
                     [&](int x, int y) { return sumChannels(getNoiseAt(x, y)) < 384 ? 0xff303030 : 0xffc0c0c0; });
    }

    void colorEdgesUseQuantizedInputAndOutput() {
        const QString quantization = paletteSetting + u"palette.mode=nearest palette.metric=rgb "_s;
        verifyPixels(stylize(quantization), [&](int x, int y) { return getQuantizedAt(x, y); });
        verifyPixels(
            stylize(quantization + "outline.color.enabled=true outline.color.threshold=0.9 outline.ink=#000000"),
            [&](int x, int y) {
                const auto exceedsThreshold = [&](QRgb neighbor) {
                    return glm::distance(getLevels(getQuantizedAt(x, y)), getLevels(neighbor)) / 255 > 0.9;
                };
                return exceedsThreshold(getQuantizedAt(x + 1, y)) || exceedsThreshold(getQuantizedAt(x, y + 1))
                           ? palette[1]
                           : getQuantizedAt(x, y);
            });
    }

    void depthEdgesMarkNearSideOfStepsButNotSlopes() {
        const QString lineSettings = "outline.depth.enabled=true outline.depth.threshold=0.5 outline.ink=#010203";
        const auto withoutOutline = [&](int x, int y) { return getNoiseAt(x, y); };
        const auto withOutline = [&](int x, int y) { return isOnRectEdge(x, y) ? ink : getNoiseAt(x, y); };
        QString depth =
            writeDepthImage(QImage::Format_Grayscale8, [](int x, int y) { return isInRect(x, y) ? 0.2 : 0.4; });
        verifyPixels(stylize(lineSettings, {"--depth", depth}), withOutline);
        verifyPixels(stylize(lineSettings, {"--depth", depth, "--depth-range", "2.4"}), withoutOutline);
        // This depth discontinuity is too small to represent in 8 bits.
        depth =
            writeDepthImage(QImage::Format_Grayscale16, [](int x, int y) { return isInRect(x, y) ? 0.501 : 0.502; });
        verifyPixels(stylize(lineSettings, {"--depth", depth, "--depth-range", "600"}), withOutline);
        depth = writeDepthImage(QImage::Format_Grayscale16, [](int x, int y) { return (x + 29 - y) / 80.0; });
        verifyPixels(stylize(lineSettings, {"--depth", depth, "--depth-range", "100"}), withoutOutline);
    }

    void thinGrooveDepthIsNotOverestimated() {
        const QString depth =
            writeDepthImage(QImage::Format_Grayscale8, [](int x, int) { return x % 2 == 0 ? 0.2 : 0.4; });
        QCOMPARE(countDifferences(stylize("outline.depth.enabled=true outline.depth.threshold=2.5", {"--depth", depth}),
                                  m_noise),
                 0);
    }

    void highlightsAreDisplacedOutline() {
        const QString depth =
            writeDepthImage(QImage::Format_Grayscale8, [](int x, int y) { return isInRect(x, y) ? 0 : 1; });
        verifyPixels(stylize("highlights.enabled=true highlights.offset=2 highlights.width=2", {"--depth", depth}),
                     [&](int x, int y) {
                         if (isOnRectEdge(x - 2, y) || isOnRectEdge(x - 3, y))
                             return 0xff0000ff;
                         return isOnRectEdge(x + 2, y) || isOnRectEdge(x + 3, y) ? 0xffff0000 : getNoiseAt(x, y);
                     });
    }

    void pixelateBlendMatchesFormula() {
        for (const double strength : {0.2, 0.5, 1.0})
            verifyPixels(stylize(u"pixelate.mode=blend pixelate.strength=%1"_s.arg(strength)),
                         [&](int x, int y) { return getBlendedAt(x, y, strength); });
    }

    void gridCellSizeScalesWithStrength() {
        verifyPixels(stylize("pixelate.mode=grid pixelate.cell=9 pixelate.strength=0.5"),
                     [&](int x, int y) { return getNoiseAt(x / 5 * 5 + 2, y / 5 * 5 + 2); });
    }

    void paintedMaskScalesStrength() {
        const QString mask = writeTempPng("mask.png", makeImage(3, {0xff000000, 0xff666666, 0xffffffff}));
        const QStringList maskOptions{"--set", "pixelate.image=" + mask};
        verifyPixels(stylize("pixelate.mode=blend pixelate.mask=painted", maskOptions),
                     [&](int x, int y) { return getBlendedAt(x, y, std::array{0.0, 0.4, 1.0}[x / 15]); });
        verifyPixels(stylize("pixelate.mode=grid pixelate.cell=6 pixelate.mask=painted", maskOptions),
                     [&](int x, int y) {
                         const int cell = std::array{1, 3, 6}[x / 15];
                         return getNoiseAt(x / cell * cell + cell / 2, y / cell * cell + cell / 2);
                     });
    }

    void edgesMaskExcludesCenterAndListedRects() {
        const QImage fullStrength = generateImage([&](int x, int y) { return getBlendedAt(x, y, 1); });
        const QImage image = stylize("pixelate.spare=[[0,0,0.2,0.2]] pixelate.cell=8", {"--state", "low-health"});
        for (const QRect excludedRect : {QRect(17, 11, 11, 8), QRect(0, 0, 9, 6)})
            QCOMPARE(countDifferences(image.copy(excludedRect), m_noise.copy(excludedRect)), 0);
        QCOMPARE(countDifferences(image.copy(0, 26, 6, 4), fullStrength.copy(0, 26, 6, 4)), 0);
    }

    void depthSizeMismatchErrorNamesBothSizes() {
        const QString depth = writeTempPng("depth.png", makeImage(2, {0xff000000, 0xff000000}));
        const ProcessResult result =
            runCelsmith({"stylize", getTempPath("in.png"), "-o", getTempPath("out.png"), "--depth", depth});
        QCOMPARE(result.exitCode, 1);
        for (const char* fragment : {"depth.png", "2x1", "45x30"})
            VERIFY_CONTAINS(result.errorOutput, fragment);
        QVERIFY(!QFileInfo::exists(getTempPath("out.png")));
    }
};

CEL_TEST(StylizeTest);
#include "StylizeTest.moc"
