#include "tests/support/RenderTest.h"

/// The effects that change a surface's light or colour.
class ShadingTest : public RenderTest {
    Q_OBJECT

    /// Verifies that a pixel of a sphere of radius 1.5 is non-black exactly where `getMargin` is positive for its
    /// normal.
    void verifyLitAreaOnSphere(const std::function<double(glm::dvec3)>& getMargin) {
        const QImage image = renderImage();
        int litCount = 0;
        for (int i = 0; i < 64 * 64; ++i) {
            const glm::dvec2 position = glm::dvec2(i % 64 - 31.5, 31.5 - int(i / 64)) / 24.0;
            if (glm::length(position) > 0.98)
                continue;
            const double margin = getMargin({position, std::sqrt(1 - glm::dot(position, position))});
            litCount += int(margin > 0.02);
            if (std::abs(margin) > 0.02)
                QCOMPARE(image.pixel(i % 64, i / 64) != black, margin > 0);
        }
        QCOMPARE_GT(litCount, 20);
    }

private slots:
    void occlusionDarkensCornerButNotPlane() {
        const GltfBuilder gltf(makeFloorTile({}, {60, 60}));
        showModel(gltf);
        setParam("light.ambient", "#ffffff");
        setParam("camera.pitch", 35);
        setParam("ao.enabled", true);
        GltfBuilder cornerModel = gltf;
        cornerModel.addMesh(makeWall({0, 5, 0}, {60, 10}));
        for (const char* projection : {"orthographic", "perspective"}) {
            setParam("camera.projection", projection);
            showModel(gltf);
            QCOMPARE(countPixels(renderImage(), white), 64 * 64);
            setParam("light.azimuth", 180);
            showModel(cornerModel);
            const QImage image = renderImage();
            QCOMPARE_LT(qGreen(image.pixel(32, 31)), 225);
            QCOMPARE_LT(qGreen(image.pixel(32, 32)), 225);
            // The radius is 7 pixels, and the blur adds 2.
            QCOMPARE(countPixels(image.copy(0, 0, 64, 21), white), 64 * 21);
            QCOMPARE(countPixels(image.copy(0, 43, 64, 21), white), 64 * 21);
        }
    }

    void heightMapShadowLengthDependsOnSunAngle() {
        // The right half is 0.5 units higher, and the sun is on the right.
        std::vector<QRgb> texels(32, 0x008080ff);
        texels.resize(64, 0xff8080ff);
        GltfBuilder gltf;
        gltf.addMesh(makeWall({}, {4, 4}),
                     makeMaterial("#ffffff", {{"normalTexture", gltf.addTexture(makeImage(64, texels))}}));
        showModel(gltf);
        setParam("heightMaps.enabled", true);
        setParam("heightMaps.depth", 0.5);
        for (const double azimuth : {45, 63}) {
            setParam("light.azimuth", azimuth);
            const QRect shadow = measureBounds(renderImage(), black);
            QCOMPARE(shadow.right(), 31);
            VERIFY_NEAR(double(shadow.width()), 8 * std::tan(glm::radians(azimuth)), 1.5);
        }
    }

    void painterlyVariesColorWithinItsSurface() {
        showMesh(makeWall({}, {3, 3}), makeMaterial("#808080"));
        setParam("painterly.enabled", true);
        setParam("painterly.variation", 1);
        const QImage image = renderImage();
        QCOMPARE(countPixels(image, blue), 64 * 64 - 48 * 48);
        const std::set<QRgb> colors = collectColors(image.copy(8, 8, 48, 48));
        QCOMPARE_GT(colors.size(), 20U);
        for (const QRgb color : colors)
            VERIFY_NEAR(double(qGreen(color)), 128.0, 128 * 0.12 + 1);
        setParam("painterly.variation", 0);
        QCOMPARE(countPixels(renderImage(), 0xff808080), 48 * 48);
    }

    void rimLightLiesOppositeSun() {
        showMesh(makeSphere({}, 1.5, 48));
        setParam("light.sun", "#000000");
        setParam("light.azimuth", 60);
        setParam("rim.enabled", true);
        setParam("rim.width", 0.6);
        verifyLitAreaOnSphere([](glm::dvec3 normal) { return std::min(0.6 - normal.z, -normal.x); });
    }

    void specularHighlightIsCenteredOnHalfVector() {
        showMesh(makeSphere({}, 1.5, 48), makeMaterial("#000000"));
        setSunAngles(50, 30);
        setParam("shine.enabled", true);
        setParam("shine.size", 20);
        const glm::dvec3 halfway = glm::normalize(getSunDirection() + glm::dvec3(0, 0, 1));
        verifyLitAreaOnSphere(
            [&](glm::dvec3 normal) { return glm::radians(20.0) - std::acos(glm::dot(normal, halfway)); });
    }

    void pointLightAddsItsColorWithinRange() {
        GltfBuilder gltf(makeWall({}, {4, 4}));
        gltf.root["extensionsUsed"] = makeJson("['KHR_lights_punctual']");
        gltf.root["extensions"] =
            makeJson("{'KHR_lights_punctual': {'lights': [{'type': 'point', 'color': [1, 0, 0], 'range': 1}]}}");
        gltf.addNode(makeJson("{'translation': [0.5, 0.5, 0.6], 'extensions': {'KHR_lights_punctual': {'light': 0}}}"));
        showModel(gltf);
        setParam("light.sun", "#000000");
        setParam("lights.enabled", true);
        const QImage image = renderImage();
        for (int i = 0; i < 64 * 64; ++i) { // A sphere of radius 1 cuts the wall in a circle of radius 0.8.
            const double distance = std::hypot(i % 64 - 39.5, int(i / 64) - 23.5) / 16;
            const QRgb pixel = image.pixel(i % 64, i / 64);
            QCOMPARE(pixel & 0xffff, 0U);
            QVERIFY(distance > 0.8 ? pixel == black : distance > 0.7 || pixel != black);
        }
    }

    void emissionAddsLinearLight() {
        showMesh(makeWall({}, {4, 4}), makeMaterial("#404040", makeJson("{'emissiveFactor': [0.2, 0.1, 0]}")));
        setParam("emission.strength", 2);
        const double baseColor = computeLinearRgb(0x404040).r;
        VERIFY_NEAR(getLevels(renderImage().pixel(9, 9)),
                    glm::dvec3(computeSrgbLevel(baseColor + 0.4), computeSrgbLevel(baseColor + 0.2), 64), 1.5);
        setParam("emission.enabled", false);
        QCOMPARE(renderImage().pixel(9, 9), 0xff404040);
    }

    void gradeAppliesExposureThenContrastThenSaturation() {
        showMesh(makeWall({}, {4, 4}), makeMaterial("#806040"));
        setParam("grade.enabled", true);
        setParam("grade.exposure", 1);
        setParam("grade.contrast", 1.3);
        setParam("grade.saturation", 0.5);
        const glm::dvec3 color = (computeSrgbLevels(computeLinearRgb(0x806040) * 2.0) - 127.5) * 1.3 + 127.5;
        VERIFY_NEAR(getLevels(renderImage().pixel(9, 9)), (color + glm::dot(color, {0.2126, 0.7152, 0.0722})) / 2.0, 1);
    }

    void antialiasingApproximatesExactCoverage() {
        setParam("backdrop.sky", "#000000");
        for (const float slope : {0.13F, -0.3F, 0.7F}) {
            // The half-plane below y = slope · x is white.
            showMesh(makeQuad({0, -5, 0}, {5, 5 * slope, 0}, {0, 5, 0}));
            const auto measureError = [&](bool antialias) {
                setParam("pixel.antialias", antialias);
                const QImage image = renderImage();
                double sum = 0;
                for (int i = 0; i < 40 * 64; ++i) {
                    const QPoint pixel(12 + i % 40, i / 40);
                    double coverage = 0;
                    for (int k = 0; k < 16; ++k)
                        coverage +=
                            std::clamp(slope * (pixel.x() - 32 + (k + 0.5) / 16) + pixel.y() - 31, 0.0, 1.0) / 16;
                    sum += std::abs(qGreen(image.pixel(pixel)) / 255.0 - coverage);
                }
                return sum;
            };
            QCOMPARE_LT(measureError(true), measureError(false) * (std::abs(slope) < 0.5 ? 0.4 : 0.75));
        }
    }

    void overridesApplyInCategoryObjectMaterialOrder() {
        GltfBuilder gltf(makeWall({-1, 0, 0}, {2, 4}), makeMaterial("#ffffff"), {{"name", "Left"}});
        gltf.addMesh(makeWall({1, 0, 0}, {2, 4}), makeMaterial("#ffffff", {{"name", "Cloth"}}), {{"name", "Right"}});
        showModel(gltf);
        setParam("light.azimuth", 180);
        setParam("background.light.ambient", "#ff0000");
        setParam("character.light.ambient", "#00ff00");
        const auto getSideColors = [&] { return std::pair(renderImage().pixel(9, 9), renderImage().pixel(50, 9)); };
        QCOMPARE(getSideColors(), std::pair(red, red));
        setParam("objects.Model.kind", "character");
        QCOMPARE(getSideColors(), std::pair(green, green));
        setParam("objects.Right.kind", "background");
        QCOMPARE(getSideColors(), std::pair(green, red));
        setParam("materials.Cloth.kind", "character");
        QCOMPARE(getSideColors(), std::pair(green, green));
        setParam("materials.Cloth.shade", "#ffffff");
        QCOMPARE(getSideColors(), std::pair(green, white));
    }
};

CEL_TEST(ShadingTest);
#include "ShadingTest.moc"
