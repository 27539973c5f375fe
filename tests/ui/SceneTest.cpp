#include "tests/ui/StudioTest.h"

class SceneTest : public StudioTest {
    Q_OBJECT

private slots:
    void hidingNodeIsUndoable() {
        const QImage before = grabViewport();
        clickControl("eye.Slider");
        QCOMPARE(countPixels(grabViewport(), 0xffd9493f), 0);
        pressKeys("Ctrl+Z");
        QCOMPARE(countDifferences(grabViewport(), before), 0);
    }

    void timelineScrubsAndStepsAtFrameRate() {
        QCOMPARE(getControlText("frameNumber"), "1 / 12");
        clickControl("scrubber", {0.98, 0.5});
        QCOMPARE(viewportModel().renderRequest().time, 11.0 / 12);
        clickControl("nextFrame");
        QCOMPARE(getControlText("frameNumber"), "1 / 12");
        selectOption("frameRate", "6 fps");
        pressKeys(",");
        QCOMPARE(getControlText("frameNumber"), "6 / 6");
        QCOMPARE(viewportModel().renderRequest().time, 5.0 / 6);
    }

    void playbackUsesIntegerFramesAndTogglesWithSpace() {
        std::set<double> times;
        const QObject connectionContext;
        connect(&viewportModel(), &ViewportModel::changed, &connectionContext,
                [&] { times.insert(viewportModel().renderRequest().time); });
        pressKeys("Space");
        QTRY_VERIFY_WITH_TIMEOUT(times.size() >= 4, 30'000);
        for (const double time : times)
            VERIFY_NEAR(time * 12, std::round(time * 12), 1e-9);
        pressKeys("Space");
        QVERIFY(!app().look()->playback()->playing());
    }

    void selectingRestPoseClearsClip() {
        selectOption("clip", "Rest pose");
        QCOMPARE(document().scene.objects[0].clip, "");
        QVERIFY(!waitForControl("play")->isEnabled());
        pressKeys("Ctrl+Z");
        QCOMPARE(waitForControl("clip")->property("displayText"), "Move");
    }

    void modelDroppedOnScenePanelIsAdded() {
        dropFiles({blocksModelPath}, "sceneTree");
        QCOMPARE(document().scene.objects.size(), 2);
        clickControl("node.blocks 2");
        pressKeys("Del");
        QCOMPARE(document().scene.objects.size(), 1);
    }

    void corruptModelIsReportedAndSceneIsUnchanged() {
        const Document before = document();
        dropFiles({writeTempFile("<b>broken.glb", "glTF and then nothing")});
        QCOMPARE(notifications().size(), 1);
        QCOMPARE(notifications()[0].title, "<b>broken.glb");
        QVERIFY(document() == before);
        clickControl("dismiss.0");
        QTRY_VERIFY(!isControlVisible("notice.0"));
    }

    void droppedPaletteIsApplied() {
        dropFiles({writeTempFile("two.hex", "000000\nffffff\n")});
        QVERIFY((collectColors(grabViewport()) == std::set<QRgb>{0xff000000, 0xffffffff}));
    }

    void exportedLookReproducesViewportOnCommandLine_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("walk");
        QTest::newRow("knight") << "models/kaykit_knight/Knight.glb" << "Walking_A";
        QTest::newRow("woman") << "models/quaternius_woman/Female_Casual.fbx" << "Female_Walk";
    }

    void exportedLookReproducesViewportOnCommandLine() {
        QFETCH(const QString, file);
        QFETCH(const QString, walk);
        dropFiles({getTestDataPath(file)});
        QCOMPARE(waitForControl("clip")->property("displayText"), walk);
        QVERIFY(app().look()->playback()->playing());
        enterText("pixel.scale", "4");
        expandSection("Dither");
        selectOption("dither.pattern", u"Bayer 2×2"_s);
        clickControl("scrubber", {0.02, 0.5});
        const QImage viewportImage = grabViewport();

        clickControls({"export", "exportLook"});
        pickFile(getTempPath("mine.look.json"));
        QVERIFY(QFile::exists(getTempPath("look.schema.json")));
        const QImage rendered =
            renderLookFile(getTestDataPath(file), getTempPath("mine.look.json"), walk, viewportImage.size());
        QCOMPARE(countDifferences(rendered, viewportImage), 0);
    }
};

CEL_TEST(SceneTest);
#include "SceneTest.moc"
