#include "core/look/LookFile.h"
#include "core/look/LookKey.h"
#include "tests/support/Test.h"

class LookTest : public Test {
    Q_OBJECT

    static Look parseTestLook(const QString& members, Warnings& warnings) {
        return lookFromJson(makeJson("{'format': 'celsmith.look', 'version': 1, " + members + "}"), warnings);
    }
    static Look parseTestLook(const QString& members) {
        Warnings warnings;
        Look look = parseTestLook(members, warnings);
        QVERIFY(warnings.empty());
        return look;
    }

    /// Returns a valid value of `param` that differs from its default.
    static Json getNonDefaultValue(const Param& param) {
        const Json defaultValue = readParam(Look(), param);
        if (defaultValue.is_boolean())
            return !defaultValue.get<bool>();
        if (defaultValue.is_number())
            return defaultValue == param.range.max ? param.range.min : param.range.max;
        if (std::holds_alternative<NormalizedRects*>(param.field))
            return makeJson("[[0, 0.5, 1, 0.25]]");
        if (std::holds_alternative<Ramps*>(param.field))
            return makeJson("{'skin': [2, 0]}");
        if (std::holds_alternative<SavedViews*>(param.field))
            return makeJson("{'side': {'pitch': 0, 'yaw': 90}}");
        if (std::holds_alternative<ImageLink*>(param.field))
            return QDir().absoluteFilePath("mask.png");
        if (defaultValue.is_array())
            return Json::array({defaultValue.empty() ? Json("#123456") : defaultValue.back()});
        if (param.options.empty())
            return "#123456";
        return defaultValue == param.options.back().name ? param.options.front().name : param.options.back().name;
    }

private slots:
    void eachParameterIsIndependentAndRoundTrips() {
        QVERIFY(!getLookParams().empty());
        for (const Param* param : getLookParams()) {
            Look look;
            writeParam(look, *param, getNonDefaultValue(*param));
            QVERIFY2(look != Look(), param->key);
            for (const Param* otherParam : getLookParams())
                QVERIFY2((readParam(look, *otherParam) == readParam(Look(), *otherParam)) == (otherParam != param),
                         otherParam->key);
            Warnings warnings;
            QVERIFY2(lookFromJson(parseJson(formatJson(lookToJson(look))), warnings) == look, param->key);
            QVERIFY(warnings.empty());
            LookKey({}, *param).reset(look);
            QVERIFY2(look == Look(), param->key);
        }
    }

    void editingCopyLeavesStoredValuesOfOriginal() {
        const Look original = parseTestLook("'rim.width': 0.25");
        Look copy = original;
        LookKey("rim.width").write(copy, 0.75);
        QCOMPARE(getParamValue<double>(original, "rim.width"), 0.25);
        QCOMPARE(getParamValue<double>(copy, "rim.width"), 0.75);
    }

    void footprintAddsFilterRadiiToWidestLine() {
        const auto getFootprint = [](const QString& members) {
            return computeFootprint(resolveCategoryLooks(parseTestLook(members)));
        };
        const QString lines = "'outline.side': 'outside', 'outline.width': 2, 'character.outline.width': 3, "
                              "'highlights.offset': 4, 'pixelate.cell': 10";
        QCOMPARE(getFootprint(lines).getTotalRadius(), 3);
        QVERIFY(!getFootprint(lines).readsNeighbors && !getFootprint(lines).variesBackdrop);
        const EffectFootprint footprint = getFootprint(
            lines + ", 'background.highlights.enabled': true, 'pixel.antialias': true, 'pixelate.mode': 'grid'");
        QCOMPARE(footprint.lineRadius, 2 + 4 + 1);
        QCOMPARE(footprint.radius, 1 + 10);
        QVERIFY(footprint.readsNeighbors && footprint.isLongRange && footprint.variesBackdrop);
    }

    void eachParameterRejectsInvalidValuesNamingKey() {
        for (const Param* param : getLookParams()) {
            std::vector<Json> invalidValues{Json(), makeJson("{'a': 'b'}"), makeJson("['a']")};
            if (!std::holds_alternative<ImageLink*>(param->field))
                invalidValues.emplace_back("nonsense");
            if (readParam(Look(), *param).is_number())
                invalidValues.insert(invalidValues.end(), {Json(param->range.min - 1), Json(param->range.max + 1)});
            Look look;
            for (const Json& value : invalidValues)
                VERIFY_CONTAINS(captureError([&] { writeParam(look, *param, value); }), param->key);
            QVERIFY(look == Look());
        }
    }

    void eachConditionIsSatisfiable() {
        for (const Param* param : getLookParams()) {
            const QStringList condition = QString(param->condition).split(u'=');
            for (const QString& value : condition.value(1).split(u'|', Qt::SkipEmptyParts)) {
                Look look;
                const Param& otherParam = requireParam(condition[0]);
                writeParam(look, otherParam, valueFromText(otherParam, value));
                QVERIFY2(LookKey({}, *param).isActive(look), param->key);
            }
        }
        QVERIFY(!LookKey("camera.fieldOfView").isActive(Look()));
    }

    void builtInLooksHaveDocumentedValues() {
        const Json plain = lookToJson(loadBuiltInLook("plain"));
        QCOMPARE(plain["pixel"]["scale"], 1);
        QCOMPARE(plain["palette"]["mode"], "off");
        QCOMPARE(plain["palette"]["metric"], "hue");
        QCOMPARE(lookToJson(Look())["palette"]["metric"], "oklab");
        QCOMPARE(plain["dither"]["pattern"], "none");
        const Json pixel = lookToJson(loadBuiltInLook("pixel"));
        QCOMPARE(pixel["camera"]["projection"], "orthographic");
        QCOMPARE(pixel["camera"]["pitch"], 30);
        QCOMPARE(pixel["palette"]["mode"], "material");
        for (const char* key : {"/cel/enabled", "/shadow/enabled", "/outline/depth/enabled"}) {
            QCOMPARE(plain.at(Json::json_pointer(key)), false);
            QCOMPARE(pixel.at(Json::json_pointer(key)), true);
        }
    }

    void missingKeysUseDefaults() {
        Look expected;
        expected.pixel.scale = 4;
        QVERIFY(parseTestLook("'pixel': {'scale': 4}") == expected);
        QVERIFY(parseTestLook("'pixel.scale': 4.0") == expected);
    }

    void unknownKeyWarningSuggestsClosestKey() {
        Warnings warnings;
        QVERIFY(parseTestLook("'pixel': {'scael': 4}", warnings) == Look());
        QCOMPARE(warnings.size(), 1U);
        VERIFY_CONTAINS(warnings[0].toString(), "pixel.scale");
    }

    void errorsNameFileAndLocation() {
        const Json json =
            makeJson("{'format': 'celsmith.look', 'version': 1, 'palette': {'colors': ['#000000', 'red']}}");
        const QString path = writeTempFile("a.look.json", json.dump().c_str());
        Warnings warnings;
        VERIFY_CONTAINS(captureError([&] { loadLook(path, warnings); }), "a.look.json: palette.colors.1");
        VERIFY_CONTAINS(captureError([] { parseTestLook("'pixel': {'scale': 1.5}"); }), "pixel.scale");
        VERIFY_CONTAINS(captureError([] { parseTestLook("'states': {'hit': {'set': {'pixel.scale': 0}}}"); }),
                        "states.hit");
        VERIFY_CONTAINS(captureError([] { parseTestLook("'version': 2"); }), "newer");
    }

    void statesInterpolateNumbersAndSwitchOtherValues() {
        const Look base = parseTestLook("'states': {'hit': {'attack': 0.25, 'set': "
                                        "{'camera.pitch': 70, 'pixel.scale': 5, 'cel.enabled': true}}}");
        const auto applyWeight = [&](double weight) {
            Look look = base;
            applyState(look, base.states[0], weight);
            return look;
        };
        QVERIFY(applyWeight(0) == base);
        QCOMPARE(applyWeight(0.25).camera.pitch, 40.0);
        QCOMPARE(applyWeight(0.25).pixel.scale, 2);
        QVERIFY(applyWeight(0.001).cel.enabled);
        QCOMPARE(applyWeight(1).camera.pitch, 70.0);
        QCOMPARE(base.states[0].attack, 0.25);
        Warnings warnings;
        QVERIFY(lookFromJson(lookToJson(base), warnings) == base);
    }

    void stateDoesNotInterpolateFromSentinelZero() {
        Look look = parseTestLook("'states': {'near': {'set': {'camera.pixelsPerUnit': 40}}}");
        const LookState state = look.states[0];
        applyState(look, state, 0.05);
        QCOMPARE(look.camera.pixelsPerUnit, 40.0);
        look.camera.pixelsPerUnit = 20;
        applyState(look, state, 0.5);
        QCOMPARE(look.camera.pixelsPerUnit, 30.0);
    }
};

CEL_TEST(LookTest);
#include "LookTest.moc"
