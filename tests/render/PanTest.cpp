#include "core/io/project/ProjectFile.h"
#include "tests/support/RenderTest.h"

class PanTest : public RenderTest {
    Q_OBJECT

    /// Verifies that `after` equals `before` seen by a camera that has moved by `pan` pixels.
    static void verifyShifted(const QImage& before, const QImage& after, QPoint pan) {
        const QRect overlap = before.rect() & before.rect().translated(pan);
        QVERIFY(!overlap.isEmpty());
        QCOMPARE(countDifferences(before.copy(overlap), after.copy(overlap.translated(-pan))), 0);
    }

    void verifyPans() {
        setParam("pixel.scale", 1);
        setParam("dither.pattern", "bayer8");
        request.size = {161, 120};
        const QImage unpanned = renderImage();
        QCOMPARE_GT(collectColors(unpanned).size(), 4U);
        for (const QPoint pan : {QPoint(5, 2), QPoint(-1, 0), QPoint(-67, 45), QPoint(83, -59)}) {
            request.cameraOverride.pan = {pan.x(), pan.y()};
            verifyShifted(unpanned, renderImage(), pan);
        }
        request.cameraOverride.pan = {-100'003, 70'001};
        const QImage distantImage = renderImage();
        request.cameraOverride.pan += glm::dvec2(5, 2);
        verifyShifted(distantImage, renderImage(), {5, 2});
    }

    void usePixelLook() {
        request.look = loadBuiltInLook("pixel");
        setParam("pixel.scale", 1);
        setParam("camera.yaw", 25);
        setParam("camera.pixelsPerUnit", 16);
    }

private slots:
    void panShiftsSampleExactly() {
        openScene(sampleProjectPath);
        verifyPans();
    }

    void panShiftsRealModelsExactly_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("clip");
        QTest::newRow("knight") << "kaykit_knight/Knight.glb" << "Walking_A";
        QTest::newRow("woman") << "quaternius_woman/Female_Casual.fbx" << "Female_Walk";
        QTest::newRow("chair") << "polyhaven_chair/plastic_monobloc_chair_01_1k.gltf" << "";
    }
    void panShiftsRealModelsExactly() {
        QFETCH(const QString, name);
        QFETCH(const QString, clip);
        openScene(getTestDataPath("models/" + name), clip);
        request.time = 0.3;
        setParam("camera.yaw", 33);
        verifyPans();
    }

    void panShiftsCloseViewOfLargeSceneExactly() {
        GltfBuilder gltf(makeFloorTile({}, {900, 900}), makeMaterial("#c08040"));
        for (int i = -4; i <= 4; ++i)
            gltf.addMesh(makeSphere({float(i) * 1.3F, 0.6, float(i % 3)}, 0.6F, 8));
        showModel(gltf);
        usePixelLook();
        verifyPans();
    }

    void fractionalPanShiftsOnlyUpscaledImage() {
        openScene(sampleProjectPath);
        setParam("pixel.scale", 4);
        request.size = {160, 120};
        const QImage unpanned = renderImage();
        request.cameraOverride.pan = {1.25, -0.5};
        verifyShifted(unpanned, renderImage(), {5, -2});
    }

    void pixelSnapKeepsMovingObjectIdentical() {
        GltfBuilder gltf;
        const int ball = gltf.addMesh(makeSphere({0, 0.5, 0}, 0.5, 6), makeMaterial("#ff0000"));
        gltf.addChannel(ball, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0.7, 0, 0.9});
        showModel(gltf, true);
        usePixelLook();
        const auto renderSprite = [&](double time) {
            request.time = time;
            return renderImage().copy(measureBounds(renderImage(DebugView::Albedo), red).adjusted(-2, -10, 16, 2));
        };
        const QImage firstSprite = renderSprite(0);
        for (const double time : {0.13, 0.31, 0.57, 0.9})
            QCOMPARE(countDifferences(renderSprite(time), firstSprite), 0);
        setParam("pixel.snap", false);
        QCOMPARE_GT(countDifferences(renderSprite(0.31), firstSprite), 0);
    }
};

CEL_TEST(PanTest);
#include "PanTest.moc"
