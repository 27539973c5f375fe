#include "tests/support/RenderTest.h"

/// Palette ramps, and per-material and per-object dithering.
class RampTest : public RenderTest {
    Q_OBJECT

    static constexpr std::array<QRgb, 5> redRamp{0xff200000, 0xff500000, 0xff800000, 0xffb00000, 0xffe00000};

    void setUp() override {
        RenderTest::setUp();
        setParam("palette.mode", "ramp");
        setParam("palette.colors", makeJson("['#200000', '#500000', '#800000', '#b00000', '#e00000', "
                                            "'#001000', '#004000', '#00f000', '#0000ff']"));
        setParam("palette.ramps", makeJson("{'red': [0, 1, 2, 3, 4], 'green': [5, 6, 7], 'sky': [8]}"));
    }

    void showWall(const QString& color) { showMesh(makeWall({}, {2, 2}), makeMaterial(color, {{"name", "Cloth"}})); }

    void useBlackAndWhiteDither() {
        setParam("palette.mode", "nearest");
        setParam("palette.colors", makeJson("['#000000', '#ffffff']"));
        setParam("palette.metric", "rgb");
        setParam("dither.pattern", "bayer4");
        setParam("dither.strength", 1);
    }

private slots:
    void shadingStepsDownRamp() {
        showWall("#e00000");
        setParam("palette.rampSteps", 4);
        for (int stepCount = 0; stepCount <= 4; ++stepCount) {
            setParam("light.azimuth", glm::degrees(std::acos(1 - stepCount / 4.0)));
            QCOMPARE(renderImage().pixel(32, 32), redRamp[4 - stepCount]);
        }
    }

    void materialOverridesRamp() {
        showWall("#e00000"); // In the green ramp, #004000 has the nearest luma.
        setParam("materials.Cloth.ramp", "green");
        QCOMPARE(renderImage().pixel(32, 32), 0xff004000);
        setParam("light.azimuth", 60);
        QCOMPARE(renderImage().pixel(32, 32), 0xff001000);
    }

    void darkenedLineIsOneRampStepBelowSurface() {
        showWall("#e00000");
        setParam("outline.depth.enabled", true);
        setParam("outline.ink", "darken");
        setParam("light.azimuth", 90);
        QCOMPARE(renderImage().pixel(32, 32), redRamp[2]);
        QCOMPARE(renderImage().pixel(16, 32), redRamp[1]);
    }

    void occlusionStepsDownRampExceptOnUnlitMaterials() {
        for (const bool unlit : {false, true}) {
            const Json material = makeMaterial(
                "#e00000", unlit ? makeJson("{'extensions': {'KHR_materials_unlit': {}}}") : Json::object());
            GltfBuilder gltf;
            gltf.root["extensionsUsed"] = makeJson("['KHR_materials_unlit']");
            gltf.addMesh(makeFloorTile({}, {60, 60}), material);
            gltf.addMesh(makeWall({0, 5, 0}, {60, 10}), material);
            showModel(gltf);
            setParam("camera.pitch", 35);
            setParam("light.azimuth", 180);
            setParam("ao.enabled", true);
            const QImage image = renderImage();
            QCOMPARE(image.pixel(32, 4), redRamp[unlit ? 4 : 2]);
            QVERIFY(unlit ? image.pixel(32, 31) == redRamp[4]
                          : image.pixel(32, 31) == redRamp[1] || image.pixel(32, 31) == redRamp[0]);
        }
    }

    void materialScalesDitherStrength() {
        showWall("#404040");
        useBlackAndWhiteDither();
        QCOMPARE(countPixels(renderImage().copy(16, 16, 32, 32), white), 32 * 32 / 4);
        setParam("materials.Cloth.dither", 0);
        QCOMPARE(countPixels(renderImage().copy(16, 16, 32, 32), white), 0);
    }

    void objectAnchoredDitherMovesWithObject() {
        GltfBuilder gltf;
        gltf.addChannel(gltf.addMesh(makeWall({}, {1, 1}), makeMaterial("#505050")), "translation", "LINEAR", {0, 1},
                        {0, 0, 0, 1, 0, 0});
        showModel(gltf);
        useBlackAndWhiteDither();
        const auto renderSprite = [&](double time) {
            request.time = time;
            return renderImage().copy(measureBounds(renderImage(DebugView::Albedo), 0xff505050));
        };
        QCOMPARE_GT(countDifferences(renderSprite(0), renderSprite(1 / 16.0)), 0);
        setParam("dither.anchor", "object");
        for (const double time : {0.0625, 0.1, 0.22, 0.41, 0.83})
            QCOMPARE(countDifferences(renderSprite(0), renderSprite(time)), 0);
    }
};

CEL_TEST(RampTest);
#include "RampTest.moc"
