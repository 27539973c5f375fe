#include "core/sprite/SpriteEdits.h"
#include "tests/ui/StudioTest.h"

/// Operations on all frames of a large sprite run as background jobs, during which the user can continue editing.
class LargeSpriteTest : public StudioTest {
    Q_OBJECT

    static constexpr Rgba red{255, 0, 0, 255};

    void setUp() override {
        StudioTest::setUp();
        clickControls({"workspace.1", "addSampleSprite"});
        editor().edit("Many", [](Sprite& edited) {
            resizeFrames(edited, {128, 128});
            edited.animations.resize(600, edited.animations[0]);
            for (int i = 0; i < 600; ++i) {
                edited.animations[i].name = u"take %1"_s.arg(i);
                edited.animations[i].frames.resize(i < 490 || i > 510 ? 1 : 4, edited.animations[0].frames[0]);
            }
        });
        QTRY_VERIFY_WITH_TIMEOUT(!editor().bake().hasPendingFrames(), 60'000);
    }

    SpriteEditor& editor() { return *app().skin()->editor(); }
    static bool hasRed(const Actor& actor) {
        return actor.animations.back().frames[0].raster.pixels.getPixel(actor.pivot - QPoint(0, 10)) == red;
    }

private slots:
    void longAnimationListScrollsAndAcceptsMovedFrames() {
        const size_t frameCount = 4;
        editor().select(&SpriteEditor::SelectionIndices::animation, 500);
        clickControl("animations.take 499");
        QCOMPARE(editor().selection().animation, 499);
        QVERIFY(!isControlVisible("animations.take 100"));
        clickControl("animations.take 495");
        const QPoint initialPoint = getControlPoint("animations.take 494");
        app().skin()->animations()->duplicateItem();
        QCOMPARE(getControlPoint("animations.take 494"), initialPoint);
        pressKeys("Ctrl+Z");
        waitForControl("animations.list")->forceActiveFocus(Qt::TabFocusReason);
        for (int step = 0; step < 3; ++step)
            pressKeys("Down");
        QCOMPARE(editor().selection().animation, 499);

        clickControls({"reel.more", "reel.send", "destination.take 497"});
        QCOMPARE(sprite().animations[497].frames.size(), frameCount + 1);
        clickControls({"reel.more", "reel.send"});
        waitForControl("destination.take 499");
        pressKeys("Down");
        pressKeys("Return");
        QCOMPARE(sprite().animations[500].frames.size(), frameCount + 1);
        QCOMPARE(sprite().animations[499].frames.size(), frameCount - 2);
        clickControls({"reel.more", "reel.send"});
        waitForControl("destination.take 499");
        pressKeys("Ctrl+3");
        QVERIFY(!isControlVisible("destination.take 499"));
    }

    void editDuringBackgroundResizeIsPreserved() {
        editor().resizeFrames({100, 100});
        QCOMPARE(sprite().frameSize(), QSize(128, 128));
        fillSkinWithRed();
        waitUntilIdle();
        QCOMPARE(sprite().frameSize(), QSize(100, 100));
        QVERIFY(sprite().skins[0].raster.pixels.getPixel({0, 0}) == red);
        pressKeys("Ctrl+Z");
        QCOMPARE(sprite().frameSize(), QSize(128, 128));

        const QString name = sprite().name;
        editor().resizeFrames({100, 100});
        app().skin()->sprites()->renameItem("Other");
        waitUntilIdle();
        QCOMPARE(sprite().frameSize(), QSize(128, 128));
        VERIFY_CONTAINS(notifications().at(0).text, name + " was renamed or removed");
    }

    void undoCancelsBackgroundResizeAndPreservesRedo() {
        fillSkinWithRed();
        editor().resizeFrames({100, 100});
        store().undo();
        waitUntilIdle();
        QCOMPARE(sprite().frameSize(), QSize(128, 128));
        QCOMPARE(store().redoText(), "Paint");

        editor().resizeFrames({100, 100});
        app().setWorkspace(AppContext::Workspace::Rooms);
        waitUntilIdle();
        QCOMPARE(sprite().frameSize(), QSize(100, 100));
        pressKeys("Ctrl+Z");
        QVERIFY(isControlVisible("reel.more"));
    }

    void mudSimulationRunsUnlessStopped() {
        app().skin()->mudController()->toggleSimulation(MudController::Mode::Mud);
        app().skin()->mudController()->toggleSimulation(MudController::Mode::Mud);
        waitUntilIdle();
        QVERIFY(!store().isInUndoGroup() && !app().skin()->mudController()->hasMud());
        clickControl("mud.run");
        QTRY_VERIFY_WITH_TIMEOUT(app().skin()->mudController()->hasMud(), 60'000);
    }

    void lookupSheetEventuallyShowsAllFrames() {
        clickControl("result.mode.2");
        const auto countVisibleFrames = [&] {
            const PaintSurface sheet = app().skin()->resultPane()->surface();
            int count = 0;
            for (int y = 0; y < sheet.size.height(); y += 128)
                for (int x = 0; x < sheet.size.width(); x += 128)
                    count +=
                        int(sheet.mapToTexel(QPoint(x, y) + sprite().getAnchorPixel() - QPoint(0, 10)).has_value());
            return count;
        };
        QTRY_COMPARE_WITH_TIMEOUT(countVisibleFrames(), sprite().frameCount(), 60'000);
    }

    void actorUpdatesWhenSkinChanges() {
        RoomEditor& roomEditor = *app().room()->editor();
        roomEditor.addSample();
        const size_t actorCount = roomEditor.room().actors.size();
        roomEditor.addSprite(0);
        pressKeysAndWait("Ctrl+2");
        QCOMPARE(roomEditor.room().actors.size(), actorCount + 1);
        QVERIFY(!hasRed(roomEditor.room().actors.back()));
        fillSkinWithRed();
        app().jobQueue()->cancelCurrentJob();
        waitUntilIdle();
        pressKeys("Ctrl+2");
        pressKeysAndWait("Ctrl+3");
        QVERIFY(hasRed(roomEditor.room().actors.back()));
    }
};

CEL_TEST(LargeSpriteTest);
#include "LargeSpriteTest.moc"
