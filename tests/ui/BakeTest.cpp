#include "core/io/project/ProjectFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/look/LookEdits.h"
#include "core/sprite/FrameSequence.h"
#include "core/sprite/Lookup.h"
#include "tests/ui/StudioTest.h"

class BakeTest : public StudioTest {
    Q_OBJECT

    static constexpr Rgba cyan{0, 255, 255, 255};

    void runBakeCommand(const QString& command) {
        clickControl("menu.bake");
        clickAndWait("command." + command);
    }

    BakeController& bakeController() { return *app().exports()->bakeController(); }

    [[nodiscard]] std::vector<QPoint> findPaintedTexels() const {
        std::vector<QPoint> texels;
        const Raster& skin = sprite().skins[0].raster.pixels;
        for (int y = 0; y < skin.size().height(); ++y)
            for (int x = 0; x < skin.size().width(); ++x)
                if (skin.getPixel({x, y}) == cyan)
                    texels.emplace_back(x, y);
        return texels;
    }

    [[nodiscard]] QRect getSliderFrontRect() const {
        return sprite().model.value_or(ModelLink()).uvLayout.findIsland("Slider")->getRect(UvLayout::Face::Front);
    }

private slots:
    void sheetDialogKeepsFractionalScale() {
        pressKeys("Ctrl+B");
        selectOption("sheet.scale", "Fixed");
        enterText("sheet.pixelsPerUnit", "13.5");
        QCOMPARE(document().sheets.at(0).pixelsPerUnit, 13.5);
        QCOMPARE(getControlText("sheet.pixelsPerUnit"), "13.5");
    }

    void spritePlaysAtItsRealSizeAndFollowsTheLook() {
        const auto countPreviewPixels = [&](QRgb color) {
            return countPixels(waitForControl("spritePreview.image")->property("image").value<QImage>(), color);
        };
        clickControl("showSprite");
        QTRY_VERIFY_WITH_TIMEOUT(countPreviewPixels(0xffd9493f) > 0, 60'000);
        // Eight directions fill a grid of three by three cells of 64 pixels.
        VERIFY_NEAR(waitForControl("spritePreview.image")->width() * window()->devicePixelRatio(), 192.0, 0.01);
        store().edit("Palette", [](Document& edited) { replacePalette(edited.look(), {Rgb::fromPacked(0x00ffff)}); });
        QTRY_VERIFY_WITH_TIMEOUT(countPreviewPixels(0xff00ffff) > 0, 60'000);
        clickControl("spritePreview.close");
        QTRY_VERIFY(!isControlVisible("spritePreview"));
    }

    void sheetIsPreviewedExportedAndRebaked() {
        pressKeys("Ctrl+B");
        enterText("sheet.directions", "3");
        clickControl("loops.Move");
        QTRY_VERIFY_WITH_TIMEOUT(getControlText("sheet.summary").contains("39 frames"), 60'000);
        const auto preview = waitForControl("sheet.preview")->property("image").value<QImage>();
        clickControl("sheet.export");
        pickFile(getTempPath("blocks.png"));
        const FrameSequence sheet = loadFrameSequence(getTempPath("blocks.png"));
        QCOMPARE(sheet.tags.size(), 3);
        QVERIFY(std::ranges::any_of(sheet.frames, [&](const FrameSequence::Frame& frame) {
            return countDifferences(frame.image, preview.copy(64, 0, 64, 64)) == 0;
        }));

        const QByteArray exportedBytes = readTempFile("blocks.png");
        QFile::remove(getTempPath("blocks.png"));
        pressKeysAndWait("F6");
        QCOMPARE(readTempFile("blocks.png"), exportedBytes);

        saveProjectAs("p.celsmith");
        QFile::remove(getTempPath("blocks.png"));
        runWithoutWarnings({"bake", getTempPath("p.celsmith")});
        QCOMPARE(loadFrameSequence(getTempPath("blocks.png")).frames.size(), 39);
        runWithoutWarnings({"bake", getTempPath("p.celsmith")});

        // Neither the command line nor the studio overwrites a file that was modified after the bake.
        writeTempFile("blocks.png", "mine");
        VERIFY_CONTAINS(runCelsmith({"bake", getTempPath("p.celsmith")}).errorOutput, "stay as they are: blocks.png");
        bakeController().editSettings({}, [](SheetSettings& settings) { settings.directionCount = 2; });
        pressKeys("Ctrl+S");
        QCOMPARE(runCelsmith({"bake", getTempPath("p.celsmith")}).exitCode, 1);
        pressKeys("F6");
        QCOMPARE(getControlText("edited.names"), "blocks.png");
        QCOMPARE(readTempFile("blocks.png"), "mine");
        clickAndWait("edited.replace");
        QCOMPARE(loadFrameSequence(getTempPath("blocks.png")).frames.size(), 26);
    }

    void paintingOnModelUpdatesSprite() {
        runBakeCommand("sendToSkin");
        waitForControl("result.canvas");
        QCOMPARE(sprite().animations.size(), 8);
        QCOMPARE(app().skin()->bakeErrors()->property("count"), 0);
        pressKeys("Ctrl+1");
        const QImage unpainted = grabViewport();
        pressKeys("N");
        app().paintController()->setProperty("color", QColor(Qt::cyan));
        dragMouse(projectToWindow({-1.2, 1, 0.5}), projectToWindow({-0.8, 1, 0.5}));
        const std::vector<QPoint> texels = findPaintedTexels();
        QCOMPARE_GT(texels.size(), 3);
        for (const QPoint texel : texels)
            QVERIFY(getSliderFrontRect().contains(texel));
        const SpriteEditor& editor = *app().skin()->editor();
        QVERIFY(editor.compositedSkin().getPixel(texels[0]) == cyan);
        QVERIFY(std::ranges::any_of(texels, [&](QPoint texel) { return editor.bake().isTexelUsed(texel); }));
        pressKeys("Escape");
        QCOMPARE_GT(countDifferences(grabViewport(), unpainted), 100);

        // Changing the frame rate preserves the texels, and a new UV layout remaps them in one undo step.
        pressKeys("Ctrl+B");
        enterText("sheet.fps", "4");
        enterText("sheet.width", "128");
        enterText("sheet.height", "128");
        clickAndWait("sheet.sendToSkin");
        QCOMPARE(sprite().animations[0].frames.size(), 4);
        QVERIFY(findPaintedTexels() == texels);
        pressKeys("Ctrl+B");
        clickAndWait("sheet.newLayout");
        QCOMPARE_GT(findPaintedTexels().size(), 2 * texels.size());
        QVERIFY(getSliderFrontRect().contains(findPaintedTexels()[0]));
        pressKeys("Ctrl+Z");
        QVERIFY(findPaintedTexels() == texels);

        saveProject(document(), getTempPath("p.celsmith"));
        const Document reopened = openDocument(getTempPath("p.celsmith")).document;
        QVERIFY(reopened.sprites == document().sprites && reopened.sheets == document().sheets);
    }

    void rapidClicksOnModelAreAllPainted() {
        runBakeCommand("sendToSkin");
        pressKeys("Ctrl+1");
        pressKeys("N");
        app().paintController()->setProperty("color", QColor(Qt::cyan));
        const QPoint left = projectToWindow({-1.3, 1, 0.5});
        const QPoint right = projectToWindow({-0.7, 1, 0.5});
        for (const QPoint point : {left, right})
            QTest::mouseClick(window(), Qt::LeftButton, {}, point);
        waitForReadbacks();
        QCOMPARE(findPaintedTexels().size(), 2);
    }

    void sendToRoomBakesCurrentView() {
        const QSize size = viewportModel().renderedSize();
        runBakeCommand("sendToRoom");
        waitForControl("room.canvas");
        QCOMPARE(document().rooms.at(0).size(), size);
        QVERIFY(!RoomMaps(document().rooms[0]).mask().isBlank());
        saveProject(document(), getTempPath("p.celsmith"));
        QVERIFY(openDocument(getTempPath("p.celsmith")).document.rooms == document().rooms);
    }

    void bakeCanBeCanceled() {
        bakeController().editSettings({}, [](SheetSettings& settings) {
            settings.fps = 120;
            settings.directionCount = 32;
            settings.cellSize = {256, 256};
        });
        bakeController().sendToSkin(false);
        QTRY_VERIFY_WITH_TIMEOUT(app().jobQueue()->property("progress").toDouble() > 0, 60'000);
        app().jobQueue()->cancelCurrentJob();
        waitUntilIdle();
        QVERIFY(document().sprites.empty() && notifications().isEmpty());
    }

    void rebakePreservesManualEdits() {
        runBakeCommand("sendToSkin");
        store().edit("Touch up", [](Document& edited) {
            std::vector<Animation>& animations = edited.sprites[0].animations;
            animations[0].name = "mine";
            animations[1].frames[0].duration = 500;
            std::ranges::reverse(animations[3].frames);
            for (Animation& animation : std::span(animations).first(4))
                animation.frames[0].raster.pixels.setPixel({0, 0}, cyan);
        });
        const Sprite edited = sprite();
        pressKeysAndWait("F6");
        QVERIFY(sprite() == edited);

        // With four directions, the side view has a different direction index.
        bakeController().editSettings({}, [](SheetSettings& settings) { settings.directionCount = 4; });
        for (int iteration = 0; iteration < 2; ++iteration) {
            pressKeysAndWait("F6");
            QCOMPARE(sprite().animations.size(), 6);
            QList<bool> painted;
            for (const Animation& animation : sprite().animations)
                painted << (animation.frames[0].raster.pixels.getPixel(sprite().getAnchorPixel() -
                                                                       edited.getAnchorPixel()) == cyan);
            QCOMPARE(painted, (QList{true, true, false, false, true, true}));
            QCOMPARE(sprite().animations[0].name, "mine");
            QCOMPARE(sprite().animations[4].frames[0].duration, 500);
        }
    }

    void missingClipOrModelDoesNotBlockOtherBakes() {
        runBakeCommand("sendToRoom");
        runBakeCommand("sendToSkin");
        const Room room = document().rooms.at(0);
        store().edit("Lose", [](Document& edited) {
            edited.sheets = {{.object = ItemReference(edited.scene.objects[0]), .oneShotClips = {"Gone"}}};
            edited.scene.objects[0].position.x = 1;
            edited.scene.objects.push_back({.name = "Lost"});
        });
        pressKeysAndWait("F6");
        QVERIFY(document().rooms.at(0) == room);
        QString messages;
        for (const Notification& notification : notifications())
            messages += notification.text;
        VERIFY_CONTAINS(messages, "\"Gone\" any more");
        VERIFY_CONTAINS(messages, "\"Lost\" is missing");
    }

    void newUvLayoutRemapsHandDrawnAnimation() {
        runBakeCommand("sendToSkin");
        const auto findTexel = [this](const Animation& animation) {
            const Rgba color = animation.frames[0].raster.pixels.getPixel(sprite().getAnchorPixel() - QPoint(2, 9));
            return MapIndex(sprite().map.pixels.toImage()).findTexel(color.rgb()).value_or(QPoint(-1, -1));
        };
        store().edit({}, [&](Document& document) {
            Raster drawing(sprite().frameSize());
            drawing.setPixel(sprite().getAnchorPixel() - QPoint(2, 9),
                             sprite().map.pixels.getPixel(getSliderFrontRect().center()));
            document.sprites[0].animations.push_back({"wave", {{.raster = {drawing}}}});
        });
        bakeController().editSettings({}, [](SheetSettings& settings) {
            settings = {.object = settings.object, .oneShotClips = {"Move"}, .cellSize = {128, 128}};
            settings.fps = 2;
        });
        bakeController().sendToSkin(true);
        waitUntilIdle();
        QCOMPARE(sprite().frameSize(), QSize(128, 128));
        QCOMPARE(sprite().animations[0].repeatCount, 1);
        QCOMPARE(sprite().animations.back().name, "wave");
        QCOMPARE_LE((findTexel(sprite().animations.back()) - getSliderFrontRect().center()).manhattanLength(), 3);
    }

    void rebakeUpdatesSpriteOfObjectRenamedMeanwhile() {
        runBakeCommand("sendToSkin");
        bakeController().sendToSkin(false);
        store().edit("Rename", [](Document& edited) { edited.scene.objects[0].name = "Renamed"; });
        QTRY_VERIFY_WITH_TIMEOUT(app().jobQueue()->currentLabel().isEmpty(), 60000);
        QCOMPARE(document().sprites.size(), 1U);
        QCOMPARE(sprite().model.value_or(ModelLink()).object.name, "Renamed");
    }

    void exportPreservesPaintedSkinFileAndModelColors() {
        runBakeCommand("sendToSkin");
        const Raster originalSkin = sprite().skins[0].raster.pixels;
        Document edited = document();
        edited.sprites[0].skins[0].raster.pixels = Raster(originalSkin.size());
        edited.sprites[0].model = edited.sprites[0].model.transform([&](ModelLink link) {
            link.appliedSkin = ItemReference(sprite().skins[0]);
            return link;
        });
        saveProject(edited, getTempPath("p.celsmith"));
        runAndVerifySuccess({"export", getTempPath("p.celsmith"), "--target", "web", "-o", getTempPath("game")});
        const QString model = QDir(getTempPath("game/art/scene")).entryInfoList({"*.glb"}).at(0).filePath();
        QCOMPARE(countDifferences(loadModel(model)->images.at(0), originalSkin.toImage()), 0);

        const QStringList bakeArguments{"sheet", getTempPath("p.celsmith"), "--layers", "lookup", "--fps", "1",
                                        "-o",    getTempPath("s.png")};
        runAndVerifySuccess(bakeArguments);
        saveProject(document(), getTempPath("p.celsmith"));
        runAndVerifySuccess(bakeArguments);
        QVERIFY(makeImage(1, {0xff00ff00}).save(getTempPath("s.skin.png")));
        VERIFY_CONTAINS(runCelsmith(bakeArguments).errorOutput, "has been painted");
        QCOMPARE(QImage(getTempPath("s.skin.png")).pixel(0, 0), 0xff00ff00);
    }
};

CEL_TEST(BakeTest);
#include "BakeTest.moc"
