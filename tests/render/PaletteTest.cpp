#include "tests/support/RenderTest.h"

class PaletteTest : public RenderTest {
    Q_OBJECT

    using Colors = std::vector<QRgb>;
    static constexpr int imageSize = 64;

    static Colors makeRandomColors(int count, quint32 seed, QRgb mask = 0xffffff) {
        QRandomGenerator random(seed);
        Colors colors(count);
        std::ranges::generate(colors, [&] { return (random.generate() & mask) | black; });
        return colors;
    }

    /// Shows a wall whose pixels repeat `colors` in row-major order, and returns that pattern as an image.
    QImage showColors(const Colors& colors) {
        Colors pixels;
        for (int i = 0; i < imageSize * imageSize; ++i)
            pixels.push_back(colors[i % colors.size()]);
        GltfBuilder gltf;
        gltf.addMesh(makeWall({}, {4, 4}), gltf.addTexturedMaterial(makeImage(imageSize, pixels)));
        showModel(gltf);
        return makeImage(imageSize, pixels);
    }

    void setPalette(const Colors& palette, const char* metric) {
        Json colorNames;
        for (const QRgb color : palette)
            colorNames.push_back(QColor(color).name());
        setParam("palette.colors", colorNames);
        setParam("palette.mode", "nearest");
        setParam("palette.metric", metric);
    }

private slots:
    void nearestColorMatchesExhaustiveSearch_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<QRgb>("mask");
        QTest::newRow("one") << 1 << 0xffffffU;
        QTest::newRow("sixteen") << 16 << 0xffffffU;
        QTest::newRow("full") << 256 << 0xffffffU;
        QTest::newRow("dark, with ties and repeats") << 64 << 0x0e0e0eU;
    }
    void nearestColorMatchesExhaustiveSearch() {
        QFETCH(const int, count);
        QFETCH(const QRgb, mask);
        const Colors palette = makeRandomColors(count, 1, mask);
        const Colors colors = makeRandomColors(imageSize * imageSize, 2, mask | mask >> 1);
        const QImage source = showColors(colors);
        QCOMPARE(countDifferences(renderImage(), source), 0);
        for (const auto toMetricSpace : {getLevels, computeOklab}) {
            setPalette(palette, toMetricSpace == getLevels ? "rgb" : "oklab");
            const QImage quantized = renderImage();
            std::vector<glm::dvec3> points;
            std::ranges::transform(palette, std::back_inserter(points), toMetricSpace);
            for (int i = 0; i < imageSize * imageSize; ++i) {
                const glm::dvec3 target = toMetricSpace(colors[i]);
                const auto getDistance = [&](const glm::dvec3& point) { return glm::distance(point, target); };
                const auto nearest = std::ranges::min_element(points, {}, getDistance);
                const QRgb actual = quantized.pixel(i % imageSize, i / imageSize);
                QVERIFY(std::ranges::contains(palette, actual));
                if (toMetricSpace == getLevels)
                    QCOMPARE(actual, palette[nearest - points.begin()]);
                else
                    QCOMPARE_LE(getDistance(toMetricSpace(actual)), getDistance(*nearest) + 0.0001);
            }
        }
    }

    void paletteColorsAreUnchangedByDithering() {
        Colors palette = makeRandomColors(191, 3);
        palette.append_range(makeRandomColors(64, 4, 0x030303));
        const QImage source = showColors(palette);
        setParam("dither.strength", 1);
        for (const char* metric : {"rgb", "oklab"}) {
            setPalette(palette, metric);
            for (const QString& pattern : requireParam("dither.pattern").listOptionNames()) {
                setParam("dither.pattern", pattern);
                QCOMPARE(countDifferences(renderImage(), source), 0);
            }
        }
    }

    void bayerDitherAveragesToSourceColor() {
        setPalette({black, white}, "rgb");
        setParam("dither.strength", 1);
        for (const int quarters : {1, 2, 3}) {
            showColors({qRgb(64 * quarters, 64 * quarters, 64 * quarters)});
            for (const char* pattern : {"bayer2", "bayer4", "bayer8"}) {
                setParam("dither.pattern", pattern);
                const QImage image = renderImage();
                QCOMPARE(countPixels(image, white), imageSize * imageSize * quarters / 4);
                QCOMPARE(countPixels(image.copy(6, 10, 2, 2), white), quarters);
            }
        }
    }

    void inkSkyAndTranslucencyAreQuantized() {
        GltfBuilder gltf(makeSphere({}, 1), makeMaterial("#ff8040", makeJson("{'emissiveFactor': [0, 0.2, 0]}")));
        gltf.addMesh(makeWall({1, 0, 2}, {2, 1}),
                     makeJson("{'alphaMode': 'BLEND', 'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 1, 0.4]}}"));
        showModel(gltf, true);
        const Colors palette = makeRandomColors(24, 5);
        setPalette(palette, "oklab");
        setParam("outline.depth.enabled", true);
        setParam("outline.ink", "#123456");
        QVERIFY(std::ranges::includes(std::set(palette.begin(), palette.end()), collectColors(renderImage())));
    }
};

CEL_TEST(PaletteTest);
#include "PaletteTest.moc"
