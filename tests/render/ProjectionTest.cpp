#include "tests/support/RenderTest.h"

class ProjectionTest : public RenderTest {
    Q_OBJECT

    void usePreset(const QString& label) {
        const std::vector<Preset>& presets = getLookEffects().front().presets; // The camera's.
        const auto preset =
            std::ranges::find_if(presets, [&](const Preset& candidate) { return label == candidate.label; });
        QVERIFY(preset != presets.end());
        for (const auto& value : preset->values.items())
            setParam(QString::fromStdString(value.key()), value.value());
    }

    void showRedMesh(const TestMesh& mesh) { showMesh(mesh, makeMaterial("#ff0000")); }

private slots:
    void imageAndTextureAxesAreNotFlipped() {
        GltfBuilder gltf(makeWall({-1, 1.25, 0}, {1, 0.5}), makeMaterial("#ff0000"));
        gltf.addMesh(makeWall({1, -1, 0}, {1, 1}),
                     gltf.addTexturedMaterial(makeImage(2, {green, white, white, black})));
        showModel(gltf);
        const QImage image = renderImage();
        QCOMPARE(measureBounds(image, red), QRect(8, 8, 16, 8));
        QCOMPARE(measureBounds(image, green), QRect(40, 40, 8, 8));
        QCOMPARE(measureBounds(image, black), QRect(48, 48, 8, 8));
    }

    void pointsProjectAccordingToPitchAndYaw() {
        const glm::vec3 center(0.9, 0.4, -0.7);
        showRedMesh(makeSphere(center, 0.25));
        for (const auto& [yaw, pitch] : {std::pair(0, 30), {90, 0}, {-130, 55}, {20, 90}, {45, -30}}) {
            setCameraAngles(yaw, pitch);
            const QPoint actual = measureBounds(renderImage(DebugView::Albedo), red).center();
            QCOMPARE_LE((actual - projectToPixel(center)).manhattanLength(), 2);
        }
    }

    void isometricEdgesHaveTwoToOneSlope() {
        showRedMesh(makeFloorTile({}, {2.5, 2.5}));
        usePreset("Isometric 2:1");
        const QImage image = renderImage(DebugView::Albedo);
        const QRect bounds = measureBounds(image, red);
        const auto getRowBounds = [&](int y) { return measureBounds(image.copy(0, y, 64, 1), red); };
        QCOMPARE_GT(bounds.height(), 24);
        for (int y = bounds.top(); y < 31; ++y)
            QCOMPARE(getRowBounds(y + 1), getRowBounds(y).adjusted(-2, 0, 2, 0));
    }

    void sideAndTopDownPresetsForeshortenByPitch() {
        showRedMesh(makeBox({}, {1, 2, 3}));
        usePreset("Side");
        QCOMPARE(measureBounds(renderImage(DebugView::Albedo), red), QRect(24, 16, 16, 32));
        usePreset("Top-down"); // 16 (2 cos 60 + 3 sin 60) is 57.6.
        QCOMPARE(measureBounds(renderImage(DebugView::Albedo), red), QRect(24, 3, 16, 58));
    }

    void perspectiveDividesByDistance() {
        setParam("camera.projection", "perspective");
        setParam("camera.fieldOfView", 90); // The image is 4 units high at the origin, so the eye is 2 units away.
        GltfBuilder gltf(makeWall({-0.5, 0, 1}, {0.5, 0.5}), makeMaterial("#ff0000"));
        gltf.addMesh(makeWall({1, 1, -2}, {1, 1}), makeMaterial("#00ff00"));
        showModel(gltf);
        QCOMPARE(measureBounds(renderImage(), red), QRect(8, 24, 16, 16));
        QCOMPARE(measureBounds(renderImage(), green), QRect(36, 20, 8, 8));
    }

    void upscaleRepeatsPixelsAndCropsRightAndBottom() {
        showRedMesh(makeSphere({0.3, 0.2, 0}, 1.2F));
        request.size = {41, 30};
        const QImage unscaled = renderImage();
        for (const int scale : {2, 3, 7}) {
            setParam("pixel.scale", scale);
            request.size = QSize(41, 30) * scale - QSize(scale - 1, 1);
            QImage expected(request.size, QImage::Format_ARGB32);
            for (int y = 0; y < expected.height(); ++y)
                for (int x = 0; x < expected.width(); ++x)
                    expected.setPixel(x, y, unscaled.pixel(x / scale, y / scale));
            QCOMPARE(countDifferences(renderImage(), expected), 0);
        }
    }

    void imageIsInvariantToModelScale() {
        setCameraAngles(20, 30);
        setParam("light.elevation", 45);
        setParam("shadow.enabled", true);
        const auto renderAtScale = [&](float unit) {
            showModel(GltfBuilder(makeBox(glm::vec3(0, 0.5, 0) * unit, glm::vec3(unit))), true);
            setParam("camera.pixelsPerUnit", 16 / unit);
            return renderImage();
        };
        const QImage expected = renderAtScale(1);
        QCOMPARE(countDifferences(renderAtScale(1.0F / 4096), expected), 0);
        QCOMPARE(countDifferences(renderAtScale(4096), expected), 0);
    }
};

CEL_TEST(ProjectionTest);
#include "ProjectionTest.moc"
