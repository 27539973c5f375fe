#include "tests/support/RenderTest.h"

class ReflectionTest : public RenderTest {
    Q_OBJECT

    static Json makeMirrorMaterial(const QString& color) {
        return makeMaterial(color, makeJson("{'pbrMetallicRoughness': {'roughnessFactor': 0}}"));
    }

    /// Shows a red unit cube with its front face at z = 0, on a black reflective ground under a black environment.
    void showCube() {
        showModel(GltfBuilder(makeBox({0, 0.5, -0.5}, {1, 1, 1}), makeMaterial("#ff0000")), true);
        request.size = {128, 128};
        setParam("camera.pixelsPerUnit", 32);
        setParam("camera.pitch", 30);
        setParam("light.ambient", "#ffffff");
        setParam("backdrop.ground", "#000000");
        setParam("backdrop.groundRoughness", 0);
        setParam("backdrop.environment", writeTempPng("black.png", makeImage(1, {black})));
        setParam("reflections.enabled", true);
        setParam("reflections.strength", 1);
        setParam("reflections.distance", 6);
        setParam("reflections.blur", 0);
    }

    /// Returns the bounds of the pixels below the cube whose red channel is at least `minRed`.
    QRect measureReflectionBounds(int minRed) {
        const QImage image = renderImage();
        QRect bounds;
        for (int y = 66; y < 128; ++y)
            for (int x = 0; x < 128; ++x)
                bounds |= qRed(image.pixel(x, y)) >= minRed ? QRect(x, y, 1, 1) : QRect();
        return bounds;
    }

    /// A sphere reflects a direction at the point whose normal is half-way between that direction and the viewer.
    void verifyEnvironmentOnSphere() {
        constexpr QRgb yellow = 0xffffff00;
        constexpr QRgb cyan = 0xff00ffff;
        std::vector<QRgb> panorama(8, yellow);
        for (int row = 0; row < 2; ++row)
            panorama.insert(panorama.end(), {white, red, red, blue, blue, green, green, white});
        panorama.resize(32, cyan);
        setParam("backdrop.environment", writeTempPng("sky.png", makeImage(8, panorama)));
        const auto verifyReflection = [&](glm::dvec3 normal, QRgb expected) {
            const glm::dvec3 actual = getLevels(renderImage().pixel(projectToPixel(glm::normalize(normal) * 1.5)));
            VERIFY_NEAR(glm::normalize(actual), glm::normalize(getLevels(expected)), 0.03);
        };
        verifyReflection({0, 0, 1}, white);
        verifyReflection({1, 0, 1}, green);
        verifyReflection({-1, 0, 1}, red);
        verifyReflection({0, 1, 1}, yellow);
        verifyReflection({0, -1, 1}, cyan);
        setParam("camera.yaw", 180);
        verifyReflection({0, 0, -1}, blue);
        verifyReflection({1, 0, -1}, green);
    }

private slots:
    void reflectionMatchesMirrorImagePosition() {
        showCube();
        // The mirror image's lowest edge is at y = -1: cos 30° units down the screen and sin 30° units farther from the
        // eye.
        const double eyeDistance = 64 / std::tan(glm::radians(15.0)) / 32;
        for (const auto& [projection, perspectiveScale] :
             {std::pair("orthographic", 1.0), {"perspective", eyeDistance / (eyeDistance + 0.5)}}) {
            setParam("camera.projection", projection);
            const QRect bounds = measureReflectionBounds(128);
            VERIFY_NEAR(bounds.bottom() + 1.0, 64 + 32 * std::sqrt(0.75) * perspectiveScale, 1.5);
            VERIFY_NEAR(double(bounds.left()), 48.0, 1);
            VERIFY_NEAR(double(bounds.right()), 79.0, 1);
            QCOMPARE(countPixels(renderImage().copy(52, 66, 24, 22), red), 24 * 22);
        }
    }

    void blurExtendsOnlyAlongNormal() {
        showCube();
        const QRect unblurredBounds = measureReflectionBounds(1);
        setParam("reflections.blur", 6);
        QCOMPARE(measureReflectionBounds(1), unblurredBounds.adjusted(0, 0, 0, 6));
    }

    void roughSurfaceHasNoReflection() {
        showCube();
        setParam("backdrop.groundRoughness", 0.5);
        QVERIFY(measureReflectionBounds(1).isEmpty());
    }

    void emptyFloorDoesNotReflectItself() {
        showCube();
        setParam("backdrop.ground", "#808080");
        request.cameraOverride.pan = {500, 0};
        setParam("pixelate.mode", "blend"); // Pixelation disables cropping.
        setParam("pixelate.strength", 0);
        for (const auto& [projection, pitch] :
             {std::pair("orthographic", 3), {"orthographic", 30}, {"perspective", 20}, {"perspective", 60}}) {
            setParam("camera.projection", projection);
            setParam("camera.pitch", pitch);
            QCOMPARE(collectColors(renderImage()).size(), 1U);
        }
    }

    void missedRaySamplesEnvironment() {
        showMesh(makeSphere({}, 1.5), makeMirrorMaterial("#000000"));
        setParam("reflections.enabled", true);
        setParam("reflections.blur", 0);
        verifyEnvironmentOnSphere();
    }

    void metalReflectsEnvironmentWhereMaskIsSet() {
        GltfBuilder gltf;
        Json material = makeMirrorMaterial("#ffffff");
        material["pbrMetallicRoughness"]["metallicFactor"] = 1;
        material["pbrMetallicRoughness"]["metallicRoughnessTexture"] = gltf.addTexture(makeImage(2, {black, blue}));
        gltf.addMesh(makeWall({}, {2, 2}), material);
        showModel(gltf);
        setParam("metal.enabled", true);
        setParam("backdrop.environment", writeTempPng("green.png", makeImage(1, {green})));
        QCOMPARE(measureBounds(renderImage(), white), QRect(16, 16, 16, 32));
        QCOMPARE(measureBounds(renderImage(), green), QRect(32, 16, 16, 32));
    }
};

CEL_TEST(ReflectionTest);
#include "ReflectionTest.moc"
