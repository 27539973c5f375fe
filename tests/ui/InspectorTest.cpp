#include "tests/ui/StudioTest.h"

class InspectorTest : public StudioTest {
    Q_OBJECT

private slots:
    void everyParameterHasControl() {
        for (const EffectDescriptor& effect : getLookEffects()) {
            expandSection(effect.label);
            for (const Param& param : effect.params) {
                if (const QStringList condition = QString(param.condition).split('='); condition.size() == 2) {
                    const Param& conditionParam = requireParam(condition[0]);
                    store().edit({}, [&](Document& edited) {
                        writeParam(edited.look(), conditionParam,
                                   valueFromText(conditionParam, condition[1].section('|', 0, 0)));
                    });
                }
                if (const QString moreButton = u"more."_s + effect.label;
                    param.advanced && getControlText(moreButton) == "More settings")
                    clickControl(moreButton);
                const QString key = param.key;
                const QString name =
                    std::visit(Overloaded{[&](auto*) { return QString(key); },
                                          [&](bool*) -> QString {
                                              return key == effect.toggleKey ? u"switch."_s + effect.label : key;
                                          },
                                          [&](Rgb*) -> QString { return key + ".hex"; },
                                          [&](Palette*) { return key == "palette.colors" ? u"swatch.0"_s : key; },
                                          [](CelBands*) { return u"bands"_s; }},
                               param.field);
                QTRY_VERIFY2(isControlVisible(name), param.key);
                store().undo();
            }
        }
    }

    void numberDragIsOneUndoStep() {
        const QImage before = grabViewport();
        // The slider spans 1 to 12.
        dragControl("pixel.scale", {int(waitForControl("pixel.scale")->width() * 4 / 11), 0});
        QCOMPARE(getLookValue("pixel.scale"), 7);
        QVERIFY(countDifferences(grabViewport(), before) > 0);
        pressKeys("Ctrl+Z");
        QCOMPARE(getLookValue("pixel.scale"), 3);
        QCOMPARE(store().undoText(), "");
        QCOMPARE(countDifferences(grabViewport(), before), 0);
        pressKeys("Ctrl+Shift+Z");
        QCOMPARE(getLookValue("pixel.scale"), 7);
    }

    void numberFieldAcceptsUnitAndDecimalComma() {
        expandSection("Depth lines");
        enterText("outline.depth.threshold", "0,375 m");
        QCOMPARE(getLookValue("outline.depth.threshold"), 0.375);
        QCOMPARE(getControlText("outline.depth.threshold"), "0.375 m");
    }

    void invalidValueShowsInlineError() {
        enterText("pixel.scale", "99");
        QCOMPARE(getLookValue("pixel.scale"), 3);
        VERIFY_CONTAINS(getControlText("problem.pixel.scale"), "from 1 to 64");
        enterText("pixel.scale", "2");
        QVERIFY(!isControlVisible("problem.pixel.scale"));
    }

    void numberFieldStepsByArrowKeyAndResets() {
        waitForControl("pixel.scale")->forceActiveFocus(Qt::TabFocusReason);
        pressKeys("Up");
        pressKeys("Up");
        pressKeys("Down");
        QCOMPARE(getLookValue("pixel.scale"), 4);
        hoverControl("pixel.scale");
        clickControl("reset.pixel.scale");
        QCOMPARE(getLookValue("pixel.scale"), 1);
    }

    void effectToggleAndComboBoxEditLook() {
        clickControl("switch.Palette");
        QCOMPARE(getLookValue("palette.mode"), "off");
        QCOMPARE(waitForControl("palette.mode")->property("displayText"), "Off");
        clickControl("switch.Palette");
        QCOMPARE(getLookValue("palette.mode"), "material");
        expandSection("Dither");
        selectOption("dither.pattern", u"Bayer 4×4"_s);
        QCOMPARE(getLookValue("dither.pattern"), "bayer4");
        pressKeys("Ctrl+Z");
        QCOMPARE(waitForControl("dither.pattern")->property("displayText"), "None");
    }

    void escapeClosesComboBox() {
        expandSection("Dither");
        clickControl("dither.pattern");
        waitForControl("dither.pattern.1");
        pressKeys("Escape");
        QTRY_VERIFY(!isControlVisible("dither.pattern.1"));
    }

    void cameraPresetSetsYawAndPitch() {
        expandSection("Camera");
        clickControl("presets.Camera.1");
        QCOMPARE(getLookValue("camera.yaw"), 45);
        QCOMPARE(getLookValue("camera.pitch"), 30);
    }

    void editingSwatchRecolorsViewport() {
        const Palette& colors = store().look().palette.colors;
        const int initialCount = countPixels(grabViewport(), 0xffd9493f);
        QVERIFY(initialCount > 1000);
        clickControl(u"swatch.%1"_s.arg(std::ranges::find(colors, Rgb::fromPacked(0xd9493f)) - colors.begin()));
        enterText("picker.hex", "DB4B41");
        const int recoloredCount = countPixels(grabViewport(), 0xffdb4b41);
        QVERIFY(recoloredCount >= initialCount); // The colour picker's handle has the same colour.
        dragControl("picker.square", {-40, 20});
        QCOMPARE(countPixels(grabViewport(), 0xffdb4b41), 0);
        pressKeys("Ctrl+Z");
        QCOMPARE(countPixels(grabViewport(), 0xffdb4b41), recoloredCount);
    }

    void celBandsCanBeDraggedSplitAndRemoved() {
        dragControl("edge.2", {int(waitForControl("bands")->width() * 0.3), 0});
        VERIFY_NEAR(getLookValue("cel.bands")[2]["from"].get<double>(), 0.58 + 0.3, 0.02);
        dragControl("edge.1", {230, 0}); // The threshold is clamped to that of the next band.
        QCOMPARE(getLookValue("cel.bands")[1]["from"], getLookValue("cel.bands")[2]["from"]);
        clickControl("bands.add");
        QCOMPARE(getLookValue("cel.bands").size(), 4);
        clickControl("bands.remove");
        QCOMPARE(getLookValue("cel.bands").size(), 3);
    }

    void builtInLookPreservesCamera() {
        expandSection("Camera");
        enterText("camera.yaw", "20");
        clickControl("look.Plain");
        QCOMPARE(getLookValue("cel.enabled"), false);
        QCOMPARE(getLookValue("camera.yaw"), 20);
    }

    void numberFieldOverridesShortcutsForNumericKeys() {
        expandSection("Camera");
        waitForControl("camera.pitch")->forceActiveFocus(Qt::TabFocusReason);
        typeText(".5");
        pressKeys("Return");
        QCOMPARE(getLookValue("camera.pitch"), 0.5);
    }
};

CEL_TEST(InspectorTest);
#include "InspectorTest.moc"
