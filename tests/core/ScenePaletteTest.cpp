#include "core/scene/ScenePalette.h"

#include "core/look/LookEdits.h"
#include "core/look/LookFile.h"
#include "tests/support/Test.h"

class ScenePaletteTest : public Test {
    Q_OBJECT

    static SceneObject makeObject(const QString& color) {
        return {.name = color,
                .file = color,
                .model = GltfBuilder(makeBox({}, {1, 1, 1}), makeMaterial(color)).loadAsModel()};
    }

    static Look makeDerivedLook(const Scene& scene) {
        Look look = loadBuiltInLook(defaultLookName);
        deriveScenePalette(look, scene);
        return look;
    }

    static bool hasBaseColor(const Look& look, uint32_t color) {
        return std::ranges::contains(listBaseColors(look.palette), Rgb::fromPacked(color));
    }

private slots:
    void gradientIsOneFlatColorAndSmallDistinctAreaIsAnother() {
        std::vector<QRgb> texels(100);
        std::ranges::generate(texels,
                              [level = 450]() mutable { return ++level, qRgb(level / 4, level / 4, level / 4); });
        texels[50] = red;
        GltfBuilder gltf;
        gltf.addMesh(makeWall({}, {1, 1}), gltf.addTexturedMaterial(makeImage(100, texels)));
        const Palette colors = gltf.loadAsModel()->flatColors;
        QCOMPARE(colors.size(), 2U);
        VERIFY_NEAR(double(colors[0].r), 125.0, 8);
        QCOMPARE(colors[1].toHex(), "#ff0000");
    }

    void generatedRampRisesInLightnessThroughItsBase() {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 200; ++trial) {
            const Rgb base = Rgb::fromPacked((random.generate() & 0x9f9f9f) + 0x404040);
            const Palette ramp = generateMaterialRamp(base);
            QCOMPARE(ramp[ramp.size() - 2], base);
            QVERIFY(std::ranges::is_sorted(ramp, std::less_equal(),
                                           [](Rgb color) { return computeOklab(color.toPacked()).x; }));
        }
    }

    void addedModelAppendsItsRampAndShiftsNothing() {
        const Scene before{{makeObject("#c07050")}};
        Look look = makeDerivedLook(before);
        const PaletteParams original = look.palette;
        Scene after = before;
        after.objects.push_back(makeObject("#20e0f0"));
        updateScenePalette(look, before, after);
        QVERIFY(hasBaseColor(look, 0xc07050) && hasBaseColor(look, 0x20e0f0));
        QVERIFY(std::ranges::starts_with(look.palette.colors, original.colors));
        QVERIFY(std::ranges::starts_with(look.palette.ramps, original.ramps));
        const PaletteParams extended = look.palette;
        updateScenePalette(look, after, before);
        QVERIFY(look.palette == extended);
    }

    void replacedSceneGetsNewPaletteUnlessEdited() {
        const Scene before{{makeObject("#c07050")}};
        const Scene after{{makeObject("#20e0f0")}};
        Look unedited = makeDerivedLook(before);
        Look edited = unedited;
        edited.palette.colors[0] = Rgb::fromPacked(0x123456);
        updateScenePalette(unedited, before, after);
        updateScenePalette(edited, before, after);
        QVERIFY(unedited.palette == makeDerivedLook(after).palette);
        QCOMPARE(edited.palette.colors[0].toHex(), "#123456");
        QVERIFY(hasBaseColor(edited, 0x20e0f0));
    }

    void chosenPaletteIsNeverExtended() {
        const Scene before{{makeObject("#c07050")}};
        Look look = makeDerivedLook(before);
        replacePalette(look, getDefaultPalette());
        updateScenePalette(look, before, {{makeObject("#20e0f0")}});
        QCOMPARE(look.palette.colors, getDefaultPalette());
    }
};

CEL_TEST(ScenePaletteTest);
#include "ScenePaletteTest.moc"
