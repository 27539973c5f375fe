#include "core/image/PixelRange.h"
#include "core/look/LookEdits.h"
#include "core/look/LookFile.h"
#include "core/scene/ScenePalette.h"
#include "tests/support/RenderTest.h"

/// The real-time image of the default look.
class PixelLookTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        request.look = loadBuiltInLook(defaultLookName);
        request.transparent = true;
        setParam("pixel.scale", 1);
        setParam("camera.pixelsPerUnit", 16);
    }

    QImage renderWithScenePalette() {
        deriveScenePalette(request.look, request.scene);
        return renderImage();
    }

    /// Returns the colours of a sphere of `color`, without its outline.
    std::set<QRgb> collectSphereColors(const QString& color) {
        setParam("outline.depth.enabled", false);
        showMesh(makeSphere({}, 1.5F), makeMaterial(color));
        std::set<QRgb> colors = collectColors(renderWithScenePalette());
        colors.erase(0);
        return colors;
    }

    /// A palette with a skin ramp, a grey ramp, and a pink of the lightness of the skin's shade.
    static Palette makeUserPalette() {
        return std::array{0x181420U, 0x4a4a50U, 0x7c7c84U, 0xa4acb4U, 0xd0dcf8U, 0xffffffU,
                          0x60382cU, 0x94583cU, 0xd8a068U, 0xf0c49cU, 0xd878b8U} |
               std::views::transform(Rgb::fromPacked) | std::ranges::to<Palette>();
    }

    static double computeChroma(QRgb color) { return std::hypot(computeOklab(color).y, computeOklab(color).z); }

private slots:
    void materialHasItsOwnColorAndFewShadesOfItsHue() {
        const std::set<QRgb> colors = collectSphereColors("#f0b890");
        QVERIFY(colors.contains(0xfff0b890));
        QCOMPARE(colors.size(), 4U); // Three bands and the highlight.
        for (const QRgb color : colors)
            QVERIFY(qRed(color) > qGreen(color) && qGreen(color) > qBlue(color));
    }

    void userPaletteKeepsSkinAndGreyInTheirRamps() {
        replacePalette(request.look, makeUserPalette());
        const std::set<QRgb> skinRamp{0xff60382c, 0xff94583c, 0xffd8a068, 0xfff0c49c};
        const std::set<QRgb> skinColors = collectSphereColors("#f0b890");
        QCOMPARE_GE(skinColors.size(), 3U);
        QVERIFY(std::ranges::includes(skinRamp, skinColors));
        for (const QRgb color : collectSphereColors("#685844")) // Dull skin, which is nearest to a grey.
            QVERIFY(skinRamp.contains(color) || color == 0xff181420);
        for (const QRgb color : collectSphereColors("#c5c5c5"))
            QCOMPARE_LT(computeChroma(color), 0.05);
        QCOMPARE(request.look.palette.colors, makeUserPalette());
    }

    void hueMetricKeepsGreysNeutral() {
        request.look = loadBuiltInLook("plain");
        activatePalette(request.look, makeUserPalette());
        setParam("camera.pitch", 0);
        std::vector<QRgb> greys;
        for (const int level : std::views::iota(0, 256))
            greys.push_back(qRgb(level, level, level));
        GltfBuilder gltf;
        gltf.addMesh(
            makeWall({}, {4, 0.25}),
            gltf.addTexturedMaterial(makeImage(256, greys), makeJson("{'extensions': {'KHR_materials_unlit': {}}}")));
        showModel(gltf);
        request.size = {512, 32};
        setParam("camera.pixelsPerUnit", 128);
        for (const char* pattern : {"none", "bayer4"}) {
            setParam("dither.pattern", pattern);
            const std::set<QRgb> colors = collectColors(renderImage());
            QCOMPARE_GE(colors.size(), 6U);
            for (const QRgb color : colors)
                QCOMPARE_LT(computeChroma(color), 0.05);
        }
    }

    void dimLightGivesDarkColors() {
        const auto computeMaxLightness = [&] {
            return std::ranges::max(collectSphereColors("#60b050") |
                                    std::views::transform([](QRgb color) { return computeOklab(color).x; }));
        };
        const double dayLightness = computeMaxLightness();
        setParam("light.sun", "#505050");
        setParam("light.ambient", "#202030");
        QCOMPARE_LT(computeMaxLightness(), 0.7 * dayLightness);
    }

    void outlineIsClosedAndOnePixelOutsideAtAnyScale() {
        for (const float scale : {0.001F, 1.F, 1000.F}) {
            setParam("camera.pixelsPerUnit", 16 / double(scale));
            showMesh(makeSphere({}, 1.2F * scale), makeMaterial("#f0b890"));
            setParam("outline.depth.enabled", false);
            const QImage body = renderWithScenePalette();
            setParam("outline.depth.enabled", true);
            const QImage outlined = renderImage();
            for (const QPoint pixel : PixelRange(body.rect().adjusted(1, 1, -1, -1))) {
                const bool touchesBody =
                    std::ranges::any_of(std::array{QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)},
                                        [&](QPoint offset) { return body.pixel(pixel + offset) != 0; });
                if (body.pixel(pixel) == 0 && touchesBody)
                    QVERIFY(qAlpha(outlined.pixel(pixel)) == 255 && computeOklab(outlined.pixel(pixel)).x < 0.3);
                else
                    QCOMPARE(outlined.pixel(pixel), body.pixel(pixel));
            }
        }
    }

    void copiesHaveTheSamePixels() {
        setParam("camera.pitch", 0);
        const std::shared_ptr<const Model> ball = GltfBuilder(makeSphere({}, 0.23F)).loadAsModel();
        GltfBuilder nodes(makeSphere({}, 0.23F), makeMaterial("#ffffff"), {{"translation", {-1, 0, 0}}});
        Scene objects{{{.name = "0", .file = "ball", .model = ball, .position = {-1, 0, 0}}}, false};
        for (const double x : {0.02, 1.025}) {
            nodes.addNode({{"mesh", 0}, {"translation", {x, 0.015, 0}}});
            objects.objects.push_back(
                {.name = QString::number(x), .file = "ball", .model = ball, .position = {x, 0.015, 0}});
        }
        showModel(nodes);
        for (const Scene& scene : {Scene(request.scene), objects}) {
            request.setScene(scene);
            const QImage image = renderWithScenePalette();
            QCOMPARE_GT(collectColors(image.copy(8, 0, 16, 64)).size(), 2U);
            QCOMPARE(image.copy(24, 0, 16, 64), image.copy(8, 0, 16, 64));
            QCOMPARE(image.copy(40, 0, 16, 64), image.copy(8, 0, 16, 64));
        }
    }

    void adjoiningTilesStayClosed() {
        setParam("outline.depth.enabled", false);
        setParam("camera.pitch", 0);
        constexpr double tileSize = 0.46; // 7.36 pixels.
        const std::shared_ptr<const Model> tile = GltfBuilder(makeWall({}, glm::vec2(tileSize))).loadAsModel();
        Scene scene{.hasGround = false};
        for (int index = -5; index <= 5; ++index)
            scene.objects.push_back(
                {.name = QString::number(index), .file = "tile", .model = tile, .position = {index * tileSize, 0, 0}});
        request.setScene(scene);
        QCOMPARE(countPixels(renderWithScenePalette().copy(0, 32, 64, 1), 0), 0);
    }

    void cutOutKeepsItsCoverageAtAnySize() {
        // Random leaves of 3x3 texels cover 30% of the texture.
        QRandomGenerator random(7);
        std::vector<QRgb> leaves(size_t{86} * 86);
        std::ranges::generate(leaves, [&] { return random.bounded(100) < 30 ? green : 0; });
        GltfBuilder gltf;
        const Json texture =
            gltf.addTexture(makeImage(86, leaves).scaled(258, 258).copy(0, 0, 256, 256), {{"magFilter", 9729}});
        gltf.addMesh(makeWall({}, {1, 1}), GltfBuilder::makeTexturedMaterial(texture, {{"alphaMode", "MASK"}}));
        showModel(gltf);
        request.look = loadBuiltInLook("plain");
        setParam("camera.pitch", 0);
        setParam("pixel.antialias", false);
        for (const int side : {16, 32, 64}) {
            setParam("camera.pixelsPerUnit", side);
            VERIFY_NEAR((64.0 * 64 - countPixels(renderImage(), 0)) / (side * side), 0.3, 0.04);
        }
    }
};

CEL_TEST(PixelLookTest);
#include "PixelLookTest.moc"
