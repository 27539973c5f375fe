#include "tests/support/RenderTest.h"

class MaterialTest : public RenderTest {
    Q_OBJECT

    static Json makeBlendedMaterial(glm::dvec3 linearColor, double alpha) {
        Json material{{"alphaMode", "BLEND"}};
        material["pbrMetallicRoughness"]["baseColorFactor"] = {linearColor.r, linearColor.g, linearColor.b, alpha};
        return material;
    }

    /// Adds a wall that fills the image to `gltf`, and shows the model.
    void showWall(GltfBuilder& gltf, const Json& material, const Json& node = Json::object()) {
        gltf.addMesh(makeWall({}, {4, 4}), material, node);
        showModel(gltf);
    }

    glm::dvec3 getCenterLevels(DebugView debugView = DebugView::Final) {
        return getLevels(renderImage(debugView).pixel(32, 32));
    }

private slots:
    void alphaMaskIsBinary() {
        GltfBuilder gltf;
        showWall(gltf, gltf.addTexturedMaterial(makeImage(2, {0x48ff0000, 0x50ff0000}),
                                                {{"alphaMode", "MASK"}, {"alphaCutoff", 0.3}}));
        QCOMPARE(measureBounds(renderImage(), blue), QRect(0, 0, 32, 64));
        QCOMPARE(countPixels(renderImage(), red), 32 * 64);
    }

    void opaqueMaterialIgnoresAlpha() {
        GltfBuilder gltf;
        showWall(gltf, gltf.addTexturedMaterial(makeImage(1, {0x00ff0000})));
        QCOMPARE(countPixels(renderImage(), red), 64 * 64);
    }

    void translucentSurfacesBlendBackToFrontInLinearColor() {
        GltfBuilder gltf(makeWall({0, 0, 2}, {1, 1}), makeBlendedMaterial({1, 0, 0}, 0.5));
        gltf.addMesh(makeWall({0, 0, 1}, {1, 1}), makeBlendedMaterial({0, 1, 0}, 0.5));
        gltf.addMesh(makeWall({0, 0, -1}, {1, 1}), makeBlendedMaterial({1, 1, 1}, 0.5));
        showWall(gltf, makeMaterial("#0000ff"));
        VERIFY_NEAR(getCenterLevels(), computeSrgbLevels({0.5, 0.25, 0.25}), 1);
    }

    void transparentImageHasStraightAlpha() {
        GltfBuilder gltf(makeWall({-1, 0, 0}, {1, 1}), makeBlendedMaterial(computeLinearRgb(0xc86432), 0.4));
        gltf.addMesh(makeWall({1, 0, 0}, {1, 1}), makeMaterial("#ff0000"));
        showModel(gltf, true);
        request.transparent = true;
        const QImage image = renderImage();
        QCOMPARE(image.pixel(16, 32), 0x66c86432U);
        QCOMPARE(image.pixel(48, 32), red);
        QCOMPARE(countPixels(image, 0), 64 * 64 - 2 * 16 * 16);
    }

    void emissionIsUnlitAndOccluded() {
        GltfBuilder gltf(makeWall({1.5, 0, 1}, {1, 1}));
        showWall(gltf, makeMaterial("#ffffff", makeJson("{'emissiveFactor': [0.5, 0.1, 0]}")));
        setParam("light.sun", "#000000");
        VERIFY_NEAR(getCenterLevels(), computeSrgbLevels({0.5, 0.1, 0}), 1);
        QCOMPARE(renderImage().pixel(56, 32), black);
    }

    void factorVertexColorAndTextureMultiplyInLinearColor() {
        GltfBuilder gltf;
        Json material = makeMaterial("#ffc080");
        material["pbrMetallicRoughness"]["baseColorTexture"] = gltf.addTexture(makeImage(1, {0xffa0b0c0}));
        const int colors = gltf.addFloats({0.2, 0.5, 1, 0.2, 0.5, 1, 0.2, 0.5, 1, 0.2, 0.5, 1}, 3);
        gltf.getPrimitive(gltf.addMesh(makeWall({}, {1, 1}), material))["attributes"]["COLOR_0"] = colors;
        showModel(gltf);
        const glm::dvec3 expected = computeLinearRgb(0xffc080) * computeLinearRgb(0xa0b0c0) * glm::dvec3(0.2, 0.5, 1);
        VERIFY_NEAR(getCenterLevels(), computeSrgbLevels(expected), 1.5);
    }

    void normalMapRedPointsRightAndGreenPointsUp() {
        const glm::dvec3 encodedNormal(180, 200, 219);
        for (const int scaleX : {1, -1}) {
            GltfBuilder gltf;
            showWall(gltf,
                     makeMaterial("#ffffff", {{"normalTexture", gltf.addTexture(makeImage(1, {qRgb(180, 200, 219)}))}}),
                     {{"scale", {scaleX, 1, 1}}});
            const glm::dvec3 normal = glm::normalize(encodedNormal / 127.5 - 1.0) * glm::dvec3(scaleX, 1, 1);
            VERIFY_NEAR(getCenterLevels(DebugView::Normal), (normal + 1.0) * 127.5, 1.5);
        }
    }

    void backFacesAreVisibleOnlyWhenDoubleSided() {
        setParam("camera.yaw", 180);
        setParam("light.azimuth", 180);
        for (const int scaleX : {1, -1}) {
            for (const bool doubleSided : {false, true}) {
                GltfBuilder gltf;
                showWall(gltf, makeMaterial("#ff0000", {{"doubleSided", doubleSided}}), {{"scale", {scaleX, 1, 1}}});
                QCOMPARE(renderImage().pixel(32, 32), doubleSided ? red : blue);
            }
        }
    }

    void wrapModesApplyOutsideUvRange() {
        // The glTF constants for REPEAT, CLAMP_TO_EDGE and MIRRORED_REPEAT.
        for (const auto& [mode, thirdQuarterColor, fourthQuarterColor] :
             {std::tuple(10497, red, green), {33071, green, green}, {33648, green, red}}) {
            TestMesh mesh = makeWall({}, {4, 4});
            for (glm::vec2& uv : mesh.uvs)
                uv.x *= 2;
            GltfBuilder gltf;
            gltf.addMesh(mesh, GltfBuilder::makeTexturedMaterial(
                                   gltf.addTexture(makeImage(2, {red, green}), {{"wrapS", mode}})));
            showModel(gltf);
            QCOMPARE(renderImage().pixel(40, 32), thirdQuarterColor);
            QCOMPARE(renderImage().pixel(56, 32), fourthQuarterColor);
        }
    }
};

CEL_TEST(MaterialTest);
#include "MaterialTest.moc"
