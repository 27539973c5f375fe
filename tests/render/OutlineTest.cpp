#include "tests/support/RenderTest.h"

class OutlineTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        setParam("outline.depth.enabled", true);
        setParam("outline.ink", "#000000");
    }

    void showDepthStep(float depth) {
        GltfBuilder gltf(makeWall({0, 0, depth}, {1, 1}), makeMaterial("#ff0000"));
        gltf.addMesh(makeWall({}, {100, 100}));
        showModel(gltf);
    }

private slots:
    void outlineIsOnePixelWideOnNearSide() {
        showDepthStep(1);
        const QImage image = renderImage();
        QCOMPARE(measureBounds(image, black), QRect(24, 24, 16, 16));
        QCOMPARE(countPixels(image, black), 16 * 16 - 14 * 14);
        QCOMPARE(countPixels(image, red), 14 * 14);
    }

    void outlineIsDrawnAtImageBorder() {
        showDepthStep(1);
        request.cameraOverride.pan = {24, 0};
        QCOMPARE(renderImage().pixel(0, 32), black);
        request.cameraOverride.pan = {25, 0};
        QCOMPARE(renderImage().pixel(0, 32), red);
    }

    void flatFloorHasNoOutline() {
        const GltfBuilder gltf(makeFloorTile({}, {400, 400}));
        setParam("outline.depth.threshold", 0.02);
        for (const bool ground : {false, true}) {
            showModel(gltf, ground);
            for (const char* projection : {"orthographic", "perspective"}) {
                for (const auto& [pitch, pixelsPerUnit] : {std::pair(25, 16), {30, 3}, {60, 2}, {35, 100}}) {
                    setParam("camera.projection", projection);
                    setCameraAngles(17, pitch);
                    setParam("camera.pixelsPerUnit", pixelsPerUnit);
                    QCOMPARE(countPixels(renderImage(DebugView::Albedo), white), 64 * 64);
                    QCOMPARE(countPixels(renderImage(DebugView::Edges), white), 0);
                }
            }
        }
    }

    void thresholdIsInWorldUnitsAtAnyZoomAndSize() {
        showDepthStep(0.3F);
        for (const char* projection : {"orthographic", "perspective"}) {
            for (const auto& [size, pixelsPerUnit] : {std::pair(64, 6), {64, 40}, {200, 16}, {200, 120}}) {
                request.size = {size, size};
                setParam("camera.projection", projection);
                setParam("camera.pixelsPerUnit", pixelsPerUnit);
                setParam("outline.depth.threshold", 0.29);
                QCOMPARE_GE(countPixels(renderImage(), black), 4 * (pixelsPerUnit - 1));
                setParam("outline.depth.threshold", 0.31);
                QCOMPARE(countPixels(renderImage(), black), 0);
            }
        }
    }

    void namedInksResolveToPaletteColors() {
        showDepthStep(1);
        setParam("palette.colors", makeJson("['#808080', '#102030', '#f0e0d0']"));
        setParam("outline.ink", "darkest");
        QCOMPARE(renderImage().pixel(24, 24), 0xff102030);
        setParam("outline.ink", "lightest");
        QCOMPARE(renderImage().pixel(24, 24), 0xfff0e0d0);
    }
};

CEL_TEST(OutlineTest);
#include "OutlineTest.moc"
