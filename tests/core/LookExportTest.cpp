#include "core/export/LookExport.h"
#include "core/look/LookFile.h"
#include "core/look/LookKey.h"
#include "tests/support/Test.h"

/// Tests the content of an exported look: overrides, states, derived values and linked images.
class LookExportTest : public Test {
    Q_OBJECT

    Json exportAndParse(const Look& look) {
        RenderRequest request{.look = look};
        request.setScene({});
        writeFiles(encodeLookFiles(request, getTempPath("game/a.look.json")));
        return loadTempJson("game/a.look.json");
    }

private slots:
    void overridesNestAndRoundTrip() {
        Look look;
        LookKey("character.cel.enabled").write(look, true);
        LookKey("objects.Chest.metal.lines").write(look, "off");
        LookKey("objects.Chest.metal").write(look, 0.5);
        LookKey("materials.Brick.001.shade").write(look, "#102030");
        const Json file = lookToJson(look);
        QCOMPARE(file["character"], makeJson("{'cel': {'enabled': true}}"));
        QCOMPARE(file["materials"], makeJson("{'Brick.001': {'shade': '#102030'}}"));
        Warnings warnings;
        QVERIFY(lookFromJson(file, warnings) == look);
        QVERIFY(warnings.empty());
        QVERIFY(resolveCategoryLook(look, ObjectCategory::Character).cel.enabled &&
                !resolveCategoryLook(look, ObjectCategory::Background).cel.enabled);
        VERIFY_CONTAINS(captureError([] { LookKey("character.pixel.scale"); }), "whole image");
    }

    void stateInterpolatesFromExplicitStartValues() {
        Look look;
        applyState(look,
                   {.targetValues = makeJson("{'pixelate.strength': 0.6, 'character.rim.width': 0.8}"),
                    .startValues = makeJson("{'pixelate.strength': 0.2}")},
                   0.25);
        QCOMPARE(look.pixelate.strength, 0.3);
        QCOMPARE(getParamValue<double>(resolveCategoryLook(look, ObjectCategory::Character), "rim.width"), 0.5);
        QCOMPARE(getParamValue<double>(look, "rim.width"), 0.4);
    }

    void envelopeFollowsAttackHoldAndRelease() {
        const LookState state{.attack = 1, .hold = 2, .release = 4};
        for (const auto& [seconds, weight] : {std::pair(-1.0, 0.0), {0.25, 0.25}, {1, 1}, {3, 1}, {6, 0.25}, {7, 0}})
            QCOMPARE(state.getWeightAt(seconds), weight);
        QCOMPARE(LookState{.hold = 1}.getWeightAt(0), 1.0);
    }

    void builtInStatesAreExportedWithAccessibilityFlag() {
        const Json file = exportAndParse({});
        for (const char* name : {"impact", "low-health", "transition"})
            QCOMPARE(file.at("states").at(name).at("mayBother"), true);
        QCOMPARE(file["derived"]["mayBother"].at("highlights.enabled"), false);
    }

    void depthSpeedCompensatesForPitch() {
        for (const auto& [rule, pitch, factor] : {std::tuple("equal", 30, 2.0),
                                                  {"equal", 90, 1},
                                                  {"cot", 30, 1.732},
                                                  {"equal", 0, 4},
                                                  {"cot", 5, 4},
                                                  {"none", 30, 1}}) {
            Look look;
            look.camera.pitch = pitch;
            LookKey("movement.depthSpeed").write(look, rule);
            VERIFY_NEAR(exportAndParse(look)["derived"]["depthSpeed"].get<double>(), factor, 0.001);
        }
    }

    void imageLinksAreRelativeAndCopiedOnExport() {
        Look look;
        look.pixelate.image.path = writeTempFile("art/mask.png", "first");
        look.states = {
            {.name = "hit", .targetValues = {{"pixelate.image", writeTempFile("other/mask.png", "second")}}}};
        const QDir directory(getTempPath("looks"));
        const Json saved = lookToJson(look, directory);
        QCOMPARE(saved["pixelate"]["image"], "../art/mask.png");
        Warnings warnings;
        QVERIFY(lookFromJson(saved, warnings, directory) == look);

        const Json file = exportAndParse(look);
        for (const auto& [link, bytes] : {std::pair(file["pixelate"]["image"], "first"),
                                          {file["states"]["hit"]["set"]["pixelate.image"], "second"}}) {
            QVERIFY(!asText(link).contains(u'/'));
            QCOMPARE(readTempFile("game/" + asText(link)), bytes);
        }
    }
};

CEL_TEST(LookExportTest);
#include "LookExportTest.moc"
