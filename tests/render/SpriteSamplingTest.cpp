#include "core/bake/SheetBaker.h"
#include "core/bake/Supersampling.h"
#include "core/image/PixelRange.h"
#include "core/look/LookFile.h"
#include "core/scene/ScenePalette.h"
#include "tests/support/RenderTest.h"

/// Bakes with several samples per pixel, in the default look, seen from the front at 20 pixels per unit.
class SpriteSamplingTest : public RenderTest {
    Q_OBJECT

    static constexpr float pixelSize = 0.05F;

    void setUp() override {
        RenderTest::setUp();
        request.look = loadBuiltInLook(defaultLookName);
        setParam("camera.pitch", 0);
        m_settings = {.directionCount = 1, .pixelsPerUnit = 1 / double(pixelSize)};
        m_settings.cellSize = {32, 32};
    }

    BakeContext makeContext() { return {std::bind_front(&OffscreenRenderer::readLayers, &getRenderer())}; }

    SheetAnimation bakeAnimation(const GltfBuilder& gltf) {
        showModel(gltf);
        Look look = request.look;
        deriveScenePalette(look, request.scene);
        SheetAnimation baked;
        m_result = SheetBaker({request.scene.objects[0], look, m_settings}, makeContext())
                       .bakeAnimations([&](const SheetAnimation& animation) { baked = animation; });
        return baked;
    }

    std::vector<QImage> bakeFrames(const GltfBuilder& gltf) { return bakeAnimation(gltf).layers.at({}); }

    /// Moves `node` by `offset` and back in one second.
    static void addSway(GltfBuilder& gltf, int node, glm::vec2 offset) {
        gltf.addChannel(node, "translation", "LINEAR", {0, 0.5F, 1}, {0, 0, 0, offset.x, offset.y, 0, 0, 0, 0});
    }

    /// Returns the bounds of each 8-connected area of the pixels of `image` that satisfy `isMember`.
    static QList<QRect> findComponents(const QImage& image, const std::function<bool(QRgb)>& isMember) {
        QList<QPoint> remaining;
        for (const QPoint pixel : PixelRange(image.rect()))
            if (qAlpha(image.pixel(pixel)) > 0 && isMember(image.pixel(pixel)))
                remaining << pixel;
        QList<QRect> components;
        while (!remaining.isEmpty()) {
            QRect& bounds = components.emplace_back();
            for (QList queue{remaining.takeFirst()}; !queue.isEmpty();) {
                const QPoint pixel = queue.takeLast();
                bounds |= QRect(pixel, pixel);
                for (const QPoint neighbor : PixelRange(QRect(pixel - QPoint(1, 1), QSize(3, 3))))
                    if (remaining.removeOne(neighbor))
                        queue << neighbor;
            }
        }
        return components;
    }

    static bool isBlue(QRgb color) { return qBlue(color) > 110 && qBlue(color) > 2 * qRed(color); }

    /// Returns a swaying face with two blue eyes of `eyeSize` pixels, of the material "Eye".
    static GltfBuilder makeFace(float eyeSize) {
        GltfBuilder gltf(makeWall({0, 0.5, 0}, {1, 1}), makeMaterial("#f0c0a0"));
        for (const float x : {-0.16F, 0.17F})
            addSway(gltf,
                    gltf.addMesh(makeWall({x, 0.6, 0.002}, glm::vec2(eyeSize * pixelSize)),
                                 makeMaterial("#1030b0", {{"name", "Eye"}})),
                    {0.13, 0.11});
        gltf.getPrimitive(2)["material"] = gltf.getPrimitive(1)["material"];
        addSway(gltf, 0, {0.13, 0.11});
        return gltf;
    }

    SheetSettings m_settings;
    SheetBaker::SheetBakeResult m_result;

private slots:
    void thinPartIsUnbrokenLineInItsOwnColor() {
        GltfBuilder gltf(makeBox({0, 0.6, 0}, {0.6F * pixelSize, 1.2, 0.6F * pixelSize}), makeMaterial("#2060f0"));
        gltf.addChannel(0, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0, std::sin(0.7F), std::cos(0.7F)});
        const std::vector<QImage> frames = bakeFrames(gltf);
        QCOMPARE(frames.size(), 12U);
        for (const QImage& frame : frames) {
            const QList<QRect> lines = findComponents(frame, isBlue);
            QCOMPARE(lines.size(), 1);
            VERIFY_NEAR(std::hypot(lines[0].width(), lines[0].height()), 24.0, 2.5);
        }
    }

    void twoEyesAreLevelAndOfSteadySize() {
        for (const QImage& frame : bakeFrames(makeFace(0.8F))) {
            const QList<QRect> eyes = findComponents(frame, isBlue);
            QCOMPARE(eyes.size(), 2);
            QCOMPARE(eyes[0].top(), eyes[1].top());
            QCOMPARE(eyes[0].size(), QSize(1, 1));
            QCOMPARE(eyes[1].size(), QSize(1, 1));
        }
    }

    void priorityKeepsOrRemovesDetail_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<float>("eyeSize");
        QTest::addColumn<int>("expectedCount");
        QTest::newRow("too small") << "materials.Eye.priority" << "'normal'" << 0.36F << 0;
        QTest::newRow("high material") << "materials.Eye.priority" << "'high'" << 0.36F << 2;
        QTest::newRow("low material") << "materials.Eye.priority" << "'low'" << 0.8F << 0;
        QTest::newRow("high colour") << "palette.highPriority" << "['#1030b0']" << 0.36F << 2;
        QTest::newRow("low colour") << "palette.lowPriority" << "['#1030b0']" << 0.8F << 0;
    }
    void priorityKeepsOrRemovesDetail() {
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        QFETCH(const float, eyeSize);
        QFETCH(const int, expectedCount);
        setParam(key, makeJson(value));
        for (const QImage& frame : bakeFrames(makeFace(eyeSize)))
            QCOMPARE(findComponents(frame, isBlue).size(), expectedCount);
    }

    void tremorOfATenthOfAPixelChangesFewPixels() {
        GltfBuilder gltf(makeSphere({0, 0.5, 0}, 0.5F), makeMaterial("#c06040"));
        addSway(gltf, 0, glm::vec2(0.1F * pixelSize));
        const auto countChanges = [&] {
            const std::vector<QImage> frames = bakeFrames(gltf);
            int count = 0;
            for (size_t frame = 0; frame < frames.size(); ++frame)
                count += countDifferences(frames[frame], frames[(frame + 1) % frames.size()]);
            return count;
        };
        const int sampledCount = countChanges();
        m_settings.samplesPerSide = 1;
        QCOMPARE_LE(4 * sampledCount, countChanges());
    }

    void sheetDoesNotDependOnModelScale() {
        m_settings.pixelsPerUnit = 0;
        const auto bakeAtScale = [&](float scale) {
            GltfBuilder gltf(makeSphere(glm::vec3(0, 0.5, 0) * scale, 0.5F * scale), makeMaterial("#c06040"));
            gltf.addMesh(makeBox(glm::vec3(0.2, 0.4, 0.6) * scale, glm::vec3(0.3F * scale)), makeMaterial("#4060c0"));
            return bakeFrames(gltf)[0];
        };
        for (const float scale : {0.01F, 100.F})
            QCOMPARE_LE(countDifferences(bakeAtScale(scale), bakeAtScale(1)), 4);
    }

    void translucentBodyKeepsSilhouetteAndOutline() {
        m_settings.samplesPerSide = 1;
        const auto bakeWithAlpha = [&](double alpha) {
            const Json color{{"baseColorFactor", {0.02, 0.1, 0.9, alpha}}};
            return bakeFrames(
                GltfBuilder(makeSphere({0, 0.5, 0}, 0.5F),
                            makeMaterial("#ffffff", {{"alphaMode", "BLEND"}, {"pbrMetallicRoughness", color}})))[0];
        };
        const QImage opaque = bakeWithAlpha(1);
        for (const double alpha : {0.4, 0.7}) {
            const QImage translucent = bakeWithAlpha(alpha);
            QCOMPARE(translucent.createAlphaMask(), opaque.createAlphaMask());
            QCOMPARE(findComponents(translucent, isBlue), findComponents(opaque, isBlue));
        }
    }

    void layersAreAlignedAndSkinHasOnlyBaseColors() {
        m_settings.normals = m_settings.depths = m_settings.lookup = true;
        GltfBuilder gltf(makeSphere({0, 0.5, 0}, 0.5F), makeMaterial("#c08060"));
        gltf.addMesh(makeBox({0.6, 0.6, 0}, {0.6F * pixelSize, 1.2, 0.6F * pixelSize}), makeMaterial("#4080e0"));
        const SheetAnimation animation = bakeAnimation(gltf);
        QCOMPARE(animation.layers.size(), 4U);
        for (const auto& [name, frames] : animation.layers)
            QCOMPARE(frames[0].createAlphaMask(), animation.layers.at({})[0].createAlphaMask());
        std::set<QRgb> skinColors = collectColors(m_result.modelSkin.toImage());
        std::erase_if(skinColors, [](QRgb color) { return qAlpha(color) == 0; });
        QCOMPARE(skinColors, (std::set<QRgb>{0xffc08060, 0xff4080e0}));
        QCOMPARE(m_result.matchFraction, 1.0);
    }

    void stillIsAlignedWithRealTimeImage() {
        // The wall's edges are on pixel borders, so any number of samples covers the same pixels.
        showMesh(makeWall({0, 0.5, 0}, {1, 1}), makeMaterial("#c08060"));
        deriveScenePalette(request.look, request.scene);
        setParam("camera.pixelsPerUnit", 20);
        request.size = {153, 141};
        request.transparent = true;
        for (const glm::dvec2 pan : {glm::dvec2(0), {7, -5}, {-22.3, 19.6}}) {
            request.cameraOverride.pan = pan;
            const RenderRequest sampled = supersampleStill(request, 4, makeContext());
            QVERIFY(sampled.surface);
            const QImage expected = getRenderer().renderImage(request);
            QCOMPARE_GT(collectColors(expected).size(), 2U);
            QCOMPARE(countDifferences(getRenderer().renderImage(sampled), expected), 0);
        }
    }
};

CEL_TEST(SpriteSamplingTest);
#include "SpriteSamplingTest.moc"
