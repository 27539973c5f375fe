#include "core/io/project/ProjectFile.h"
#include "render/rhi/Shader.h"
#include "tests/support/RenderTest.h"

class RendererTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        openScene(sampleProjectPath);
        setParam("pixel.scale", 1);
        request.size = {160, 100};
    }

    QByteArrayList getPassesAfterEdit(const QString& key, const Json& value) {
        renderImage();
        setParam(key, value);
        renderImage();
        return getRenderer().statistics().passes;
    }

    void editRandomParam(QRandomGenerator& random) {
        const Param& param = *getLookParams()[random.bounded(int(getLookParams().size()))];
        const Json current = readParam(request.look, param);
        const ParamRange range = param.slider.value_or(param.range);
        const double number = std::lerp(range.min, range.max, random.generateDouble());
        const Json color = QColor(random.generate()).name();
        if (current.is_boolean())
            setParam(param.key, !current.get<bool>());
        else if (current.is_number())
            setParam(param.key, current.is_number_integer() ? std::round(number) : number);
        else if (!param.options.empty())
            setParam(param.key, param.options[random.bounded(int(param.options.size()))].name);
        else if (std::holds_alternative<Rgb*>(param.field))
            setParam(param.key, color);
        else
            request.look.palette.colors[random.bounded(8)] = asColor(color);
    }

    void editRandomRequestField(QRandomGenerator& random) {
        Scene scene = request.scene;
        SceneObject& object = scene.objects[random.bounded(int(scene.objects.size()))];
        const std::vector<std::function<void()>> edits{
            [&] { request.time += 0.3; },
            [&] { request.size = {random.bounded(40, 160), random.bounded(40, 100)}; },
            [&] { request.cameraOverride.pan = {random.bounded(30.0), -random.bounded(30.0)}; },
            [&] { request.cameraOverride.zoom = 0.3 + random.bounded(1.5); },
            [&] { request.debugView = DebugView(std::max(0, random.bounded(-12, int(listDebugViewNames().size())))); },
            [&] { renderReadback(); },
            [&] { request.expectsOverrides = !request.expectsOverrides; },
            [&] { request.transparent = !request.transparent; },
            [&] { scene.hasGround = !scene.hasGround; },
            [&] { object.visible = !object.visible; },
            [&] { object.position.x += 0.3; },
            [&] { object.model = std::make_shared<Model>(*object.model); },
        };
        edits[random.bounded(int(edits.size()))]();
        request.setScene(scene);
    }

private slots:
    void rendersImageOfMaximumSize() {
        RenderTest::setUp();
        showMesh(makeWall({}, {1, 1}), makeMaterial("#ff0000"));
        for (const QSize size : {QSize(16384, 32), QSize(32, 16384)}) {
            request.size = size;
            QCOMPARE(measureBounds(renderImage(), red), QRect(size.width() / 2 - 8, size.height() / 2 - 8, 16, 16));
        }
    }

    void backendsAgree_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"", "kaykit_knight/Knight.glb", "quaternius_woman/Female_Casual.fbx",
                                 "polyhaven_chair/plastic_monobloc_chair_01_1k.gltf"})
            QTest::newRow(*name ? name : "sample") << name;
    }
    void backendsAgree() {
        QFETCH(const QString, name);
        if (!name.isEmpty())
            openScene(getTestDataPath("models/" + name));
        request.size = {320, 200};
        setParam("pixel.scale", 1);
        setParam("dither.pattern", "bayer4");
        const Backend otherBackend = getBackend() == Backend::OpenGl ? getDefaultBackend() : Backend::OpenGl;
        // Each back end's run compares one projection.
        setParam("camera.projection", getBackend() == Backend::OpenGl ? "perspective" : "orthographic");
        QCOMPARE_GT(collectColors(renderImage()).size(), 4U);
        QCOMPARE_LE(countDifferences(renderImage(), getRenderer(otherBackend).renderImage(request)), 320 * 200 / 200);
    }

    void cachedRenderEqualsUncachedRender() {
        QRandomGenerator random(7);
        for (int iteration = 0; iteration < 16; ++iteration) {
            for (int editIndex = 0; editIndex < 3; ++editIndex) {
                random.bounded(2) == 0 ? editRandomParam(random) : editRandomRequestField(random);
                renderImage();
            }
            const QImage cached = renderImage();
            QCOMPARE(countDifferences(cached, OffscreenRenderer(getBackend()).renderImage(request)), 0);
        }
    }

    void editRerunsOnlyDependentPasses() {
        QCOMPARE(getPassesAfterEdit("pixel.scale", 1), QByteArrayList{"upscale"});
        QCOMPARE(getPassesAfterEdit("palette.colors", makeJson("['#000000', '#ffffff']")),
                 (QByteArrayList{"resolve", "upscale"}));
        QCOMPARE(getPassesAfterEdit("outline.depth.threshold", 0.5),
                 (QByteArrayList{"edges", "lineCleanup", "resolve", "upscale"}));
        QVERIFY(getPassesAfterEdit("light.azimuth", 10).contains("shadow"));
        setParam("shadow.enabled", false);
        QVERIFY(!getPassesAfterEdit("light.azimuth", 20).contains("shadow"));
    }

    void sliderChangeCompilesNoPipeline_data() {
        QTest::addColumn<QString>("look");
        QTest::addColumn<QString>("projection");
        QTest::newRow("pixel") << "pixel" << "orthographic";
        QTest::newRow("storybook") << "storybook" << "perspective";
    }
    void sliderChangeCompilesNoPipeline() {
        QFETCH(const QString, look);
        QFETCH(const QString, projection);
        request.look = loadBuiltInLook(look);
        request.size = {64, 40};
        request.expectsOverrides = true;
        setParam("pixel.scale", 2);
        setParam("camera.projection", projection);
        OffscreenRenderer renderer(getBackend());
        renderer.renderImage(request);
        const int initialPipelineCount = renderer.statistics().pipelineCount;
        std::vector<LookKey> keys;
        for (const Param* param : getLookParams())
            keys.emplace_back(param->perCategory && keys.size() % 2 == 0 ? "character" : "", *param);
        for (const Param& param : getPartEffect().params)
            keys.emplace_back("objects.Hero", param);
        for (const LookKey& key : keys) {
            // An integer with at most four values is edited with a segmented control, not with a slider.
            const Param& param = *key.param;
            const bool isSegmentedControl =
                std::holds_alternative<int*>(param.field) && param.range.max - param.range.min < 4;
            if (!key.read(request.look).is_number() || isSegmentedControl)
                continue;
            const ParamRange range = param.slider.value_or(param.range);
            for (const double limit : {range.min, range.max}) {
                RenderRequest editedRequest = request;
                key.write(editedRequest.look, limit);
                renderer.renderImage(editedRequest);
                QVERIFY2(renderer.statistics().pipelineCount == initialPipelineCount, qPrintable(key.toString()));
            }
        }
    }

    void expectingOverridesChangesNoPixel() {
        setParam("dither.pattern", "bayer4");
        const QImage before = renderImage();
        request.expectsOverrides = true;
        QCOMPARE(countDifferences(renderImage(), before), 0);
    }

    void switchesAreSpecializedInEveryShadingLanguage() {
        const QStringList files = QDir(":/shaders").entryList({"*.qsb"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            const Shader shader(file.chopped(4));
            std::map<int, int> values;
            for (const auto& [id, name] : shader.switches())
                values[id] = 100 + id;
            QCOMPARE(shader.specialize(values, true).availableShaders().size(), 1);
            const QShader specialized = shader.specialize(values);
            const QString hlsl = specialized.shader({QShader::HlslShader, 50}).shader();
            const QString msl = specialized.shader({QShader::MslShader, 12}).shader();
            QVERIFY(!hlsl.isEmpty() && !msl.isEmpty() && !msl.contains("function_constant"));
            const QString macro = "#define SPIRV_CROSS_CONSTANT_ID_%1 %2\n";
            for (const auto& [id, name] : shader.switches()) {
                VERIFY_CONTAINS(hlsl, macro.arg(id).arg(100 + id));
                QVERIFY2(msl.contains(macro.arg(id).arg(100 + id)) ||
                             msl.contains(u"constant int %1 = %2;"_s.arg(name).arg(100 + id)),
                         name);
            }
        }
    }
};

CEL_TEST(RendererTest);
#include "RendererTest.moc"
