#include "tests/ui/StudioTest.h"

class StylesTest : public StudioTest {
    Q_OBJECT

    [[nodiscard]] const Look& look() const { return document().look(); }
    [[nodiscard]] const RenderRequest& getRenderRequest() const { return viewportModel().renderRequest(); }

    /// Holds `key` until the character moves, and returns the screen-space displacement in rendered pixels.
    glm::dvec2 measureWalkStep(Qt::Key key) {
        const Camera camera = getRenderRequest().camera();
        QTest::keyPress(window(), key);
        const glm::dvec3 from = getRenderRequest().cameraOverride.walkOffset;
        QVERIFY(QTest::qWaitFor([&] { return getRenderRequest().cameraOverride.walkOffset != from; }));
        const glm::dvec3 to = getRenderRequest().cameraOverride.walkOffset;
        QTest::keyRelease(window(), key);
        return camera.project(to) - camera.project(from);
    }

private slots:
    void categoryPageOverridesParameter() {
        clickControl("page.1");
        QVERIFY(!isControlVisible("section.Camera"));
        clickControl("switch.Cel bands");
        QCOMPARE(look().overrides.at("character.cel.enabled"), false);
        QCOMPARE(getLookValue("cel.enabled"), true);
        dragControl("edge.1", {-20, 0});
        QVERIFY(look().overrides.contains("character.cel.bands"));
        QVERIFY(look().cel.bands == loadBuiltInLook("pixel").cel.bands);
        clickControl("share.Cel bands");
        QVERIFY(!look().overrides.contains("character.cel.enabled"));
    }

    void selectionTabOverridesObjectAndMaterial() {
        clickControl("node.blocks");
        QCOMPARE(waitForControl("node.blocks")->property("detail"), "Character");
        clickControl("tab.3");
        selectOption("kind", "Background");
        QCOMPARE(waitForControl("node.blocks")->property("detail"), "Background");
        const QRgb brickOutline = 0xff000000 | generateMaterialRamp(Rgb::fromPacked(0xd9493f))[0].toPacked();
        const int inkPixelCount = countPixels(grabViewport(), brickOutline);
        selectOption("target", "Material: Brick");
        selectOption("lines", "Off");
        QCOMPARE(look().overrides.at("materials.Brick.lines"), "off");
        QCOMPARE_LT(countPixels(grabViewport(), brickOutline), inkPixelCount);
    }

    void pendingTextCommitsToPreviousSelection() {
        clickControls({"node.Base", "tab.3", "dither"});
        typeText("0.25");
        clickControl("node.Slider");
        QVERIFY((look().overrides == std::map<QString, Json>{{"objects.Base.dither", 0.25}}));
    }

    void builtInLookPreservesUserStates() {
        store().edit({}, [](Document& edited) { edited.look().states.push_back({.name = "poison"}); });
        clickControl("look.Plain");
        QCOMPARE(look().states.back().name, "poison");
    }

    void statePreviewDoesNotModifyDocument() {
        const QImage before = grabViewport();
        enterText("weight.low-health", "50");
        QCOMPARE(getRenderRequest().look.pixelate.strength, 0.5);
        enterText("weight.low-health", "0");
        clickControl("trigger.impact");
        QVERIFY(getRenderRequest().look.palette.mode.is(PaletteMode::Gray));
        QTRY_VERIFY(getRenderRequest().look == look());
        QVERIFY(!app().project()->controller()->modified());
        QCOMPARE(countDifferences(grabViewport(), before), 0);
    }

    void pixelationExclusionAreaIsDraggableInViewport() {
        expandSection("Pixelation");
        clickControl("switch.Pixelation");
        selectOption("pixelate.mask", "Toward the edges");
        clickControl("pixelate.spare");
        const glm::dvec4 initialArea = look().pixelate.excludedRects.at(0);
        const QSize size = waitForControl("viewportOverlay")->size().toSize();
        dragControl("area.0", {size.width() / 4, -size.height() / 2});
        VERIFY_NEAR(look().pixelate.excludedRects.at(0), initialArea + glm::dvec4(0.25, -0.5, 0, 0), 0.01);
        pressKeys("Ctrl+Z");
        QVERIFY(look().pixelate.excludedRects.at(0) == initialArea);
    }

    void missingMaskFileIsReported() {
        const QString maskPath = getTempPath("mask.png");
        makeImage(1, {0xffffffff}).save(maskPath);
        expandSection("Pixelation");
        clickControl("switch.Pixelation");
        selectOption("pixelate.mask", "From an image");
        clickControl("pixelate.image");
        pickFile(maskPath);
        QCOMPARE(look().pixelate.image.path, maskPath);
        QFile::remove(maskPath);
        pressKeys(".");
        QTRY_VERIFY(!notifications().isEmpty() && notifications().last().title == "mask.png");
    }

    void rampFieldParsesTypedIndices() {
        selectOption("palette.mode", "Along ramps");
        enterText("ramp.1", "0, 3 5");
        QVERIFY((look().palette.ramps.at(0).colors == std::vector{0, 3, 5}));
    }

    void cameraAnimatesToSavedView() {
        expandSection("Camera");
        dragControl("viewport", {0, 100});
        enterText("newView", "Above");
        pressKeys("Home");
        // 2 s, because a loaded machine renders few frames.
        store().edit({}, [](Document& edited) { edited.look().camera.glideSeconds = 2; });
        std::set<double> pitches;
        const QObject connectionContext;
        connect(&viewportModel(), &ViewportModel::changed, &connectionContext,
                [&] { pitches.insert(getRenderRequest().camera().pitch); });
        clickControl("view.Above");
        QCOMPARE(getLookValue("camera.pitch"), 70);
        QTRY_COMPARE_WITH_TIMEOUT(getRenderRequest().camera().pitch, 70, 30'000);
        QVERIFY(std::ranges::any_of(pitches, [](double pitch) { return pitch > 30 && pitch < 70; }));
    }

    void playModeSpeedIsEqualAlongBothScreenAxes() {
        const Document before = document();
        clickControl("walk");
        const glm::dvec2 rightStep = measureWalkStep(Qt::Key_D);
        QVERIFY(rightStep.x > 0 && std::abs(rightStep.y) < 1e-6);
        QCOMPARE(getRenderRequest().scene.objects[0].rotation.y, 90);

        // With both keys pressed, the foreshortening correction makes the movement 45 degrees on the screen.
        QTest::keyPress(window(), Qt::Key_D);
        const glm::dvec2 diagonal = measureWalkStep(Qt::Key_W);
        QTest::keyRelease(window(), Qt::Key_D);
        VERIFY_NEAR(diagonal.y / diagonal.x, -1.0, 1e-6);
        QVERIFY(getRenderRequest().cameraOverride.targetOffset == getRenderRequest().cameraOverride.walkOffset);

        pressKeys("Escape");
        QVERIFY(getRenderRequest().scene == before.scene);
        QVERIFY(document() == before);
    }
};

CEL_TEST(StylesTest);
#include "StylesTest.moc"
