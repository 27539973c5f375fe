#include "core/evaluation/ImageStylization.h"
#include "tests/support/RenderTest.h"

class LinesTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        setParam("outline.ink", "#000000");
        setParam("light.ambient", "#ffffff");
    }

    /// Shows a red quad of `size` units, one unit in front of a white wall.
    void showQuadBeforeWall(glm::vec2 size = {1, 1}) {
        GltfBuilder gltf(makeWall({0, 0, 1}, size), makeMaterial("#ff0000"), {{"name", "Card"}});
        gltf.addMesh(makeWall({}, {100, 100}));
        showModel(gltf);
    }

    void showOutlinedQuad(glm::vec2 size = {1, 1}) {
        showQuadBeforeWall(size);
        setParam("outline.depth.enabled", true);
    }

    /// Returns the number of connected components of `color` in `image` that have at least `minSize` pixels.
    static int countConnectedComponents(QImage image, QRgb color, bool eightConnected, int minSize = 1) {
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            QList<QPoint> pending{{i % image.width(), i / image.width()}};
            int size = 0;
            while (!pending.isEmpty()) {
                const QPoint pixel = pending.takeLast();
                if (!image.valid(pixel) || image.pixel(pixel) != color)
                    continue;
                image.setPixel(pixel, 0);
                ++size;
                for (int k = 0; k < 9; ++k)
                    if (eightConnected || k % 2 == 1)
                        pending << pixel + QPoint(k % 3 - 1, k / 3 - 1);
            }
            count += int(size >= minSize);
        }
        return count;
    }

private slots:
    void linesHaveConfiguredWidthAndSide() {
        showOutlinedQuad();
        setParam("outline.width", 3);
        QCOMPARE(measureBounds(renderImage(), black), QRect(24, 24, 16, 16));
        QCOMPARE(countPixels(renderImage(), black), 16 * 16 - 10 * 10);
        setParam("outline.side", "outside");
        QCOMPARE(measureBounds(renderImage(), black), QRect(21, 21, 22, 22));
        QCOMPARE(countPixels(renderImage(), red), 16 * 16);
        // All pixels within a Manhattan distance of 3 from the quad.
        QCOMPARE(countPixels(renderImage(), black), 4 * (16 * 3 + 3));
    }

    void wideInsideLineStaysWithinThinShape() {
        showOutlinedQuad({0.125, 1});
        setParam("outline.width", 3);
        QCOMPARE(measureBounds(renderImage(), black), QRect(31, 24, 2, 16));
    }

    void darkenInkUsesColorOfOutlinedSurface() {
        showOutlinedQuad();
        setParam("outline.ink", "darken");
        QCOMPARE(renderImage().pixel(24, 32), 0xff660000);
        setParam("outline.side", "outside");
        QCOMPARE(renderImage().pixel(23, 32), 0xff660000);
    }

    void darkenInkScalesWithLighting() {
        showOutlinedQuad();
        setParam("outline.ink", "darken");
        setParam("light.sun", "#7f96d8");
        setParam("light.ambient", "#3a3f78");
        for (const auto& [azimuth, lightLevel] : {std::pair(0, 0x7f), {180, 0x3a}}) {
            setParam("light.azimuth", azimuth);
            for (const auto& [side, column] : {std::pair("inside", 24), {"outside", 23}}) {
                setParam("outline.side", side);
                QCOMPARE(renderImage().pixel(32, 32), qRgb(lightLevel, 0, 0));
                QCOMPARE(renderImage().pixel(column, 32), qRgb(qRound(lightLevel * 0.4), 0, 0));
            }
        }
    }

    void lightenedCreaseDoesNotExceedLightColor() {
        showMesh(makeBox({}, {2, 2, 2}), makeMaterial("#800000"));
        setParam("camera.yaw", 45);
        setParam("outline.crease.enabled", true);
        setParam("outline.crease.convex", "lighten");
        setParam("light.sun", "#404040");
        setParam("light.ambient", "#404040");
        // Interpolated by 35% from the lit surface colour toward the light colour.
        QCOMPARE_GT(
            countPixels(renderImage(), qRgb(qRound(0x20 + 0.35 * 0x20), qRound(0.35 * 0x40), qRound(0.35 * 0x40))), 20);
    }

    void linesOnlyModeFillsSurfacesAndHonorsObjectOverride() {
        showOutlinedQuad();
        setParam("outline.only", true);
        setParam("outline.fill", "#00ff00");
        QCOMPARE(countPixels(renderImage(), black), 60);
        QCOMPARE(countPixels(renderImage(), green), 64 * 64 - 60);
        setParam("objects.Card.lines", "off");
        QCOMPARE(countPixels(renderImage(), green), 64 * 64);
    }

    void creaseLineLiesOnMeshEdge() {
        showMesh(makeBox({}, {1, 1, 1}), makeMaterial("#800000"));
        setParam("camera.yaw", 45);
        setParam("outline.crease.enabled", true);
        QCOMPARE(measureBounds(renderImage(), black), QRect(31, 24, 1, 16));
        setParam("outline.crease.angle", 91);
        QCOMPARE(countPixels(renderImage(), black), 0);
        setParam("outline.crease.angle", 89);
        setParam("outline.crease.convex", "lighten");
        QCOMPARE_GT(qRed(renderImage().pixel(31, 32)), 0x90);
        setParam("outline.crease.convex", "none");
        QCOMPARE(collectColors(renderImage()).size(), 2U);
    }

    void objectLinesSeparateGroups() {
        GltfBuilder gltf(makeWall({-5, 0, 0}, {10, 10}), makeMaterial("#ffffff"), {{"name", "Left"}});
        gltf.addMesh(makeWall({5, 0, 0}, {10, 10}));
        showModel(gltf);
        setParam("outline.object.enabled", true);
        QCOMPARE(countPixels(renderImage(), black), 0);
        setParam("objects.Left.group", "mine");
        QCOMPARE(countPixels(renderImage(), black), 64);
        setParam("objects.Left.kind", "character");
        QCOMPARE(measureBounds(renderImage(), black), QRect(31, 0, 1, 64));
    }

    void cornerCleanupPreservesConnectivity() {
        setParam("outline.color.enabled", true);
        setParam("outline.only", true);
        setParam("outline.fill", "#ffffff");
        QRandomGenerator random(3);
        for (int iteration = 0; iteration < 30; ++iteration) {
            QImage dots(24, 24, QImage::Format_RGBA8888);
            dots.fill(Qt::white);
            for (int dotIndex = 0; dotIndex < 10 + 4 * iteration; ++dotIndex)
                dots.setPixel(random.bounded(3, 21), random.bounded(3, 21), red);
            const auto renderLines = [&](bool cleanCorners) {
                setParam("outline.cleanCorners", cleanCorners);
                return getRenderer().renderImage(
                    makeStylizationRequest({.color = dots, .depthRange = 1}, request.look));
            };
            const QImage before = renderLines(false);
            const QImage after = renderLines(true);
            QCOMPARE_GT(countDifferences(before, after), 0);
            QCOMPARE(countPixels(before, black) - countPixels(after, black), countDifferences(before, after));
            QCOMPARE(countConnectedComponents(after, black, true), countConnectedComponents(before, black, true));
            QCOMPARE(countConnectedComponents(after, white, false), countConnectedComponents(before, white, false));
        }
    }

    void geometryLinesEncloseEachBoxFace() {
        showMesh(makeBox({}, {2, 2, 2}), makeMaterial("#ff0000"));
        setParam("outline.geometry.enabled", true);
        for (const char* projection : {"orthographic", "perspective"}) {
            for (const auto& [yaw, pitch] : {std::pair(30, 30), {45, 25}, {-62, 48}, {200, -35}}) {
                setParam("camera.projection", projection);
                setCameraAngles(yaw, pitch);
                const QImage image = renderImage();
                QCOMPARE(countConnectedComponents(image, black, true), 1);
                // Two lines may cut off a few pixels at a sharp corner.
                QCOMPARE(countConnectedComponents(image, red, false, 3), 3);
                QCOMPARE(countConnectedComponents(image, blue, false), 1);
            }
        }
    }

    void geometryLinesAreDepthTested() {
        GltfBuilder gltf(makeBox({}, {2, 2, 2}), makeMaterial("#ff0000"));
        gltf.addMesh(makeWall({-5, 0, 3}, {10, 10}), makeMaterial("#ffffff"), {{"name", "Screen"}});
        showModel(gltf);
        setParam("outline.geometry.enabled", true);
        setParam("outline.geometry.width", 2);
        setParam("objects.Screen.lines", "off");
        const QImage image = renderImage();
        QCOMPARE(countPixels(image.copy(0, 0, 32, 64), black), 0);
        QCOMPARE(measureBounds(image.copy(0, 32, 64, 1), black), QRect(47, 0, 2, 1));
    }

    void characterGeometryLineUsesCharacterInkOverBackground() {
        showQuadBeforeWall();
        setParam("outline.geometry.enabled", true);
        setParam("outline.geometry.width", 4);
        setParam("objects.Card.kind", "character");
        setParam("character.outline.ink", "#00ff00");
        QCOMPARE(measureBounds(renderImage(), green), QRect(22, 22, 20, 20));
        QCOMPARE(countPixels(renderImage(), black), 0);
    }

    void highlightsCanBeLimitedToBackground() {
        showQuadBeforeWall();
        setParam("background.highlights.enabled", true);
        setParam("highlights.left", "#00ff00");
        QCOMPARE(renderImage().pixel(23, 32), green);
        QCOMPARE(renderImage().pixel(40, 32), blue);
        setParam("objects.Card.kind", "character");
        QCOMPARE(collectColors(renderImage()), (std::set{red, white}));
    }
};

CEL_TEST(LinesTest);
#include "LinesTest.moc"
