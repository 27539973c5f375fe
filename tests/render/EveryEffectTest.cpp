#include "core/io/project/ProjectFile.h"
#include "core/look/LookFile.h"
#include "tests/support/RenderTest.h"

/// Invariants that hold for every effect, tested on the sample project.
class EveryEffectTest : public RenderTest {
    Q_OBJECT

    /// Returns the toggle key and an enabling value of each effect that the look "plain" disables.
    static std::vector<std::pair<QString, Json>> listEffectToggles() {
        std::vector<std::pair<QString, Json>> toggles;
        for (const EffectDescriptor& effect : getLookEffects()) {
            const Param* param = findParam(effect.toggleKey);
            // Dithering is skipped, because it needs a palette.
            if (param && readParam(Look(), *param) == false)
                toggles.emplace_back(param->key, true);
            else if (param && !param->options.empty() && param->key != "dither.pattern"_L1)
                toggles.emplace_back(param->key, param->options[1].name);
        }
        toggles.emplace_back("pixel.antialias", true);
        return toggles;
    }

    void setUp() override {
        RenderTest::setUp();
        openScene(sampleProjectPath);
        const CameraParams camera = request.look.camera;
        request.look = loadBuiltInLook("plain");
        request.look.camera = camera;
        setParam("camera.pixelsPerUnit", 0);
        request.size = {200, 140};
    }

    /// Enables all effects that are invariant under whole-pixel pans and that do not replace the image's colours.
    void enableAllPanInvariantEffects() {
        for (const auto& [key, enabledValue] : listEffectToggles())
            if (!u"reflections.enabled pixelate.mode outline.only outline.color.enabled palette.mode"_s.contains(key))
                setParam(key, enabledValue);
    }

    /// Compares the cropped image with an uncropped one. Pixelation with strength 0 changes no pixel but disables
    /// cropping.
    void verifyCropIsInvisible() {
        const QImage cropped = renderImage();
        setParam("pixelate.mode", "blend");
        setParam("pixelate.strength", 0);
        QCOMPARE(countDifferences(cropped, renderImage()), 0);
        setParam("pixelate.mode", "off");
    }

private slots:
    void eachEffectToggleChangesImage() {
        // Each back end tests one projection.
        setParam("camera.projection", getBackend() == Backend::OpenGl ? "perspective" : "orthographic");
        const Look plainLook = request.look;
        const QImage before = renderImage();
        QStringList ineffectiveKeys;
        for (const auto& [key, enabledValue] : listEffectToggles()) {
            request.look = plainLook;
            setParam(key, enabledValue);
            if (countDifferences(renderImage(), before) < 10)
                ineffectiveKeys << key;
        }
        QCOMPARE(ineffectiveKeys.join(u' '), "");
    }

    void disabledEffectsAddNoPass() {
        setParam("emission.enabled", false);
        const Json emissive = makeMaterial("#ffffff", makeJson("{'emissiveFactor': [1, 1, 0]}"));
        showModel(GltfBuilder(makeSphere({}, 1), emissive), true);
        getRenderer().renderWithoutReadback(request, Renderer::Redraw::All);
        QCOMPARE(getRenderer().statistics().passes, (QByteArrayList{"pose", "surface", "resolve", "upscale"}));
    }

    void outputStaysInPaletteWithAnyEffects() {
        QRandomGenerator random(5 + int(getBackend()));
        std::set<QRgb> palette;
        for (const Rgb color : request.look.palette.colors)
            palette.insert(black | color.toPacked());
        for (const char* mode : {"nearest", "gray", "ramp"}) {
            for (const auto& [key, enabledValue] : listEffectToggles())
                setParam(key, random.bounded(4) > 0 && key != "outline.only" ? enabledValue
                                                                             : readParam(Look(), requireParam(key)));
            setParam("palette.mode", mode);
            setParam("dither.pattern", "bayer4");
            setParam("outline.ink", "#123456");
            setParam("character.outline.ink", "darken");
            const std::set<QRgb> colors = collectColors(renderImage());
            QCOMPARE_GT(colors.size(), 4U);
            QVERIFY2(std::ranges::includes(palette, colors), mode);
        }
    }

    void effectsArePanInvariantAwayFromBorder() {
        enableAllPanInvariantEffects();
        setParam("outline.color.enabled", true);
        setParam("outline.cleanCorners", true);
        setParam("character.outline.width", 2);
        setParam("dither.pattern", "bayer8");
        setParam("character.dither.anchor", "object");
        for (const char* mode : {"off", "ramp"}) {
            setParam("palette.mode", mode);
            request.cameraOverride.pan = {};
            const QImage unpanned = renderImage();
            for (const QPoint pan : {QPoint(5, 2), QPoint(-1, 0), QPoint(-67, 45)}) {
                request.cameraOverride.pan = {pan.x(), pan.y()};
                const QRect overlap = (unpanned.rect() & unpanned.rect().translated(pan)).adjusted(24, 24, -24, -24);
                QCOMPARE(countDifferences(unpanned.copy(overlap), renderImage().copy(overlap.translated(-pan))), 0);
            }
        }
    }

    void numericParamChangeInvalidatesCachedPasses() {
        enableAllPanInvariantEffects();
        setParam("reflections.enabled", true);
        request.size = {96, 64};
        const auto verifyCacheIsInvalidated = [&](const QString& key, const Json& value) {
            const Look before = request.look;
            renderImage();
            setParam(key, value);
            const QImage cached = renderImage();
            getRenderer().renderWithoutReadback(request, Renderer::Redraw::All);
            QVERIFY2(countDifferences(cached, renderImage()) == 0, qPrintable(key));
            request.look = before;
        };
        const QString keyPrefix = "objects." + request.scene.objects[0].name + '.';
        setParam(keyPrefix + "dither", 1);
        for (const Param* param : getLookParams()) {
            const ParamRange range = param->slider.value_or(param->range);
            if (std::holds_alternative<double*>(param->field))
                verifyCacheIsInvalidated(param->key, std::lerp(range.min, range.max, 0.23));
        }
        for (const auto& [key, value] : {std::pair<QString, Json>("kind", "character"),
                                         {"shade", "#ff0000"},
                                         {"lines", "off"},
                                         {"roughness", 0},
                                         {"metal", 1}})
            verifyCacheIsInvalidated(keyPrefix + key, value);
    }

    void contentCropDoesNotChangeImage() {
        GltfBuilder gltf(makeBox({0, 0.5, 0}, {1, 1, 1}), makeMaterial("#e08040"));
        gltf.addMesh(makeSphere({1.2, 0.5, 0}, 0.5), makeMaterial("#4080e0", {{"name", "Glaze"}}));
        showModel(gltf, true);
        enableAllPanInvariantEffects();
        setParam("painterly.enabled", false); // The painterly effect disables cropping.
        setParam("reflections.enabled", true);
        setParam("camera.pixelsPerUnit", 14);
        setParam("outline.side", "outside");
        setParam("outline.width", 4);
        for (const int pitch : {15, 30, 70}) {
            for (const int roughness : {1, 0}) {
                setParam("camera.pitch", pitch);
                setParam("materials.Glaze.roughness", roughness);
                verifyCropIsInvisible();
            }
        }
        request.transparent = true;
        verifyCropIsInvisible();
    }

    void backendsAgreeOnEveryBuiltInLook() {
        if (getBackend() != Backend::OpenGl)
            return; // The OpenGL run compares both back ends.
        for (const QString& name : listBuiltInLookNames()) {
            request.look = loadBuiltInLook(name);
            request.size = QSize(240, 150) * request.look.pixel.scale;
            const double mismatchFraction =
                countDifferences(renderImage(), getRenderer(getDefaultBackend()).renderImage(request)) /
                double(request.size.width() * request.size.height());
            QVERIFY2(mismatchFraction <= 0.005,
                     qPrintable(u"%1 differs in %2%"_s.arg(name).arg(100 * mismatchFraction)));
        }
    }
};

CEL_TEST(EveryEffectTest);
#include "EveryEffectTest.moc"
