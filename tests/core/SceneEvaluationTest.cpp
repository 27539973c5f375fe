#include "core/evaluation/SceneEvaluation.h"
#include "core/evaluation/ModelUnwrapper.h"
#include "tests/support/Test.h"

class SceneEvaluationTest : public Test {
    Q_OBJECT

    void setUp() override {
        const GltfBuilder gltf(makeBox({0, 1, 0}, {1, 2, 1}));
        m_document = {.scene = {{{.name = "Hero", .model = gltf.loadAsModel()}}}};
        m_document.look().pixel.scale = 4;
    }

    Document m_document;

private slots:
    void sizeIsUpscaledResolutionOrViewportSize() {
        QCOMPARE(evaluateScene(m_document, 0, {.viewportSize = {800, 600}}).size, QSize(800, 600));
        m_document.resolution = {160, 90};
        const RenderRequest request = evaluateScene(m_document, 0, {.viewportSize = {800, 600}});
        QCOMPARE(request.size, QSize(640, 360));
        QVERIFY(request.displayOptions == DisplayOptions());
    }

    void displayedImageIsCenteredOrCoversViewport() {
        m_document.resolution = {160, 90};
        const auto resolve = [&](const DisplayOptions& options) {
            return evaluateScene(m_document, 0, {.viewportSize = {820, 600}, .display = options}).displayOptions;
        };
        QVERIFY(resolve({}) == (DisplayOptions{5, {10, 75}}));
        QVERIFY(resolve({10, {-5000, 40}}) == (DisplayOptions{10, {820 - 1600, 0}}));
    }

    void appliedSkinPreservesBoundsAndIsCached() {
        Sprite& sprite = m_document.sprites.emplace_back(Sprite::makeBlank("Hero"));
        sprite.model = ModelLink{.object = ItemReference("Hero"),
                                 .uvLayout = ModelUnwrapper(m_document.scene.objects[0]).makeUvLayout(4),
                                 .appliedSkin = ItemReference(sprite.skins[0])};
        EvaluationCache cache;
        const RenderRequest first = evaluateScene(m_document, 0, {}, &cache);
        QVERIFY(first.scene.objects[0].model->materials.back().params.usesSkinTexture);
        QVERIFY(first.sceneBounds->points == SceneBounds(first.scene).points);
        QVERIFY(cache.documentRequest.scene == m_document.scene);

        sprite.skins[0].raster.pixels.setPixel({1, 1}, {1, 2, 3, 255});
        const RenderRequest second = evaluateScene(m_document, 0, {}, &cache);
        QVERIFY(second.scene.objects[0].skin != first.scene.objects[0].skin);
        QVERIFY(second.scene.objects[0].model == first.scene.objects[0].model);
        QVERIFY(second.sceneBounds == first.sceneBounds);
    }

    void statesApplyAfterCameraTransition() {
        m_document.look().camera.yaw = 170;
        m_document.look().camera.glideSeconds = 2;
        m_document.look().states = {{.targetValues = {{"camera.yaw", 0}}}};
        PreviewOverrides overrides{.cameraTransition = CameraTransition{{-170, 0}, 1}};
        QCOMPARE(evaluateScene(m_document, 0, overrides).look.camera.yaw, 180); // The shorter arc passes through 180.
        overrides.stateWeights = {0.25};
        QCOMPARE(evaluateScene(m_document, 0, overrides).look.camera.yaw, 135);
    }

    void playedCharacterMovesObjectAndCamera() {
        m_document.frameRate = 4;
        m_document.look().pixel.snap = false;
        const PlayedCharacter character{
            .objectName = "Hero", .displacement = {3, 0, 1}, .heading = 90, .elapsedSeconds = 0.7};
        const RenderRequest request = evaluateScene(m_document, 9, {.character = character});
        QVERIFY(request.scene.objects[0].position == glm::dvec3(3, 0, 1));
        QCOMPARE(request.scene.objects[0].rotation.y, 90);
        QVERIFY(request.cameraOverride.targetOffset == glm::dvec3(3, 0, 1));
        QCOMPARE(request.time, 0.5);
    }

    void previewedPaletteEnablesQuantization() {
        m_document.look().palette.mode = PaletteMode::Off;
        const Palette colors{Rgb::fromPacked(0x102030), Rgb::fromPacked(0xf0e0d0)};
        const Look look = evaluateScene(m_document, 0, {.palette = colors}).look;
        QVERIFY(look.palette.colors == colors);
        QVERIFY(look.palette.mode.is(PaletteMode::Nearest));
    }
};

CEL_TEST(SceneEvaluationTest);
#include "SceneEvaluationTest.moc"
